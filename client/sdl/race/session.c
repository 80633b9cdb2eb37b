#include "client/sdl/race/session.h"

#include <string.h>

#include "client/sdl/core/text.h"
#include "client/sdl/race/activity.h"
#include "client/sdl/race/choices.h"
#include "client/sdl/race/emotes.h"
#include "client/sdl/race/ghost.h"
#include "client/sdl/race/race.h"
#include "common/engine/base.h"

enum {
    EXPECTED_MAX = 16
};

static struct {
    race_boards boards;
    int expected_ids[EXPECTED_MAX];
    bool resuming;
    cJSON *own_result;
    int64_t next_game_at_ms; // 0 for never.
    phrase_text listed_code;
    bool stepped_out;
    phrase_text sounded_run_id;
} session;

race_boards *race_room_boards(void) {
    return &session.boards;
}

const cJSON *race_own_result(void) {
    return session.own_result;
}

static void keep_own_result(const cJSON *over) {
    cJSON_Delete(session.own_result);
    session.own_result = cJSON_Duplicate(over, true);
}

int64_t race_next_game_ms(void) {
    return session.next_game_at_ms ? max_i64(0, session.next_game_at_ms - model_now_ms()) : -1;
}

bool race_announce_standings(desktop_app *app) {
    const cJSON *mine = message_find(model_standings(app->model), FIELD(places), FIELD(playerId),
                                     model_player_id(app->model));
    if (!mine || message_is(mine, FIELD(runId), session.sounded_run_id.text)) {
        return false;
    }
    session.sounded_run_id = phrase_of("%s", message_text(mine, FIELD(runId)));
    const char *champion = message_text(model_standings(app->model), FIELD(series, winnerId));
    bool won =
        champion[0] ? message_is(mine, FIELD(playerId), champion) : message_int(mine, FIELD(place)) == 1;
    sound_play(app->sound, won ? "win" : "gameOver", 0);
    return true;
}

void race_open_room(desktop_app *app) {
    model_open_room(app->model, app->game->game, NULL, RACE_NEW_ROOM_SEATS, false);
    app_replace(app, SCREEN_ROOM, NULL);
}

void race_open_public_room(desktop_app *app) {
    model_open_room(app->model, app->game->game, NULL, RACE_NEW_ROOM_SEATS, true);
    app_replace(app, SCREEN_ROOM, NULL);
}

void race_house_bot(desktop_app *app, const char *mode, const char *strength) {
    model_leave_room(app->model);
    model_open_room(app->model, app->game->game, mode, RACE_SEATS_MIN, false);
    race_expect(model_request(app->model, "add_bot", "strength:s", strength));
    race_expect(model_request(app->model, "ready", ""));
    app_replace(app, SCREEN_ROOM, NULL);
}

void race_join_room(desktop_app *app, const char *code, bool watch) {
    model_join_room(app->model, code, watch);
    app_replace(app, SCREEN_ROOM, NULL);
}

void race_visit_room(desktop_app *app, const char *code, bool watch) {
    session.listed_code = phrase_of("%s", code);
    model_join_room(app->model, code, watch);
    app_go(app, SCREEN_ROOM, NULL);
}

void race_go_home(desktop_app *app) {
    // Leaving an arena's room would leave the arena.
    if (message_has(model_room(app->model), FIELD(tournamentCode))) {
        app_replace(app, SCREEN_TOURNAMENT, message_text(model_room(app->model), FIELD(tournamentCode)));
        return;
    }
    const char *listed = session.listed_code.text;
    bool was_listed = message_is(model_room(app->model), FIELD(code), listed) ||
                      message_is(model_standings(app->model), FIELD(roomCode), listed);
    model_leave_room(app->model);
    if (was_listed) {
        app_set_game(app, NULL);
        app_home(app, SCREEN_LIVE, NULL);
    } else {
        app_leave_game(app);
    }
}

void race_step_out(desktop_app *app) {
    session.stepped_out = true;
    model_leave_run(app->model);
    app_leave_game(app);
    app_toast(app, tr("net:placeKept"));
}

void race_set_watching(desktop_app *app, bool watch) {
    const char *code = message_text(model_room(app->model), FIELD(code));
    race_expect(model_request(app->model, "join_room", "code:s watch:b", code, watch));
}

void race_expect(int request_id) {
    session.expected_ids[request_id % EXPECTED_MAX] = request_id;
}

static void show_room(desktop_app *app) {
    if (model_is_leaving(app->model) || model_is_playing(app->model)) {
        return;
    }
    model_unbar(app->model);
    if (app_current(app) != SCREEN_ROOM) {
        app_home(app, SCREEN_ROOM, NULL);
    }
}

static void on_welcome(desktop_app *app, const cJSON *welcome) {
    session.resuming = message_has(welcome, FIELD(roomCode)) && !message_has(welcome, FIELD(runId)) &&
                       (app_current(app) == SCREEN_MENU || app_current(app) == SCREEN_QUEUE);
}

static void on_room(desktop_app *app, const cJSON *room) {
    int64_t next_in_ms = message_whole(room, FIELD(series, nextInMs), -1);
    session.next_game_at_ms = next_in_ms < 0 ? 0 : model_now_ms() + next_in_ms;
    if (session.resuming) {
        show_room(app);
    }
    session.resuming = false;
}

static void on_deserted(desktop_app *app, const cJSON *duel) {
    app_set_game(app, view_kind_of(message_text(duel, FIELD(game))));
    app_home(app, SCREEN_QUEUE,
             phrase_of(RACE_DESERTED "%s", message_text(model_room(app->model), FIELD(mode))).text);
}

static void on_standings(desktop_app *app, const cJSON *standings) {
    (void)standings;
    if (!session.stepped_out || !model_standings(app->model)) {
        return;
    }
    session.stepped_out = false;
    if (app_current(app) == SCREEN_MENU || app_current(app) == SCREEN_ARCADE) {
        show_room(app);
    } else if (app_current(app) != SCREEN_ROOM) {
        app_toast(app, tr("net:raceOver"));
    }
}

static void on_countdown(desktop_app *app, const cJSON *countdown) {
    (void)countdown;
    race_boards_clear(&session.boards);
    keep_own_result(NULL);
    session.stepped_out = false;
    // A watcher is left at whatever they are doing, be it a game or its result.
    if (model_my_seat(app->model)) {
        show_room(app);
    } else if (model_room(app->model) && app_current(app) != SCREEN_ROOM && app_current(app) != SCREEN_GAME) {
        app_toast(app, tr("net:raceStarting"));
    }
}

static void on_watching(desktop_app *app, const cJSON *watching) {
    race_boards_begin(&session.boards, watching, model_player_id(app->model));
}

static bool is_own_race_run(desktop_app *app, const cJSON *message) {
    int index = race_field_find(&session.boards.field, "runId", message_text(message, FIELD(runId)));
    return index >= 0 &&
           index == race_field_find(&session.boards.field, "playerId", model_player_id(app->model));
}

static void on_own_run(desktop_app *app, const cJSON *message) {
    if (is_own_race_run(app, message)) {
        race_boards_report_own(&session.boards, message);
    }
}

static void on_over(desktop_app *app, const cJSON *over) {
    on_own_run(app, over);
    if (is_own_race_run(app, over)) {
        keep_own_result(over);
    }
}

static void on_started(desktop_app *app, const cJSON *started) {
    if (message_has(started, FIELD(racers))) {
        on_watching(app, started);
        on_own_run(app, started);
    }
}

static void on_update(desktop_app *app, const cJSON *update) {
    if (message_flag(update, FIELD(stalled))) {
        on_started(app, model_started(app->model));
    }
    on_own_run(app, update);
}

static void on_rival(desktop_app *app, const cJSON *rival) {
    (void)app;
    int index = race_field_find(&session.boards.field, "playerId", message_text(rival, FIELD(playerId)));
    race_boards_report(&session.boards, index, rival, message_long(rival, FIELD(clockMs)));
}

static void on_left(desktop_app *app, const cJSON *left) {
    (void)app;
    (void)left;
    race_boards_clear(&session.boards);
}

static void on_error(desktop_app *app, const cJSON *error) {
    int id = message_int(error, FIELD(id));
    if (id > 0 && session.expected_ids[id % EXPECTED_MAX] == id) {
        app_toast(app, message_text(error, FIELD(message)));
    }
}

void race_observe(desktop_app *app, const char *type, const cJSON *message) {
    static const struct {
        const char *type;
        void (*handle)(desktop_app *app, const cJSON *message);
    } HANDLERS[] = {
        {"welcome", on_welcome},   {"room", on_room},       {"countdown", on_countdown},
        {"watching", on_watching}, {"started", on_started}, {"moved", on_own_run},
        {"over", on_over},         {"rival", on_rival},     {"left", on_left},
        {"error", on_error},       {"update", on_update},   {"standings", on_standings},
        {"deserted", on_deserted},
    };
    for (size_t index = 0; index < sizeof HANDLERS / sizeof *HANDLERS; index++) {
        if (strcmp(type, HANDLERS[index].type) == 0) {
            HANDLERS[index].handle(app, message);
        }
    }
    race_field_note_absences(&session.boards.field, model_room(app->model));
    race_field_hold(&session.boards.field, model_clocks_are_held(app->model), model_now_ms());
    race_ghost_observe(app, type, message);
    race_emotes_observe(app, type, message);
    race_activity_observe(app, type, message);
}

bool race_has_rivals(desktop_app *app) {
    return message_has(model_started(app->model), FIELD(racers)) || race_has_ghost(app);
}

void race_draw_rivals(desktop_app *app, ui_rect bounds, int64_t my_score, int64_t clock_ms) {
    race_boards *boards = race_has_ghost(app) ? race_ghost_boards(app, clock_ms) : &session.boards;
    race_boards_draw_beside(boards, app->ui, bounds, my_score);
}

void race_close(void) {
    race_boards_clear(&session.boards);
    race_ghost_forget();
    race_forget_choices();
    race_forget_activity();
    keep_own_result(NULL);
}
