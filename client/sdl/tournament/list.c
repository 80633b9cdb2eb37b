// The ways to a tournament: the hourly arena, the player's own, a code, and organising one.

#include "client/sdl/app/browser.h"
#include "client/sdl/race/activity.h"
#include "client/sdl/race/parts.h"
#include "client/sdl/records/parts.h"
#include "client/sdl/tournament/parts.h"

typedef struct tournament_list {
    records_fetch mine;
    text_form form;
    ui_scroll scroll;
} tournament_list;

static void load(desktop_app *app, tournament_list *self) {
    fetch_reset(&self->mine, model_request(app->model, "tournaments", ""));
}

static void enter(desktop_app *app, void *state, const char *argument) {
    (void)argument;
    race_refresh_activity();
    load(app, state);
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    tournament_list *self = state;
    if (!fetch_take(&self->mine, message) && text_equal(type, "welcome") && !self->mine.id) {
        load(app, self);
    }
}

static void draw_mine(desktop_app *app, tournament_list *self, ui_rect area) {
    int count = message_count(self->mine.body, FIELD(tournaments));
    tournament_heading(app->ui, &area, tr("tournament:yours"));
    if (count > 0) {
        area = ui_inset(ui_begin_scroll(app->ui, area, &self->scroll, (float)count * TOURNAMENT_ROW_HEIGHT),
                        3, 0);
        MESSAGE_EACH (summary, self->mine.body, FIELD(tournaments)) {
            tournament_summary_row(app, &area, summary);
        }
        ui_end_scroll(app->ui);
    } else if (self->mine.body) {
        records_absence(app->ui, area, NULL, tr("tournament:noneYet"));
    } else if (records_await(app, area, &self->mine, NULL)) {
        load(app, self);
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    tournament_list *self = state;
    ui_rect area = app_sheet(app, bounds, tr("tournament:title"), 560, 680, NULL);
    ui_rect footer = ui_cut_bottom(&area, UI_BUTTON_HEIGHT);
    ui_cut_bottom(&area, 8);
    tournament_code_form(app, &area, &self->form);
    const cJSON *arena = message_item(race_activity(app), FIELD(arena));
    if (arena) {
        tournament_summary_row(app, &area, arena);
    }
    draw_mine(app, self, area);
    if (race_button(app->ui, footer, tr("tournament:organise"), UI_BUTTON(.icon = "link"))) {
        app_open_page(app, "organise", "");
    }
}

static void leave(desktop_app *app, void *state) {
    (void)app;
    fetch_reset(&((tournament_list *)state)->mine, 0);
}

const app_screen tournaments_screen = {
    "tournament:title", sizeof(tournament_list), enter, on_message, frame, leave};
