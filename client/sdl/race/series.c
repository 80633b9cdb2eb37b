// A room's terms, and how its best of 3 or 5 stands.

#include "client/sdl/race/room.h"

static const float BANNER_HEIGHT = 48;

void race_draw_terms(desktop_app *app, ui_rect line) {
    ui_text(app->ui, line, race_terms(model_room(app->model)).text,
            UI_STYLE(.size = 14, .bold = true, .align = UI_CENTER, .shrink = true));
}

const cJSON *race_series(const desktop_app *app) {
    const cJSON *room = model_room(app->model);
    return message_item(room ? room : model_standings(app->model), FIELD(series));
}

static bool has_begun(const desktop_app *app) {
    return message_int(race_series(app), FIELD(played)) > 0;
}

bool race_series_goes_on(const desktop_app *app) {
    return has_begun(app) && !message_flag(race_series(app), FIELD(over));
}

float race_series_height(const desktop_app *app) {
    return has_begun(app) ? BANNER_HEIGHT + RACE_ROW_GAP : 0;
}

void race_count_down(desktop_app *app, ui_rect *banner, phrase_text *terms) {
    int64_t left_ms = race_next_game_ms();
    if (left_ms < 0 || !model_room(app->model)) {
        return;
    }
    phrase_text left = format_duration(format_seconds_left(left_ms));
    race_list_add(terms, TR("race:nextGameIn", WITH(time, left.text)).text);
    if (left_ms > 0) {
        ui_wake_at(app->ui, ui_now_ms(app->ui) + (left_ms - 1) % 1000 + 1);
    }
    if (model_my_seat(app->model) &&
        ui_button_ex(app->ui, ui_inset(ui_cut_right(banner, 76), 0, 3), tr("race:holdOn"),
                     UI_BUTTON(.kind = UI_BUTTON_SMALL, .icon = "pause"))) {
        race_expect(model_request(app->model, "ready", "ready:b", false));
    }
}

void race_draw_series(desktop_app *app, ui_rect area) {
    if (!has_begun(app)) {
        return;
    }
    ui_context *ui = app->ui;
    const cJSON *series = race_series(app);
    const cJSON *room = model_room(app->model);
    bool over = message_flag(series, FIELD(over));
    race_verdict verdict =
        race_series_verdict(series, room, model_standings(app->model), model_player_id(app->model));
    phrase_text terms =
        over ? TR("race:bestOf", WITH(count, message_int(series, FIELD(bestOf)))) : race_series_line(room);
    ui_rect banner = ui_cut_top(&area, BANNER_HEIGHT);
    ui_box(ui, banner,
           (ui_box_style){14, 0xffbe4638U, 0xffbe461cU, over ? UI_GOLD : 0, .border_width = 1.6F});
    banner = ui_inset(banner, 10, 5);
    ui_icon(ui, "trophy", ui_centered(ui_cut_left(&banner, 30), 22, 22), UI_GOLD);
    ui_cut_left(&banner, 10);
    race_count_down(app, &banner, &terms);
    ui_text(ui, ui_cut_top(&banner, 21), verdict.line.text,
            UI_STYLE(.bold = true, .color = over ? UI_GOLD : UI_TEXT, .shrink = true));
    ui_text(ui, banner, terms.text, UI_STYLE(.size = 12.5F, .color = UI_SOFT, .shrink = true));
}
