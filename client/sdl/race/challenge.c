// Before a ghost race: whose run it is, and the score to beat.

#include <string.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/race/ghost.h"
#include "client/sdl/race/parts.h"

typedef struct challenge {
    char run_id[MODEL_ID_SIZE];
    int request_id;
    cJSON *playback;
    const char *fault;
} challenge;

static const char NO_SUCH_RUN[] = "There is no such run. The link may have been cut short.";

static void fetch(desktop_app *app, challenge *self) {
    self->fault = NULL;
    self->request_id = model_get(app->model, "runs/%s/playback", self->run_id);
}

static void enter(desktop_app *app, void *state, const char *argument) {
    challenge *self = state;
    if (argument && model_read_run_id(argument, self->run_id)) {
        fetch(app, self);
    } else {
        self->fault = NO_SUCH_RUN;
    }
}

static const char *fault_in(const cJSON *reply) {
    if (message_is(reply, "code", "secret")) {
        return "This run is secret while others can still play its deal. Try again later.";
    }
    if (message_int(reply, "status") != 200) {
        return message_is(reply, "code", "not_found") ? NO_SUCH_RUN : "The run can’t be fetched just now.";
    }
    return view_kind_of(message_text(reply, "body.game")) ? NULL : "This program can’t draw that game.";
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    challenge *self = state;
    if (strcmp(type, "http") == 0 && model_answers(message, self->request_id)) {
        self->request_id = 0;
        self->fault = fault_in(message);
        self->playback = self->fault ? NULL : cJSON_Duplicate(message_item(message, "body"), true);
        app_set_game(app, self->fault ? app->game : view_kind_of(message_text(message, "body.game")));
    }
}

static void draw_fault(desktop_app *app, challenge *self, ui_rect area) {
    race_prose(app->ui, &area, self->fault);
    ui_button_style find = {.kind = UI_BUTTON_GOLD, .icon = "trophy"};
    if (race_button(app->ui, ui_cut_top(&area, 48), "Find another ghost", find)) {
        app_replace(app, SCREEN_LEADERBOARD, NULL);
    }
    ui_cut_top(&area, 14);
    if (self->run_id[0] && race_button(app->ui, ui_cut_top(&area, UI_BUTTON_HEIGHT), "Try again",
                                       UI_BUTTON(.icon = "restart"))) {
        fetch(app, self);
    }
}

static void draw_challenge(desktop_app *app, const cJSON *playback, ui_rect area) {
    ui_context *ui = app->ui;
    ui_rect figure = ui_centered(ui_cut_top(&area, 72), 58, 58);
    ui_glow(ui, ui_center(figure), 52, ui_fade(UI_CYAN, 0.3F));
    ui_icon(ui, "ghost", figure, 0xbff3ffffU);
    race_entrant(ui, ui_cut_top(&area, 46), playback);
    ui_caption(ui, ui_cut_top(&area, 22), "Score to beat");
    ui_text(ui, ui_cut_top(&area, 60), ui_number(message_long(playback, "score")).text,
            UI_STYLE(.size = 48, .bold = true, .gold = true, .align = UI_CENTER, .shrink = true));
    bool live = model_is_playing(app->model);
    race_hint(ui, ui_cut_top(&area, 40),
              live ? "This ends the game you are playing." : "You get the very same deal.");
    bool chosen = race_button(ui, ui_cut_top(&area, 48), "Race the ghost",
                              UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = "play"));
    race_stakes(ui, ui_cut_top(&area, 48),
                catalog_mode_title(message_text(playback, "game"), message_text(playback, "mode")).text,
                "Ghost race", false);
    if (chosen) {
        race_ghost_start(app, playback);
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    challenge *self = state;
    float height = (self->fault ? 180.0F : 336.0F) + RACE_SHEET_TRIM;
    ui_rect area = app_sheet(app, bounds, "Ghost race", RACE_SHEET_WIDTH, height, NULL);
    if (self->fault) {
        draw_fault(app, self, area);
    } else if (self->playback) {
        draw_challenge(app, self->playback, area);
    } else {
        ui_spinner(app->ui, ui_centered(area, 40, 40));
    }
}

static void leave(desktop_app *app, void *state) {
    (void)app;
    cJSON_Delete(((challenge *)state)->playback);
}

const app_screen ghost_screen = {"Ghost race", sizeof(challenge), enter, on_message, frame, leave};
