// Before a ghost race: whose run it is, and the score to beat.

#include "client/sdl/app/catalog.h"
#include "client/sdl/games/scores.h"
#include "client/sdl/race/ghost.h"
#include "client/sdl/race/parts.h"
#include "client/sdl/records/parts.h"

typedef struct challenge {
    char run_id[MODEL_ID_SIZE];
    records_fetch playback;
} challenge;

static void fetch(desktop_app *app, challenge *self) {
    fetch_reset(&self->playback, model_get(app->model, "runs/%s/playback", self->run_id));
}

static void enter(desktop_app *app, void *state, const char *argument) {
    challenge *self = state;
    if (argument && model_read_run_id(argument, self->run_id)) {
        fetch(app, self);
    }
}

// Null if there is none, or none yet.
static const char *fault_of(const challenge *self) {
    const records_fetch *playback = &self->playback;
    records_played played = records_played_in(playback->body);
    if (playback->body && catalog_is_duel(played.game, played.mode)) {
        return tr("records:noGhost");
    }
    if (playback->body) {
        return view_kind_of(played.game) ? NULL : tr("race:programLacksGame");
    }
    if (!playback->failure) {
        return playback->id ? NULL : tr("net:run.not_found");
    }
    const char *key = tr_key("net:run.", message_text(playback->failure, FIELD(code)));
    return tr(key ? key : "net:run.disconnected");
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    (void)type;
    challenge *self = state;
    if (fetch_take(&self->playback, message) && !fault_of(self)) {
        app_set_game(app, view_kind_of(message_text(self->playback.body, FIELD(game))));
    }
}

static void draw_fault(desktop_app *app, challenge *self, ui_rect area) {
    race_prose(app->ui, &area, fault_of(self));
    ui_button_style find = {.kind = UI_BUTTON_GOLD, .icon = "trophy"};
    if (race_button(app->ui, ui_cut_top(&area, 48), tr("race:findGhost"), find)) {
        app_replace(app, SCREEN_LEADERBOARD, NULL);
    }
    ui_cut_top(&area, 14);
    if (self->run_id[0] && race_button(app->ui, ui_cut_top(&area, UI_BUTTON_HEIGHT), tr("common:tryAgain"),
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
    records_played played = records_played_in(playback);
    int64_t score = message_long(playback, FIELD(score));
    ui_caption(
        ui, ui_cut_top(&area, 22),
        tr(score_is_time(played.game, played.mode, score) ? "records:timeToBeat" : "race:scoreToBeat"));
    ui_text(ui, ui_cut_top(&area, 60), score_format(played.game, played.mode, score).text,
            UI_STYLE(.size = 48, .bold = true, .gold = true, .align = UI_CENTER, .shrink = true));
    bool live = model_is_playing(app->model);
    race_hint(ui, ui_cut_top(&area, 40), live ? tr("race:endsYourGame") : tr("race:sameGame"));
    bool chosen = race_button(ui, ui_cut_top(&area, 48), tr("race:raceGhost"),
                              UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = "play"));
    race_stakes(ui, ui_cut_top(&area, 48), records_run_title(playback).text, "play:kind.ghost",
                "play:counts.nothing");
    if (chosen) {
        race_ghost_start(app, playback);
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    challenge *self = state;
    float height = (fault_of(self) ? 180.0F : 336.0F) + RACE_SHEET_TRIM;
    ui_rect area = app_sheet(app, bounds, tr("play:kind.ghost"), RACE_SHEET_WIDTH, height, NULL);
    if (fault_of(self)) {
        draw_fault(app, self, area);
    } else if (self->playback.body) {
        draw_challenge(app, self->playback.body, area);
    } else {
        ui_spinner(app->ui, ui_centered(area, 40, 40));
    }
}

static void leave(desktop_app *app, void *state) {
    (void)app;
    fetch_reset(&((challenge *)state)->playback, 0);
}

const app_screen ghost_screen = {"play:kind.ghost", sizeof(challenge), enter, on_message, frame, leave};
