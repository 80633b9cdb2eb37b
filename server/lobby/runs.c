#include "server/lobby/runs.h"

#include <stdlib.h>

#include "common/protocol/commitment.h"
#include "common/protocol/request_reader.h"
#include "server/lobby/codes.h"
#include "server/lobby/player.h"
#include "server/lobby/results.h"

enum {
    FIRST_LOG_CAPACITY = 32
};

static void free_run(live_run *live) {
    timer_cancel(&live->player->lobby->timers, &live->deadline);
    live->run.setup.game->destroy(live->state);
    free(live->run.log.moves);
    free(live->board);
    free(live);
}

static void finish(live_run *live) {
    live->player->run = NULL;
    results_record(live->player, &live->run);
    free_run(live);
}

void runs_stop(live_run *live, end_reason reason) {
    run_stop(&live->run, reason, lobby_now_ms(live->player->lobby));
    finish(live);
}

static void on_deadline(timer *fired);

// After any change: finishes a run that is over, or else sees that its timer will not be late.
static void follow_up(live_run *live) {
    if (run_status(&live->run).over) {
        finish(live);
        return;
    }
    int64_t due_ms = run_due_ms(&live->run, client_round_trip_ms(live->player->client));
    if (!timer_is_set(&live->deadline) || due_ms < live->deadline.due_ms) {
        timer_set(&live->player->lobby->timers, &live->deadline, due_ms, on_deadline);
    }
}

static void on_deadline(timer *fired) {
    live_run *live = CONTAINER_OF(fired, live_run, deadline);
    int64_t now_ms = lobby_now_ms(live->player->lobby);
    if (now_ms >= run_due_ms(&live->run, client_round_trip_ms(live->player->client))) {
        run_advance(&live->run, now_ms);
    }
    follow_up(live);
}

void runs_send_started(const live_run *live, int64_t request_id, bool resumed) {
    lobby *self = live->player->lobby;
    json_writer out = lobby_writer(self);
    message_started(&out, request_id, &live->run, lobby_now_ms(self), resumed);
    client_send(live->player->client, &out);
}

// Gives the player a run of what is planned. Says why it cannot be played; null on success.
static const char *begin(lobby_player *player, const game_run *planned) {
    live_run *live = system_allocate(sizeof *live + planned->setup.game->state_size);
    live->player = player;
    live->run = *planned;
    live->run.state = live->state;
    if (planned->setup.board) {
        live->board = system_allocate(sizeof *live->board);
        *live->board = *planned->setup.board;
        live->run.setup.board = live->board;
    }
    code_generate(player->lobby, live->run.id, sizeof live->run.id);
    commitment_of(&live->run.setup.seed, live->run.commitment);
    const char *fault = run_start(&live->run, lobby_now_ms(player->lobby));
    if (fault) {
        free_run(live);
        return fault;
    }
    player->run = live;
    player_forget_over(player);
    return NULL;
}

// Refuses the request if its player may not start a game now.
static bool may_start(const lobby_request *request) {
    if (player_is_busy(request->player)) {
        request_refuse(request, ERROR_BUSY, NULL);
        return false;
    }
    if (results_are_backed_up(request->lobby)) {
        request_refuse(request, ERROR_UNAVAILABLE, NULL);
        return false;
    }
    return true;
}

void runs_on_play(lobby_request *request) {
    play_message play;
    request_read_play(request->message, &play, &request->fault);
    if (request_is_malformed(request) || !may_start(request)) {
        return;
    }
    game_seed seed;
    lobby_random(request->lobby, &seed, sizeof seed);
    game_run planned = {0};
    const char *fault = solo_plan(&play.request, &seed, &planned);
    if (fault || (fault = begin(request->player, &planned))) {
        request_reject(request, fault);
        return;
    }
    client_refresh_round_trip(request->client, lobby_now_ms(request->lobby));
    runs_send_started(request->player->run, request->id, false);
    follow_up(request->player->run);
}

static void make_room_in_log(move_log *log) {
    if (log->count == log->capacity) {
        log->capacity = log->capacity ? 2 * log->capacity : FIRST_LOG_CAPACITY;
        log->moves = system_reallocate(log->moves, log->capacity * sizeof *log->moves);
    }
}

static void refuse_no_run(const lobby_request *request) {
    if (request->player->unannounced) {
        results_owe(request, OWED_NO_RUN);
    } else {
        request_refuse(request, ERROR_NO_RUN, NULL);
    }
}

void runs_on_move(lobby_request *request) {
    move_request move;
    request_read_move(request->message, &move, &request->fault);
    live_run *live = request->player->run;
    if (request_is_malformed(request)) {
        return;
    }
    if (!live) {
        refuse_no_run(request);
        return;
    }
    int64_t now_ms = lobby_now_ms(request->lobby);
    move.round_trip_ms = client_round_trip_ms(request->client);
    make_room_in_log(&live->run.log);
    json_writer out = lobby_writer(request->lobby);
    error_code error = message_moved(&out, request->id, &live->run, &move, now_ms);
    if (!error) {
        client_send(request->client, &out);
        client_refresh_round_trip(request->client, now_ms);
        follow_up(live);
    } else if (error == ERROR_NO_RUN) {
        finish(live);
        refuse_no_run(request);
    } else {
        request_refuse(request, error, NULL);
    }
}

void runs_on_resign(lobby_request *request) {
    const char *run_id = json_read_string(request->message, "runId", &request->fault);
    live_run *live = request->player->run;
    if (request_is_malformed(request)) {
        return;
    }
    if (!live) {
        refuse_no_run(request);
    } else if (run_id && !text_equal(run_id, live->run.id)) {
        request_refuse(request, ERROR_STALE, "That was meant for an earlier game.");
    } else {
        runs_stop(live, END_RESIGNED);
        results_owe(request, OWED_OVER);
    }
}

void runs_on_ping(lobby_request *request) {
    const live_run *live = request->player->run;
    int64_t now_ms = lobby_now_ms(request->lobby);
    json_writer out = lobby_message(request->lobby, "pong", request->id);
    json_optional_int_field(&out, "clockMs", live != NULL, live ? run_clock_ms(&live->run, now_ms) : 0);
    client_send(request->client, &out);
}
