#include "client/sdl/tournament/table.h"

#include "client/sdl/player/report.h"
#include "client/sdl/race/parts.h"
#include "client/sdl/records/rows.h"
#include "client/sdl/tournament/words.h"

enum {
    // The rows below the top come over HTTP, and a whole class may share an address.
    REFRESH_MS = 4000
};

static int get_page(desktop_app *app, const table_source *source, const char *anchor, const char *at,
                    int limit) {
    return model_get(app->model, "tournaments/%s?%s=%s&limit=%d", source->id, anchor, at, limit);
}

static bool is_news(desktop_app *app, const table_source *source, const cJSON *message) {
    (void)app;
    return message_is(message, FIELD(type), "tournament") && message_is(message, FIELD(code), source->id);
}

static int ask_for_top(desktop_app *app, const table_source *source) {
    return is_news(app, source, model_tournament(app->model))
               ? 0
               : get_page(app, source, "offset", "0", ROWS_A_PAGE);
}

static void draw_form(ui_context *ui, ui_rect area, const cJSON *entrant) {
    int streak = message_int(entrant, FIELD(streak));
    int rise = message_int(entrant, FIELD(rise));
    if (streak >= TOURNAMENT_DOUBLING_STREAK) {
        ui_describe(ui, tournament_streak(entrant).text, area);
        ui_icon(ui, "flame", ui_centered(ui_cut_left(&area, 18), 15, 15), 0xffb13dffU);
        ui_text(ui, area, format_number(streak).text,
                UI_STYLE(.size = 13, .bold = true, .color = 0xffb13dffU));
    } else if (rise != 0) {
        ui_textf(
            ui, area,
            UI_STYLE(.size = 12.5F, .bold = true, .color = rise > 0 ? UI_GOOD : UI_DANGER, .shrink = true),
            "%s %s", rise > 0 ? "▲" : "▼", format_number(SDL_abs(rise)).text);
    }
}

static void draw_row(desktop_app *app, const table_source *source, ui_rect row, const cJSON *entrant,
                     bool mine) {
    ui_context *ui = app->ui;
    const cJSON *whole = source->top;
    bool goes_on = !message_is(whole, FIELD(phase), "finished");
    bool scored = !message_is(whole, FIELD(phase), "waiting");
    table_draw_scorer(ui, &row, entrant);
    ui_rect flag = ui_cut_right(&row, model_offers(app->model, "reports") ? REPORT_FLAG_SIZE : 0);
    if (scored) {
        table_draw_points(ui, &row, entrant);
        draw_form(ui, ui_cut_right(&row, 42), entrant);
    }
    table_draw_name(app, &row, entrant, mine);
    race_tag(ui, &row, race_machine_label(entrant), RACE_MACHINE_COLOR);
    race_tag(ui, &row, goes_on && message_flag(entrant, FIELD(playing)) ? tr("tournament:playing") : "",
             UI_GOOD);
    race_tag(ui, &row, goes_on && !message_flag(entrant, FIELD(present)) ? tr("race:away") : "", UI_SOFT);
    report_flag(app, flag, entrant, "");
}

const table_kind tournament_table = {
    "tournament:nobodyYet", "desktop:tableAway", get_page, draw_row, ask_for_top, is_news, REFRESH_MS};
