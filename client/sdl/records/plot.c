#include "client/sdl/records/plot.h"

#include <math.h>

#include "client/sdl/net/message.h"

static void choose_ticks(rating_plot *plot, double least, double most) {
    static const int STEPS[] = {10, 20, 50, 100, 200, 500, 1000, 2000, 5000};
    for (size_t i = 0; i < sizeof STEPS / sizeof *STEPS; i++) {
        int first = (int)floor((least - 1) / STEPS[i]);
        plot->tick_step = STEPS[i];
        plot->lowest_tick = first * STEPS[i];
        plot->gaps = (int)ceil((most + 1) / STEPS[i]) - first;
        if (plot->gaps <= PLOT_GAPS_MAX) {
            return;
        }
    }
}

void plot_read(rating_plot *plot, const cJSON *history) {
    int surplus = message_count(history, "") - PLOT_POINTS_MAX;
    double least = PLOT_RATING_MAX;
    double most = 0;
    plot->count = 0;
    MESSAGE_EACH (point, history, "") {
        if (surplus-- <= 0) {
            double rating = fmin(fmax((double)message_long(point, FIELD(rating)), 0), PLOT_RATING_MAX);
            plot->ratings[plot->count++] = (int)rating;
            least = fmin(least, rating);
            most = fmax(most, rating);
        }
    }
    choose_ticks(plot, fmin(least, most), most);
}

float plot_across(const rating_plot *plot, int index) {
    return plot->count > 1 ? (float)index / (float)(plot->count - 1) : 0.5F;
}

float plot_down(const rating_plot *plot, int rating) {
    return 1 - (float)(rating - plot->lowest_tick) / (float)(plot->gaps * plot->tick_step);
}

int plot_nearest(const rating_plot *plot, float across) {
    return (int)lroundf(fminf(fmaxf(across, 0), 1) * (float)(plot->count - 1));
}
