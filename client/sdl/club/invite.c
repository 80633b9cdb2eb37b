// An invite: which club it is to, before the player joins.

#include "client/sdl/race/parts.h"
#include "client/sdl/records/parts.h"

typedef struct club_invite {
    char code[MODEL_ID_SIZE];
    records_fetch club;
    bool is_joining;
} club_invite;

static void ask(desktop_app *app, club_invite *self, bool joins) {
    self->is_joining = joins;
    fetch_reset(&self->club, model_request(app->model, "join_club", "code:s preview:b", self->code, !joins));
}

static void enter(desktop_app *app, void *state, const char *argument) {
    club_invite *self = state;
    text_copy(self->code, sizeof self->code, argument);
    ask(app, self, false);
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    (void)type;
    club_invite *self = state;
    if (!fetch_take(&self->club, message) || !message_has(self->club.body, FIELD(role))) {
        return;
    }
    if (self->is_joining) {
        app_toast(app,
                  TR("club:joined", WITH(name, phrase_name(message_text(message, FIELD(name))).text)).text);
    }
    app_replace(app, SCREEN_CLUB, message_text(message, FIELD(clubId)));
}

static void draw_offer(desktop_app *app, club_invite *self, ui_rect area) {
    phrase_text facts = TR("club:memberCount", WITH(count, message_int(self->club.body, FIELD(total))));
    race_list_add(&facts,
                  TR("play:playingAs", WITH(name, phrase_name(model_player_name(app->model)).text)).text);
    ui_rect way = records_absence(app->ui, area, message_text(self->club.body, FIELD(name)),
                                  phrase_of("%s\n%s", tr("club:invited"), facts.text).text);
    if (race_button(app->ui, way, tr("club:join"), UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = "shield"))) {
        ask(app, self, true);
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    club_invite *self = state;
    ui_rect area = app_sheet(app, bounds, tr("club:one"), RACE_SHEET_WIDTH, 400, NULL);
    if (self->club.body) {
        draw_offer(app, self, area);
    } else if (message_is(self->club.failure, FIELD(code), "no_club")) {
        ui_rect way = records_absence(app->ui, area, tr("club:badInvite"), tr("club:badInviteWhy"));
        if (race_button(app->ui, way, tr("race:enterCode"),
                        UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = "keys"))) {
            app_home(app, SCREEN_CLUBS, NULL);
        }
    } else if (records_await(app, area, &self->club, NULL)) {
        ask(app, self, self->is_joining);
    }
}

static void leave(desktop_app *app, void *state) {
    (void)app;
    fetch_reset(&((club_invite *)state)->club, 0);
}

const app_screen invite_screen = {"club:one", sizeof(club_invite), enter, on_message, frame, leave};
