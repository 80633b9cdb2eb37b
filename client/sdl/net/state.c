#include "client/sdl/net/state.h"

#include <string.h>

#include "client/sdl/net/compose.h"
#include "common/engine/base.h"

enum {
    // The server forgives a move that is this early, so a clock that leads by no more is always safe.
    LEAD_MAX_MS = 250,
    // A clock that is out by less is put right over several moves, so that a falling piece doesn't jerk.
    JITTER_MAX_MS = 100,
    JITTER_DAMPING = 8,
};

static void retire(client_state *state, cJSON *tree) {
    if (tree) {
        state->retired = state->retired ? state->retired : cJSON_CreateArray();
        cJSON_AddItemToArray(state->retired, tree);
    }
}

void state_put(client_state *state, state_part part, cJSON *tree) {
    retire(state, state->parts[part]);
    state->parts[part] = tree;
}

static void keep(client_state *state, state_part part, const cJSON *message) {
    state_put(state, part, cJSON_Duplicate(message, true));
}

static void forget(client_state *state, state_part first, state_part last) {
    for (state_part part = first; part <= last; part++) {
        keep(state, part, NULL);
    }
}

void state_sweep(client_state *state) {
    cJSON_Delete(state->retired);
    state->retired = NULL;
}

void state_clear(client_state *state) {
    forget(state, STATE_WELCOME, STATE_BARRED);
    *state = (client_state){.retired = state->retired};
}

static bool is_unfinished(const client_state *state) {
    return state->parts[STATE_STARTED] && !state->parts[STATE_OVER];
}

bool state_is_playing(const client_state *state) {
    return is_unfinished(state) && state->stance == RUN_IN_HAND;
}

int64_t state_clock_ms(const client_state *state, int64_t now_ms) {
    return (state->clock_held ? state->held_at_ms : now_ms) - state->clock_zero_ms;
}

void state_note_move(client_state *state, int request_id, int64_t now_ms) {
    if (state->move_count < MOVES_UNANSWERED_MAX) {
        state->moves[state->move_count++] = (struct sent_move){request_id, now_ms};
    }
}

// Lets go of the move that this answers, and those before it. Returns its round trip, or -1 for no move.
static int64_t take_move(client_state *state, const cJSON *reply) {
    for (int i = 0; i < state->move_count; i++) {
        if (state->moves[i].id == message_int(reply, FIELD(id))) {
            int64_t trip_ms = state->heard_ms - state->moves[i].sent_ms;
            state->move_count -= i + 1;
            memmove(state->moves, state->moves + i + 1, (size_t)state->move_count * sizeof state->moves[0]);
            return trip_ms;
        }
    }
    return -1;
}

// `news` is a `started` or an `update`.
static void set_clock(client_state *state, const cJSON *news) {
    state->clock_zero_ms = state->heard_ms - message_long(news, FIELD(clockMs));
    state->clock_held = state->paused = message_flag(news, FIELD(paused));
    state->held_at_ms = state->heard_ms;
    state->clock_leads = false;
}

// The news may have been slow to come, so it can only show that this clock is behind.
static void catch_clock_up(client_state *state, const cJSON *news) {
    state->clock_zero_ms =
        min_i64(state->clock_zero_ms, state->heard_ms - message_long(news, FIELD(clockMs)));
}

static bool is_of_run(const client_state *state, const cJSON *message) {
    const cJSON *started = state->parts[STATE_STARTED];
    return started && message_is(message, FIELD(runId), message_text(started, FIELD(runId)));
}

// `run` is its `started` or its `over`.
static void note_tutorial(client_state *state, const cJSON *run) {
    cJSON *welcome = state->parts[STATE_WELCOME];
    const char *game = message_text(run, FIELD(game));
    if (message_is(run, FIELD(mode), "tutorial") && !message_find(welcome, FIELD(tutorialsSeen), "", game) &&
        welcome) {
        cJSON_AddItemToArray(compose_member(welcome, FIELD(tutorialsSeen), cJSON_Array),
                             cJSON_CreateString(game));
    }
}

static void unlist(client_state *state, const char *key, const char *text) {
    cJSON *list = cJSON_GetObjectItemCaseSensitive(state->parts[STATE_WELCOME], FIELD(paused));
    for (cJSON *entry = cJSON_IsArray(list) ? list->child : NULL; entry; entry = entry->next) {
        if (message_is(entry, key, text)) {
            retire(state, cJSON_DetachItemViaPointer(list, entry));
            return;
        }
    }
}

void state_unlist(client_state *state, const char *run_id) {
    unlist(state, "runId", run_id);
}

// `run` is its `paused`, or until that comes its `started`.
static void list_paused(client_state *state, const cJSON *run) {
    cJSON *welcome = state->parts[STATE_WELCOME];
    unlist(state, "game", message_text(run, FIELD(game)));
    if (welcome) {
        cJSON_AddItemToArray(compose_member(welcome, FIELD(paused), cJSON_Array),
                             compose("paused", "runId:s game:s level:i", message_text(run, FIELD(runId)),
                                     message_text(run, FIELD(game)), message_int(run, FIELD(level))));
    }
}

void state_pause(client_state *state, int request_id) {
    state->stance = RUN_PAUSING;
    state->pause_id = request_id;
    list_paused(state, state->parts[STATE_STARTED]);
}

void state_leave_run(client_state *state) {
    const cJSON *started = state->parts[STATE_STARTED];
    if (started) {
        text_copy(state->left_run_id, sizeof state->left_run_id, message_text(started, FIELD(runId)));
        state->left_run_is_kept =
            message_find(state->parts[STATE_WELCOME], FIELD(paused), FIELD(runId), state->left_run_id);
        note_tutorial(state, started);
    }
    state->unseen_run_id[0] = '\0';
    state->move_count = 0;
    forget(state, STATE_STARTED, STATE_OVER);
}

static void note_best(client_state *state, const cJSON *record, const char *key) {
    if (message_is(record, FIELD(mode), "classic") && message_has(record, key)) {
        state->best = message_long(record, key);
    }
}

static unsigned take_paused(client_state *state, const cJSON *paused) {
    list_paused(state, paused);
    if (is_of_run(state, paused)) {
        state->stance = RUN_ASIDE;
        state->move_count = 0;
    }
    return 0;
}

static unsigned take_day(client_state *state, const cJSON *day) {
    keep(state, STATE_DAY, day);
    return 0;
}

static unsigned take_welcome(client_state *state, const cJSON *welcome) {
    const cJSON *earlier = state->parts[STATE_WELCOME];
    const cJSON *room = state->parts[STATE_ROOM];
    bool other_player =
        earlier && !message_is(welcome, FIELD(player, id), message_text(earlier, FIELD(player, id)));
    bool other_room = room && !message_is(welcome, FIELD(roomCode), message_text(room, FIELD(code)));
    if (other_player) {
        state_clear(state);
    }
    forget(state, other_room ? STATE_ROOM : STATE_QUEUED, other_room ? STATE_WATCHING : STATE_COUNTDOWN);
    if (!message_is(welcome, FIELD(tournamentCode),
                    message_text(state->parts[STATE_TOURNAMENT], FIELD(code)))) {
        keep(state, STATE_TOURNAMENT, NULL);
    }
    keep(state, STATE_WELCOME, welcome);
    state->run_in_doubt = !is_of_run(state, welcome);
    state->condemned = false;
    state->best = 0;
    MESSAGE_EACH (record, welcome, FIELD(bests)) {
        note_best(state, record, "score");
    }
    MESSAGE_EACH (paused, welcome, FIELD(paused)) {
        state->stance = is_of_run(state, paused) ? RUN_ASIDE : state->stance;
    }
    return other_player || other_room ? STATE_GONE : 0;
}

static void amend_welcome(client_state *state, const char *key, const cJSON *value) {
    compose_set(state->parts[STATE_WELCOME], key, cJSON_Duplicate(value, true));
}

static unsigned take_renamed(client_state *state, const cJSON *renamed) {
    if (message_has(renamed, FIELD(player, id))) {
        amend_welcome(state, FIELD(player), message_item(renamed, FIELD(player)));
        amend_welcome(state, FIELD(nameLocked), message_item(renamed, FIELD(nameLocked)));
    }
    return 0;
}

static unsigned take_recovery(client_state *state, const cJSON *recovery) {
    amend_welcome(state, FIELD(token), message_item(recovery, FIELD(token)));
    amend_welcome(state, FIELD(recoveryCode), message_item(recovery, FIELD(recoveryCode)));
    return 0;
}

static unsigned take_notice(client_state *state, const cJSON *notice) {
    if (message_flag(notice, FIELD(standing))) {
        amend_welcome(state, FIELD(notice), message_item(notice, FIELD(text)));
    }
    return 0;
}

static unsigned take_started(client_state *state, const cJSON *started) {
    if (!message_text(started, FIELD(runId))[0] || !cJSON_IsObject(message_item(started, FIELD(state)))) {
        return STATE_IGNORE;
    }
    // Only a reply to `resume` takes a run up that the player has put down.
    bool asked_for = message_has(started, FIELD(id));
    if (!asked_for && message_is(started, FIELD(runId), state->left_run_id)) {
        return STATE_IGNORE | (state->left_run_is_kept ? STATE_PAUSE_AGAIN : STATE_RESIGN_AGAIN);
    }
    if (!asked_for && is_of_run(state, started) && state->stance == RUN_PAUSING) {
        return STATE_IGNORE | STATE_PAUSE_AGAIN;
    }
    if (message_is(started, FIELD(runId), state->left_run_id)) {
        state->left_run_id[0] = '\0';
    }
    state_unlist(state, message_text(started, FIELD(runId)));
    state->stance = RUN_IN_HAND;
    state->condemned = false;
    forget(state, STATE_OVER, STATE_OVER);
    forget(state, STATE_QUEUED, STATE_WATCHING);
    keep(state, STATE_STARTED, started);
    keep(state, STATE_GAME, message_item(started, FIELD(state)));
    set_clock(state, started);
    state->run_in_doubt = false;
    state->move_count = 0;
    return 0;
}

// The screens have run ahead of a server that stood still, and start again from this.
static void mark_resumed(cJSON *started, const cJSON *update) {
    compose_set(started, FIELD(resumed), cJSON_CreateTrue());
    compose_set(started, FIELD(clockMs), cJSON_Duplicate(message_item(update, FIELD(clockMs)), true));
    compose_set(started, FIELD(state), cJSON_Duplicate(message_item(update, FIELD(state)), true));
}

static unsigned take_update(client_state *state, const cJSON *update) {
    if (!is_of_run(state, update) || !cJSON_IsObject(message_item(update, FIELD(state)))) {
        return STATE_IGNORE;
    }
    keep(state, STATE_GAME, message_item(update, FIELD(state)));
    bool stalled = message_flag(update, FIELD(stalled));
    if (stalled) {
        mark_resumed(state->parts[STATE_STARTED], update);
    }
    if (stalled || state->clock_held || message_flag(update, FIELD(paused))) {
        set_clock(state, update);
    } else {
        catch_clock_up(state, update);
    }
    return 0;
}

static unsigned take_restarting(client_state *state, const cJSON *message) {
    (void)message;
    if (!state->clock_held) {
        state->clock_held = true;
        state->held_at_ms = state->heard_ms;
    }
    return 0;
}

static unsigned take_dismissed(client_state *state, const cJSON *message) {
    (void)message;
    state_clear(state);
    return STATE_GONE;
}

// Once a move has measured the line, the clock shows when a move made now would arrive. The next can then
// leave while the server still waits for `readyMs`, and lag costs nothing.
static unsigned take_moved(client_state *state, const cJSON *moved) {
    if (!is_of_run(state, moved) || !cJSON_IsObject(message_item(moved, FIELD(state)))) {
        return STATE_IGNORE;
    }
    keep(state, STATE_GAME, message_item(moved, FIELD(state)));
    int64_t lead_ms = min_i64(max_i64(0, take_move(state, moved)), LEAD_MAX_MS);
    int64_t zero_ms = state->heard_ms - message_long(moved, FIELD(clockMs)) - lead_ms;
    int64_t error_ms = zero_ms - state->clock_zero_ms;
    bool jitter = state->clock_leads && error_ms > -JITTER_MAX_MS && error_ms < JITTER_MAX_MS;
    state->clock_zero_ms += jitter ? error_ms / JITTER_DAMPING : error_ms;
    state->clock_leads = true;
    return 0;
}

// The moves that followed a refused one count on it, so they can only be stale.
static unsigned take_error(client_state *state, const cJSON *error) {
    bool refuses_pause =
        message_int(error, FIELD(id)) == state->pause_id && !message_is(error, FIELD(code), "lost");
    if (state->stance == RUN_PAUSING && refuses_pause) {
        state->stance = RUN_IN_HAND;
        state_unlist(state, message_text(state->parts[STATE_STARTED], FIELD(runId)));
    }
    if (take_move(state, error) < 0) {
        return 0;
    }
    state->move_count = 0;
    return STATE_MOVES_REFUSED;
}

static unsigned take_pong(client_state *state, const cJSON *pong) {
    if (is_unfinished(state) && state->stance != RUN_ASIDE && state->run_in_doubt) {
        forget(state, STATE_STARTED, STATE_OVER);
        return STATE_GONE | STATE_RUN_LOST;
    }
    if (state_is_playing(state) && !state->clock_held && message_has(pong, FIELD(clockMs))) {
        catch_clock_up(state, pong);
    }
    return 0;
}

static unsigned take_over(client_state *state, const cJSON *over) {
    state_unlist(state, message_text(over, FIELD(runId)));
    if (!message_is(over, FIELD(leaderboard), "bots")) {
        note_best(state, over, "best");
    }
    bool missed = !state->parts[STATE_STARTED] && state->unseen_run_id[0] &&
                  message_is(over, FIELD(runId), state->unseen_run_id);
    if (!missed && !is_of_run(state, over)) {
        return STATE_IGNORE;
    }
    note_tutorial(state, over);
    keep(state, STATE_OVER, over);
    return 0;
}

static unsigned take_room(client_state *state, const cJSON *room) {
    const cJSON *earlier = state->parts[STATE_ROOM];
    if (earlier && !message_is(room, FIELD(code), message_text(earlier, FIELD(code)))) {
        forget(state, STATE_ROOM, STATE_WATCHING);
    }
    forget(state, STATE_QUEUED, message_is(room, FIELD(phase), "countdown") ? STATE_QUEUED : STATE_COUNTDOWN);
    keep(state, STATE_ROOM, room);
    return 0;
}

static unsigned take_tournament(client_state *state, const cJSON *tournament) {
    // A round that is called off in its countdown never starts.
    if (!state->parts[STATE_ROOM] && !message_is(tournament, FIELD(step), "countdown") &&
        message_is(state->parts[STATE_TOURNAMENT], FIELD(step), "countdown")) {
        keep(state, STATE_COUNTDOWN, NULL);
    }
    const cJSON *before = state->parts[STATE_TOURNAMENT];
    bool was_closed = message_flag(before, FIELD(byModerator)) &&
                      message_is(before, FIELD(code), message_text(tournament, FIELD(code)));
    keep(state, STATE_TOURNAMENT, tournament);
    state->tournament_heard_ms = state->heard_ms;
    return message_flag(tournament, FIELD(byModerator)) && !was_closed ? STATE_TOURNAMENT_CLOSED : 0;
}

// From a tournament, while the player is in a room or queue that has nothing to do with it.
static bool is_removal_from_afar(const client_state *state, const cJSON *left) {
    const char *code = message_text(left, FIELD(tournamentCode));
    const cJSON *room = state->parts[STATE_ROOM];
    return *code && message_is(left, FIELD(reason), "removed") &&
           (state->parts[STATE_QUEUED] || (room && !message_is(room, FIELD(tournamentCode), code)));
}

static unsigned take_left(client_state *state, const cJSON *message) {
    if (message_is(message, FIELD(tournamentCode),
                   message_text(state->parts[STATE_TOURNAMENT], FIELD(code)))) {
        keep(state, STATE_TOURNAMENT, NULL);
    }
    if (is_removal_from_afar(state, message)) {
        return STATE_IGNORE;
    }
    forget(state, STATE_ROOM, STATE_WATCHING);
    compose_set(state->parts[STATE_WELCOME], FIELD(roomCode), NULL);
    keep(state, STATE_QUEUED, message_is(message, FIELD(type), "queued") ? message : NULL);
    return 0;
}

// A `countdown` or a `watching`.
static unsigned take_new_race(client_state *state, const cJSON *message) {
    // One who follows a tournament without playing is sent its leading boards, which only the page shows.
    if (message_is(message, FIELD(type), "watching") && state->parts[STATE_TOURNAMENT] &&
        !state->parts[STATE_ROOM] && !message_flag(state->parts[STATE_TOURNAMENT], FIELD(entered))) {
        return STATE_IGNORE;
    }
    forget(state, STATE_QUEUED, STATE_WATCHING);
    keep(state, message_is(message, FIELD(type), "countdown") ? STATE_COUNTDOWN : STATE_WATCHING, message);
    state->clock_held = false;
    state->countdown_end_ms = state->heard_ms + message_int(message, FIELD(inMs));
    return 0;
}

unsigned state_take(client_state *state, const cJSON *message, int64_t now_ms) {
    static const struct {
        const char *type;
        unsigned (*take)(client_state *state, const cJSON *message);
    } takers[] = {
        {"welcome", take_welcome},
        {"renamed", take_renamed},
        {"recovery", take_recovery},
        {"notice", take_notice},
        {"started", take_started},
        {"moved", take_moved},
        {"pong", take_pong},
        {"over", take_over},
        {"room", take_room},
        {"left", take_left},
        {"queued", take_left},
        {"countdown", take_new_race},
        {"watching", take_new_race},
        {"update", take_update},
        {"restarting", take_restarting},
        {"dismissed", take_dismissed},
        {"error", take_error},
        {"paused", take_paused},
        {"daily", take_day},
        {"tournament", take_tournament},
    };
    state->heard_ms = now_ms;
    for (size_t i = 0; i < COUNT_OF(takers); i++) {
        if (message_is(message, FIELD(type), takers[i].type)) {
            return takers[i].take(state, message);
        }
    }
    return 0;
}
