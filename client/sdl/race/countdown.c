// 3, 2, 1, with who is racing and for what.

#include <math.h>

#include "client/sdl/race/room.h"

enum {
    COUNT_IN_MS = 400
};

static const float VERSUS_WIDTH = 42;
static const float LINE_HEIGHT = 28;
static const float LIGHTS_GAP = 6;

static float seat_width(ui_context *ui, const cJSON *seat, const cJSON *series) {
    float lights = race_lights_width(series, message_text(seat, FIELD(id)));
    return race_entrant_width(ui, seat) + (lights > 0 ? LIGHTS_GAP + lights : 0);
}

// The first seat that no longer fits on a line that starts with `first`.
static const cJSON *line_end(ui_context *ui, const cJSON *first, const cJSON *series, float room,
                             float *width) {
    *width = seat_width(ui, first, series);
    const cJSON *seat = first->next;
    for (; seat && *width + VERSUS_WIDTH + seat_width(ui, seat, series) <= room; seat = seat->next) {
        *width += VERSUS_WIDTH + seat_width(ui, seat, series);
    }
    return seat;
}

// From the bottom of `area` up, so that the last line stands by the digit.
static void draw_entrants(ui_context *ui, ui_rect area, const cJSON *room) {
    const cJSON *starts[RACERS_MAX + 1] = {message_first(room, FIELD(players))};
    const cJSON *series = message_item(room, FIELD(series));
    float widths[RACERS_MAX];
    int lines = 0;
    for (; lines < RACERS_MAX && starts[lines]; lines++) {
        starts[lines + 1] = line_end(ui, starts[lines], series, area.w, &widths[lines]);
    }
    ui_rect block = ui_cut_bottom(&area, LINE_HEIGHT * (float)lines);
    for (int index = 0; index < lines; index++) {
        ui_rect line = ui_centered(ui_row(block, index, lines, 0), widths[index], LINE_HEIGHT);
        for (const cJSON *seat = starts[index]; seat != starts[index + 1]; seat = seat->next) {
            if (seat != starts[index]) {
                ui_text(ui, ui_cut_left(&line, VERSUS_WIDTH), tr("race:versus"),
                        UI_STYLE(.size = 18, .bold = true, .color = UI_GOLD, .align = UI_CENTER));
            }
            ui_rect place = ui_cut_left(&line, seat_width(ui, seat, series));
            race_entrant(ui, ui_cut_left(&place, race_entrant_width(ui, seat)), seat);
            ui_cut_left(&place, LIGHTS_GAP - 1);
            race_tag_wins(ui, &place, series, message_text(seat, FIELD(id)), 0);
        }
    }
}

static void draw_digit(ui_context *ui, ui_rect dial, int64_t second, int64_t shown_ms) {
    ui_box(ui, dial,
           (ui_box_style){.radius = dial.w / 2,
                          .top = ui_themed(ui, 0x42278cffU),
                          .bottom = ui_themed(ui, 0x241258ffU),
                          .border = UI_GOLD,
                          .border_width = dial.w / 48,
                          .glow = 0xffb43c66U,
                          .glow_size = dial.w / 5});
    float left = powf(ui_clamp(1 - (float)shown_ms / COUNT_IN_MS, 0, 1), 3);
    ui_text(ui, dial, format_number(second).text,
            UI_STYLE(.size = dial.w * 0.6F, .bold = true, .gold = true, .align = UI_CENTER,
                     .color = ui_fade(UI_WHITE, 1 - left), .zoom = 1 + 0.7F * left));
    if (left > 0) {
        ui_animate(ui);
    }
}

ui_rect race_draw_dial(desktop_app *app, ui_rect bounds, int64_t *sounded_second) {
    ui_context *ui = app->ui;
    int64_t left_ms = model_countdown_ms(app->model);
    int64_t second = left_ms > 0 ? format_seconds_left(left_ms) : 1;
    float side = 0.44F * fminf(bounds.w, bounds.h);
    ui_rect dial = ui_centered(bounds, side, side);
    ui_fill(ui, bounds, 0, ui_themed(ui, 0x120833ffU));
    ui_glow(ui, ui_center(bounds), 0.6F * fmaxf(bounds.w, bounds.h), ui_themed(ui, 0x3d1b86ffU));
    if (left_ms >= 0) {
        draw_digit(ui, dial, second, second * 1000 - left_ms);
    }
    if (left_ms >= 0 && second != *sounded_second) {
        *sounded_second = second;
        sound_play(app->sound, "countdown", 0);
    }
    if (second > 1) {
        ui_wake_at(ui, ui_now_ms(ui) + left_ms - (second - 1) * 1000);
    }
    return dial;
}

void race_draw_countdown(desktop_app *app, race_room_view *view, ui_rect bounds) {
    ui_context *ui = app->ui;
    ui_rect dial = race_draw_dial(app, bounds, &view->sounded_second);
    ui_rect area = ui_inset(bounds, 14, 12);
    draw_entrants(ui, ui_cut_top(&area, dial.y - area.y - 18), model_room(app->model));
    ui_cut_top(&area, dial.h + 38);
    race_room_stakes(ui, ui_cut_top(&area, RACE_STAKES_HEIGHT), model_room(app->model));
    race_draw_terms(app, ui_cut_top(&area, RACE_TERMS_HEIGHT));
}
