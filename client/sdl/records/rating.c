#include "client/sdl/records/rating.h"

#include <math.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/records/plot.h"

#define AXIS 0xbea0ff80U
#define SHADE 0xffc85021U

enum {
    DOTS_MAX = 40,
    DASH_PERIOD = 6,
};

static void draw_grid(ui_context *ui, ui_rect field, const rating_plot *plot) {
    for (int gap = 0; gap <= plot->gaps; gap++) {
        int rating = plot->lowest_tick + gap * plot->tick_step;
        float y = field.y + field.h * plot_down(plot, rating);
        ui_textf(ui, (ui_rect){field.x - 50, y - 8, 43, 16}, RECORDS_HINT(.align = UI_RIGHT), "%d", rating);
        for (int x = DASH_PERIOD; gap > 0 && x < (int)field.w; x += DASH_PERIOD) {
            ui_fill(ui, (ui_rect){field.x + (float)x, y, 2, 1}, 0, UI_LINE);
        }
    }
    ui_fill(ui, (ui_rect){field.x, field.y, 1, field.h}, 0, AXIS);
    ui_fill(ui, (ui_rect){field.x, field.y + field.h, field.w, 1}, 0, AXIS);
}

// A strip for each device pixel across, so that no two overlap.
static void draw_shade(ui_context *ui, ui_rect field, const ui_point *points, int count) {
    float pixel = 1 / ui_scale(ui);
    int strips = count > 1 ? (int)(field.w / pixel) : 0;
    float left = roundf(field.x / pixel) * pixel;
    for (int strip = 0; strip < strips; strip++) {
        float place = (float)strip / (float)strips * (float)(count - 1);
        int before = (int)place;
        float y = points[before].y + (points[before + 1].y - points[before].y) * (place - (float)before);
        ui_fill(ui, (ui_rect){left + (float)strip * pixel, y, pixel, field.y + field.h - y}, 0, SHADE);
    }
}

static void draw_curve(ui_context *ui, ui_rect field, const rating_plot *plot, int marked) {
    ui_point points[PLOT_POINTS_MAX];
    for (int i = 0; i < plot->count; i++) {
        points[i] = (ui_point){field.x + field.w * plot_across(plot, i),
                               field.y + field.h * plot_down(plot, plot->ratings[i])};
    }
    draw_shade(ui, field, points, plot->count);
    ui_polyline(ui, points, plot->count, 2.2F, UI_GOLD);
    for (int i = 0; i < plot->count; i++) {
        if (i == marked || plot->count <= DOTS_MAX) {
            ui_circle(ui, points[i], i == marked ? 4.5F : 2.5F, UI_GOLD);
        }
    }
}

static phrase_text date_of(const cJSON *history, const rating_plot *plot, int index) {
    const cJSON *point = cJSON_GetArrayItem(history, cJSON_GetArraySize(history) - plot->count + index);
    return format_date(message_text(point, FIELD(at)), FORMAT_DAY_MONTH);
}

static phrase_text rating_at(const rating_plot *plot, int index) {
    return phrase_of("%d", plot->ratings[index]);
}

static void draw_plot(ui_context *ui, ui_rect area, const cJSON *history) {
    rating_plot plot;
    plot_read(&plot, history);
    int last = plot.count - 1;
    ui_rect field = {area.x + 42, area.y + 12, area.w - 50, area.h - 38};
    ui_rect dates = {field.x, field.y + field.h + 5, field.w, 18};
    ui_pointer pointer = ui_claim_pointer(ui, field);
    int marked = pointer.hover ? plot_nearest(&plot, (pointer.at.x - field.x) / field.w) : last;
    phrase_text middle = pointer.hover ? TR("records:ratingOn", WITH(rating, rating_at(&plot, marked).text),
                                            WITH(date, date_of(history, &plot, marked).text))
                                       : TR("records:duelCount", WITH(count, plot.count));
    phrase_text span = TR("records:ratingSpan", WITH(first, rating_at(&plot, 0).text),
                          WITH(last, rating_at(&plot, last).text));
    ui_describe(ui, span.text, field);
    draw_grid(ui, field, &plot);
    draw_curve(ui, field, &plot, marked);
    ui_text(ui, dates, date_of(history, &plot, 0).text, RECORDS_HINT(.align = UI_LEFT));
    ui_text(ui, dates, middle.text, RECORDS_HINT(.align = UI_CENTER, .bold = pointer.hover));
    ui_text(ui, dates, date_of(history, &plot, last).text, RECORDS_HINT(.align = UI_RIGHT));
}

void rating_card(ui_context *ui, ui_rect area, const cJSON *standing) {
    bool provisional = message_flag(standing, FIELD(provisional));
    area = ui_inset(area, 13, 8);
    ui_rect heading = ui_cut_top(&area, 44);
    ui_cut_left(&heading, 4 + ui_textf(ui, heading, UI_STYLE(.size = 34, .bold = true), "%d",
                                       message_int(standing, FIELD(rating))));
    ui_text(ui, ui_cut_left(&heading, 20), provisional ? "?" : "",
            UI_STYLE(.size = 26, .color = UI_SOFT, .bold = true));
    ui_text(ui, ui_cut_top(&heading, 24), catalog_title(message_text(standing, FIELD(game))),
            UI_STYLE(.size = 15, .bold = true, .align = UI_RIGHT));
    ui_textf(ui, heading, RECORDS_HINT(.align = UI_RIGHT, .shrink = true), "%s%s± %d · %s",
             provisional ? tr("records:provisional") : "", provisional ? " · " : "",
             message_int(standing, FIELD(deviation)),
             TR("records:duelCount", WITH(count, message_int(standing, FIELD(races)))).text);
    if (message_first(standing, FIELD(history))) {
        draw_plot(ui, area, message_item(standing, FIELD(history)));
    }
}
