#include "client/sdl/tournament/session.h"

#include "client/sdl/play/flow.h"
#include "client/sdl/race/parts.h"
#include "client/sdl/tournament/words.h"

enum {
    SOON_MS = 10 * 60 * 1000
};

// Of the latest `tournament`, to tell what the next one changes.
static struct {
    phrase_text code;
    phrase_text stage;
} known;

// From then until the player is back at the menu, their games give way to the tournament.
static bool is_practising;

void tournament_show(desktop_app *app, const char *code) {
    phrase_text wanted = phrase_of("%s", code);
    if (!app_is_at(app, SCREEN_TOURNAMENT, wanted.text)) {
        app_set_game(app, NULL);
        app_home(app, SCREEN_TOURNAMENT, wanted.text);
    }
}

void tournament_leave(desktop_app *app) {
    if (model_can_leave_tournament(app->model)) {
        tournament_show(app, message_text(model_tournament(app->model), FIELD(code)));
        model_leave_tournament(app->model);
    }
}

// A level may be locked, so the map stands in for it; and a battle needs a rival, so Blitz does.
void tournament_practise(desktop_app *app, const cJSON *tournament) {
    const char *game = message_text(tournament, FIELD(game));
    const char *mode = message_text(tournament, FIELD(mode));
    is_practising = true;
    if (message_has(tournament, FIELD(level))) {
        app_go(app, SCREEN_CAMPAIGN, NULL);
    } else {
        play_start_game(app, game, race_is_battle(tournament) ? "blitz" : mode, 0);
    }
}

static bool is_due(const desktop_app *app, const cJSON *tournament) {
    return message_is(tournament, FIELD(phase), "playing") || model_tournament_next_ms(app->model) < SOON_MS;
}

static void on_tournament(desktop_app *app, const cJSON *tournament) {
    const char *code = message_text(tournament, FIELD(code));
    phrase_text stage =
        phrase_of("%s %d", message_text(tournament, FIELD(phase)), message_int(tournament, FIELD(round)));
    bool is_new = !text_equal(code, known.code.text);
    bool has_moved_on = !is_new && !text_equal(stage.text, known.stage.text);
    bool is_over = message_is(tournament, FIELD(phase), "finished");
    bool is_idle =
        app_current(app) == SCREEN_MENU && !model_is_playing(app->model) && !model_room(app->model);
    known.code = phrase_of("%s", code);
    known.stage = stage;
    if (is_over ? !message_has(tournament, FIELD(mine)) : !model_is_entered(app->model)) {
        return;
    }
    bool is_alone =
        model_is_playing(app->model) && !message_has(model_started(app->model), FIELD(tournamentCode));
    if (is_idle && (has_moved_on || (is_new && !is_over && is_due(app, tournament)))) {
        tournament_show(app, code);
    } else if (has_moved_on && is_practising && !is_over && !model_room(app->model)) {
        is_practising = false;
        model_leave_run(app->model);
        tournament_show(app, code);
    } else if (has_moved_on && is_alone && !is_over) {
        app_toast(app, tr("tournament:yourRound"));
    }
}

static void on_countdown(desktop_app *app) {
    if (model_is_entered(app->model) && !model_room(app->model) && !model_is_playing(app->model) &&
        !model_is_leaving(app->model)) {
        app_toast(app, NULL);
        model_leave_run(app->model);
        tournament_show(app, message_text(model_tournament(app->model), FIELD(code)));
    }
}

static void on_left(desktop_app *app, const cJSON *left) {
    const char *code = message_text(left, FIELD(tournamentCode));
    if (!*code || !message_is(left, FIELD(reason), "removed")) {
        return;
    }
    if (message_is(model_started(app->model), FIELD(tournamentCode), code) ||
        app_current(app) == SCREEN_ROOM) {
        model_leave_run(app->model);
        tournament_show(app, code);
    }
}

void tournament_observe(desktop_app *app, const char *type, const cJSON *message) {
    is_practising = is_practising && app_current(app) != SCREEN_MENU;
    if (text_equal(type, "tournament")) {
        on_tournament(app, message);
    } else if (text_equal(type, "countdown")) {
        on_countdown(app);
    } else if (text_equal(type, "left")) {
        on_left(app, message);
    }
}
