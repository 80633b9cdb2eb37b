#include "client/sdl/records/chart.h"

#include <inttypes.h>
#include <math.h>

#define AXIS 0xbea0ff80U
#define SHADE 0xffc85021U

enum {
    DOTS_MAX = 40,
    DASH_PERIOD = 6,
};

void chart_grid(ui_context *ui, ui_rect field, plot_axis axis, bool grouped) {
    for (int gap = 0; gap <= axis.gaps; gap++) {
        int64_t tick = axis.lowest_tick + gap * axis.tick_step;
        float y = field.y + field.h * plot_down(axis, tick);
        ui_text(ui, (ui_rect){field.x - 50, y - 8, 43, 16},
                (grouped ? format_number(tick) : phrase_of("%" PRId64, tick)).text,
                RECORDS_HINT(.align = UI_RIGHT, .shrink = true));
        for (int x = DASH_PERIOD; gap > 0 && x < (int)field.w; x += DASH_PERIOD) {
            ui_fill(ui, (ui_rect){field.x + (float)x, y, 2, 1}, 0, UI_LINE);
        }
    }
    ui_fill(ui, (ui_rect){field.x, field.y, 1, field.h}, 0, AXIS);
    ui_fill(ui, (ui_rect){field.x, field.y + field.h, field.w, 1}, 0, AXIS);
}

// A strip for each device pixel across, so that no two overlap.
void chart_shade(ui_context *ui, const ui_point *first, const ui_point *second, int count, ui_color color) {
    float scale = ui_scale(ui);
    for (int i = 1; i < count; i++) {
        long left = lroundf(first[i - 1].x * scale);
        long right = lroundf(first[i].x * scale);
        for (long x = left; x < right; x++) {
            float share = (float)(x - left) / (float)(right - left);
            float one = first[i - 1].y + (first[i].y - first[i - 1].y) * share;
            float other = second[i - 1].y + (second[i].y - second[i - 1].y) * share;
            ui_fill(ui, (ui_rect){(float)x / scale, fminf(one, other), 1 / scale, fabsf(one - other)}, 0,
                    color);
        }
    }
}

static void draw_curve(ui_context *ui, ui_rect field, const history_plot *plot, int marked) {
    ui_point points[PLOT_POINTS_MAX];
    ui_point ground[PLOT_POINTS_MAX];
    for (int i = 0; i < plot->count; i++) {
        points[i] = (ui_point){field.x + field.w * plot_across(plot, i),
                               field.y + field.h * plot_down(plot->axis, plot->values[i])};
        ground[i] = (ui_point){points[i].x, field.y + field.h};
    }
    chart_shade(ui, points, ground, plot->count, SHADE);
    ui_polyline(ui, points, plot->count, 2.2F, UI_GOLD);
    for (int i = 0; i < plot->count; i++) {
        if (i == marked || plot->count <= DOTS_MAX) {
            ui_circle(ui, points[i], i == marked ? 4.5F : 2.5F, UI_GOLD);
        }
    }
}

static const cJSON *entry_at(const history_chart *chart, int index) {
    return cJSON_GetArrayItem(chart->history, cJSON_GetArraySize(chart->history) - chart->plot.count + index);
}

static phrase_text date_at(const history_chart *chart, int index) {
    return format_date(message_text(entry_at(chart, index), FIELD(at)), FORMAT_DAY_MONTH);
}

static phrase_text value_at(const history_chart *chart, int index) {
    return phrase_of("%d", chart->plot.values[index]);
}

const cJSON *chart_history(ui_context *ui, ui_rect area, const history_chart *chart) {
    const history_plot *plot = &chart->plot;
    if (plot->count == 0) {
        return NULL;
    }
    int last = plot->count - 1;
    ui_rect field = {area.x + 42, area.y + 12, area.w - 50, area.h - 38};
    ui_rect dates = {field.x, field.y + field.h + 5, field.w, 18};
    ui_pointer pointer = ui_claim_pointer(ui, field);
    int marked = pointer.hover ? plot_nearest(plot, (pointer.at.x - field.x) / field.w) : last;
    phrase_text middle = pointer.hover
                             ? chart->tell(value_at(chart, marked).text, date_at(chart, marked).text)
                             : chart->middle;
    phrase_text span =
        TR(chart->span, WITH(first, value_at(chart, 0).text), WITH(last, value_at(chart, last).text));
    ui_describe(ui, span.text, field);
    chart_grid(ui, field, plot->axis, false);
    draw_curve(ui, field, plot, marked);
    ui_text(ui, dates, middle.text, RECORDS_HINT(.align = UI_CENTER, .bold = pointer.hover));
    if (!pointer.hover) {
        ui_text(ui, dates, date_at(chart, 0).text, RECORDS_HINT(.align = UI_LEFT));
        ui_text(ui, dates, date_at(chart, last).text, RECORDS_HINT(.align = UI_RIGHT));
    }
    return records_is_click(pointer) ? entry_at(chart, marked) : NULL;
}
