// The player's clubs, and the ways into another.

#include "client/sdl/app/browser.h"
#include "client/sdl/race/parts.h"
#include "client/sdl/records/parts.h"
#include "client/sdl/tournament/parts.h"

typedef struct club_list {
    records_fetch mine;
    text_form form;
    ui_scroll scroll;
} club_list;

static void load(desktop_app *app, club_list *self) {
    fetch_reset(&self->mine, model_request(app->model, "clubs", ""));
}

static void enter(desktop_app *app, void *state, const char *argument) {
    (void)argument;
    load(app, state);
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    club_list *self = state;
    if (!fetch_take(&self->mine, message) && text_equal(type, "welcome") && !self->mine.id) {
        load(app, self);
    }
}

static void draw_clubs(desktop_app *app, club_list *self, ui_rect area) {
    float height = (float)message_count(self->mine.body, FIELD(clubs)) * TOURNAMENT_ROW_HEIGHT;
    tournament_heading(app->ui, &area, tr("club:yours"));
    area = ui_inset(ui_begin_scroll(app->ui, area, &self->scroll, height), 3, 0);
    MESSAGE_EACH (club, self->mine.body, FIELD(clubs)) {
        if (tournament_list_row(app->ui, &area, "shield", message_text(club, FIELD(name)),
                                TR("club:memberCount", WITH(count, message_int(club, FIELD(total)))).text,
                                message_is(club, FIELD(role), "admin") ? tr("club:admin") : "")) {
            app_go(app, SCREEN_CLUB, message_text(club, FIELD(clubId)));
        }
    }
    ui_end_scroll(app->ui);
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    club_list *self = state;
    ui_rect area = app_sheet(app, bounds, tr("club:title"), 560, 680, NULL);
    ui_rect footer = ui_cut_bottom(&area, UI_BUTTON_HEIGHT);
    ui_cut_bottom(&area, 8);
    tournament_code_form(app, &area, &self->form);
    if (message_first(self->mine.body, FIELD(clubs))) {
        draw_clubs(app, self, area);
    } else if (self->mine.body) {
        records_absence(app->ui, area, tr("club:noneYet"), tr("club:intro"));
    } else if (records_await(app, area, &self->mine, NULL)) {
        load(app, self);
    }
    if (race_button(app->ui, footer, tr("desktop:newClub"), UI_BUTTON(.icon = "link"))) {
        app_open_page(app, "clubs", "");
    }
}

static void leave(desktop_app *app, void *state) {
    (void)app;
    fetch_reset(&((club_list *)state)->mine, 0);
}

const app_screen clubs_screen = {"club:title", sizeof(club_list), enter, on_message, frame, leave};
