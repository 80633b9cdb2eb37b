// The geometry of a rating over time. Duels are evenly spaced, so that an evening's play doesn't become one
// vertical line.
#pragma once

#include <cJSON.h>

enum {
    PLOT_POINTS_MAX = 200,
    PLOT_GAPS_MAX = 4,
    PLOT_RATING_MAX = 10000,
};

// Ticks are round ratings, evenly spaced, from below the least to above the greatest.
typedef struct rating_plot {
    int ratings[PLOT_POINTS_MAX];
    int count;
    int lowest_tick;
    int tick_step;
    int gaps;
} rating_plot;

// Takes the latest points of a profile's `history`.
void plot_read(rating_plot *plot, const cJSON *history);
// From 0 at the left to 1 at the right; a lone point is in the middle.
float plot_across(const rating_plot *plot, int index);
// From 0 at the top to 1 at the bottom.
float plot_down(const rating_plot *plot, int rating);
// The point nearest to a place across a plot that has some.
int plot_nearest(const rating_plot *plot, float across);
