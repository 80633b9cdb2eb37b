#include "client/sdl/records/plot.h"

#include <math.h>

#include "client/sdl/net/message.h"
#include "common/engine/base.h"

plot_axis plot_axis_over(int64_t least, int64_t most) {
    static const int STEPS[] = {1, 2, 5};
    for (int64_t power = 10;; power *= 10) {
        for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
            int64_t step = STEPS[i] * power;
            int64_t first = least < 0 ? -1 : least / step;
            int64_t gaps = (most + step - 1) / step - first;
            if (gaps <= PLOT_GAPS_MAX) {
                return (plot_axis){first * step, step, (int)gaps};
            }
        }
    }
}

float plot_down(plot_axis axis, int64_t value) {
    return 1 - (float)(value - axis.lowest_tick) / ((float)axis.gaps * (float)axis.tick_step);
}

static void read_values(history_plot *plot, const cJSON *history, const char *key, int most) {
    int surplus = message_count(history, "") - PLOT_POINTS_MAX;
    plot->count = 0;
    MESSAGE_EACH (point, history, "") {
        if (surplus-- <= 0) {
            plot->values[plot->count++] = (int)min_i64(max_i64(message_long(point, key), 0), most);
        }
    }
}

void plot_read_ratings(history_plot *plot, const cJSON *history) {
    read_values(plot, history, FIELD(rating), PLOT_RATING_MAX);
    int64_t least = PLOT_RATING_MAX;
    int64_t most = 0;
    for (int i = 0; i < plot->count; i++) {
        least = min_i64(least, plot->values[i]);
        most = max_i64(most, plot->values[i]);
    }
    plot->axis = plot_axis_over(min_i64(least, most) - 1, most + 1);
}

void plot_read_accuracy(history_plot *plot, const cJSON *history) {
    read_values(plot, history, FIELD(accuracy), 100);
    plot->axis = (plot_axis){0, 25, 4};
}

float plot_across(const history_plot *plot, int index) {
    return plot->count > 1 ? (float)index / (float)(plot->count - 1) : 0.5F;
}

int plot_nearest(const history_plot *plot, float across) {
    return (int)lroundf(fminf(fmaxf(across, 0), 1) * (float)(plot->count - 1));
}
