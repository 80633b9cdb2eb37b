#include "client/sdl/screens/race_session.h"

#include <string.h>

#include "client/sdl/screens/race.h"
#include "client/sdl/screens/race_ghost.h"
#include "client/sdl/screens/screens.h"

enum {
    // Enough that a link sent to a group seats more than its first reader.
    NEW_ROOM_SEATS = 4,
    EXPECTED_MAX = 16,
};

static struct {
    race_boards boards;
    race_refusal barred;
    int entering_id;
    int leaving_id;
    int expected_ids[EXPECTED_MAX];
    bool resuming;
    int64_t given_back_ms;
    // Standings can come again. They are known by their first run.
    phrase_text dismissed_run_id;
    phrase_text sounded_run_id;
} session;

race_boards *race_room_boards(void) {
    return &session.boards;
}

const race_refusal *race_barred(void) {
    return &session.barred;
}

bool race_is_entering(desktop_app *app) {
    return model_is_pending(app->model, session.entering_id);
}

const cJSON *race_my_seat(desktop_app *app) {
    return message_find(model_room(app->model), "players", "id", model_player_id(app->model));
}

const cJSON *race_standings(desktop_app *app) {
    const cJSON *standings = model_standings(app->model);
    return message_is(standings, "places.0.runId", session.dismissed_run_id.text) ? NULL : standings;
}

void race_dismiss_standings(desktop_app *app) {
    session.dismissed_run_id = phrase_of("%s", message_text(model_standings(app->model), "places.0.runId"));
}

bool race_announce_standings(desktop_app *app) {
    const cJSON *mine = message_find(race_standings(app), "places", "playerId", model_player_id(app->model));
    if (mine && strcmp(message_text(mine, "runId"), session.sounded_run_id.text) != 0) {
        session.sounded_run_id = phrase_of("%s", message_text(mine, "runId"));
        sound_play(app->sound, message_int(mine, "place") == 1 ? "win" : "gameOver", 0);
        return true;
    }
    return false;
}

int64_t race_given_back_ms(void) {
    return session.given_back_ms;
}

static void approach(desktop_app *app, const char *code, int request_id) {
    session.barred = (race_refusal){.room_code = phrase_of("%s", code)};
    session.entering_id = request_id;
    race_dismiss_standings(app);
    app_replace(app, &room_screen, NULL);
}

void race_open_room(desktop_app *app) {
    model_leave_run(app->model);
    approach(app, "",
             model_request(app->model, "create_room", "game:s seats:i", app->game->game, NEW_ROOM_SEATS));
}

void race_join_room(desktop_app *app, const char *code, bool watch) {
    if (message_is(model_room(app->model), "code", code)) {
        approach(app, code, 0);
    } else {
        approach(app, code, model_request(app->model, "join_room", "code:s watch:b", code, watch));
    }
}

void race_leave(desktop_app *app) {
    race_dismiss_standings(app);
    model_leave_run(app->model);
    session.leaving_id = model_request(app->model, "leave", "");
}

void race_go_home(desktop_app *app) {
    race_leave(app);
    app_leave_game(app);
}

void race_set_watching(desktop_app *app, bool watch) {
    const char *code = message_text(model_room(app->model), "code");
    race_expect(model_request(app->model, "join_room", "code:s watch:b", code, watch));
}

void race_expect(int request_id) {
    session.expected_ids[request_id % EXPECTED_MAX] = request_id;
}

static void bar(const char *cause, const char *words) {
    session.barred.cause = phrase_of("%s", cause);
    session.barred.words = phrase_of("%s", words);
}

void race_unbar(void) {
    bar("", "");
}

static void show_room(desktop_app *app) {
    // What crosses a `leave` on the wire is not the player's.
    if (model_is_pending(app->model, session.leaving_id) || model_is_playing(app->model)) {
        return;
    }
    race_unbar();
    if (app_current(app) != &room_screen) {
        app_home(app, &room_screen, NULL);
    }
}

static void on_welcome(desktop_app *app, const cJSON *welcome) {
    session.resuming = message_has(welcome, "roomCode") && !message_has(welcome, "runId") &&
                       (app_current(app) == &menu_screen || app_current(app) == &queue_screen);
}

static void on_room(desktop_app *app, const cJSON *room) {
    (void)room;
    if (session.resuming) {
        session.resuming = false;
        show_room(app);
    }
}

static void on_countdown(desktop_app *app, const cJSON *countdown) {
    (void)countdown;
    race_boards_clear(&session.boards);
    session.given_back_ms = 0;
    show_room(app);
}

static void on_watching(desktop_app *app, const cJSON *watching) {
    race_boards_begin(&session.boards, watching, model_player_id(app->model));
}

static bool is_own_race_run(desktop_app *app, const cJSON *message) {
    int index = race_field_find(&session.boards.field, "runId", message_text(message, "runId"));
    return index >= 0 &&
           index == race_field_find(&session.boards.field, "playerId", model_player_id(app->model));
}

static void on_own_run(desktop_app *app, const cJSON *message) {
    if (is_own_race_run(app, message)) {
        race_boards_report_own(&session.boards, message);
        session.given_back_ms = message_long(message, "givenBackMs");
    }
}

static void on_started(desktop_app *app, const cJSON *started) {
    if (message_has(started, "roomCode")) {
        on_watching(app, started);
        on_own_run(app, started);
    }
}

static void on_update(desktop_app *app, const cJSON *update) {
    if (message_flag(update, "stalled")) {
        on_started(app, model_started(app->model));
    }
    on_own_run(app, update);
}

static void on_rival(desktop_app *app, const cJSON *rival) {
    (void)app;
    int index = race_field_find(&session.boards.field, "playerId", message_text(rival, "playerId"));
    race_boards_report(&session.boards, index, rival, message_long(rival, "clockMs"));
}

static void on_left(desktop_app *app, const cJSON *left) {
    (void)app;
    race_boards_clear(&session.boards);
    if (message_is(left, "reason", "removed")) {
        bar("removed", "The host removed you from this room.");
    } else if (message_is(left, "reason", "closed")) {
        bar("closed", "Every player has left, so this room has closed.");
    }
}

static void on_error(desktop_app *app, const cJSON *error) {
    int id = message_int(error, "id");
    if (model_answers(error, session.entering_id)) {
        bar(message_text(error, "code"), message_text(error, "message"));
    } else if (id > 0 && session.expected_ids[id % EXPECTED_MAX] == id) {
        app_toast(app, message_text(error, "message"));
    }
}

void race_observe(desktop_app *app, const char *type, const cJSON *message) {
    static const struct {
        const char *type;
        void (*handle)(desktop_app *app, const cJSON *message);
    } HANDLERS[] = {
        {"welcome", on_welcome},   {"room", on_room},       {"countdown", on_countdown},
        {"watching", on_watching}, {"started", on_started}, {"moved", on_own_run},
        {"over", on_own_run},      {"rival", on_rival},     {"left", on_left},
        {"error", on_error},       {"update", on_update},
    };
    for (size_t index = 0; index < sizeof HANDLERS / sizeof *HANDLERS; index++) {
        if (strcmp(type, HANDLERS[index].type) == 0) {
            HANDLERS[index].handle(app, message);
        }
    }
    race_field_hold(&session.boards.field, model_clocks_are_held(app->model), model_now_ms());
    race_ghost_observe(app, type, message);
}

bool race_has_rivals(desktop_app *app) {
    return message_has(model_started(app->model), "roomCode") || race_has_ghost(app);
}

void race_draw_rivals(desktop_app *app, ui_rect bounds, int64_t my_score, int64_t clock_ms) {
    race_boards *boards = race_has_ghost(app) ? race_ghost_boards(app, clock_ms) : &session.boards;
    race_boards_draw_beside(boards, app->ui, bounds, my_score);
}

void race_close(void) {
    race_boards_clear(&session.boards);
    race_ghost_forget();
}
