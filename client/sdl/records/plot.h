// The geometry of plots. A history's games are evenly spaced, so that an evening's play doesn't become one
// vertical line.
#pragma once

#include <cJSON.h>
#include <stdint.h>

enum {
    PLOT_POINTS_MAX = 200,
    PLOT_GAPS_MAX = 4,
    PLOT_RATING_MAX = 10000,
};

// Its ticks are round, and evenly spaced.
typedef struct plot_axis {
    int64_t lowest_tick;
    int64_t tick_step;
    int gaps;
} plot_axis;

typedef struct history_plot {
    int values[PLOT_POINTS_MAX];
    int count;
    plot_axis axis;
} history_plot;

// For 0 <= least < most, of up to 62 bits; `least` may also be -1.
plot_axis plot_axis_over(int64_t least, int64_t most);
// From 0 at the top to 1 at the bottom.
float plot_down(plot_axis axis, int64_t value);

// These take the latest points of a profile's `history`, or of its `accuracy`.
void plot_read_ratings(history_plot *plot, const cJSON *history);
void plot_read_accuracy(history_plot *plot, const cJSON *history);
// From 0 at the left to 1 at the right; a lone point is in the middle.
float plot_across(const history_plot *plot, int index);
// The point nearest to a place across a plot that has some.
int plot_nearest(const history_plot *plot, float across);
