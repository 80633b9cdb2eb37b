#include "server/lobby/play/runs.h"

#include <stdlib.h>
#include <string.h>

#include "common/engine/snapshot.h"
#include "common/protocol/commitment.h"
#include "common/protocol/request_reader.h"
#include "server/lobby/contests/daily.h"
#include "server/lobby/play/absence.h"
#include "server/lobby/play/pause.h"
#include "server/lobby/play/progression.h"
#include "server/lobby/play/results.h"
#include "server/lobby/play/shelf.h"
#include "server/lobby/rooms/house_bots.h"
#include "server/lobby/rooms/race.h"
#include "server/lobby/session/codes.h"
#include "server/lobby/session/saving.h"
#include "server/lobby/session/test_mode.h"

enum {
    FIRST_LOG_CAPACITY = 32,
    LAG_UNNOTICED_MS = 20,
    CLIENT_LEAD_MAX_MS = 2 * PUSH_FREE_MS,
    UPDATE_GAP_MIN_MS = 100,           // A player's own rules may change the game every millisecond.
    RATED_RUN_MAX_MS = 15 * 60 * 1000, // Else, with no deadline, a loser could put off the ratings for hours.
    CACHE_LINE_BYTES = 64,
    PREFETCHED_STATE_BYTES = 192,
};

void runs_prefetch(const lobby_player *player) {
    if (player && player->run) {
        __builtin_prefetch(&player->last_standings);
        for (size_t at = 0; at < sizeof(live_run) + PREFETCHED_STATE_BYTES; at += CACHE_LINE_BYTES) {
            __builtin_prefetch((const char *)player->run + at);
        }
    }
}

static bool is_daily_try(const live_run *live) {
    return live->run.day && live->run.ranked;
}

static void free_run(live_run *live) {
    timer_cancel(&live->player->lobby->timers, &live->deadline);
    timer_cancel(&live->player->lobby->timers, &live->thought);
    timer_cancel(&live->player->lobby->timers, &live->absence);
    live->player->lobby->counts.runs--;
    live->player->lobby->logged_moves -= live->run.log.count;
    live->run.setup.game->destroy(live->state);
    free(live->run.log.moves);
    free(live->board);
    free(live);
}

static void unlist(live_run *live) {
    live->player->run = NULL;
    if (is_daily_try(live)) {
        list_remove(&live->player->lobby->daily_tries, &live->daily_link);
    }
}

void runs_discard(live_run *live) {
    unlist(live);
    free_run(live);
}

// `by_move` is whether a move ended it, of which its race has heard already.
static void finish(live_run *live, bool by_move) {
    lobby *self = live->player->lobby;
    payer *outer = lobby_work_for(self, player_payer(live->player));
    unlist(live);
    // The events go first, so that they are on disk by the time the result is.
    progression_observe(live->player, &live->run);
    progression_flush(self);
    results_record(live->player, &live->run, live->racer ? live->racer->race->id : "");
    if (live->racer) {
        if (!by_move) {
            race_note_change(live->racer, NULL);
        }
        race_note_finish(live->racer);
    }
    free_run(live);
    lobby_worked(self, outer);
}

void runs_send_update(const live_run *live) {
    json_writer out = lobby_writer(live->player->lobby);
    message_update(&out, &live->run, lobby_now_ms(live->player->lobby));
    client_send(live->player->client, &out);
}

// Tells of what time alone has done to the game since it had that status. A deadline is told by `over`.
static void report_time(live_run *live, const game_status *before) {
    game_status status = run_status(&live->run);
    if (!before->change_ms || (!status.over && status.change_ms == before->change_ms)) {
        return;
    }
    runs_send_update(live);
    if (live->racer && !status.over) {
        race_note_change(live->racer, NULL);
    }
}

void runs_stop(live_run *live, end_reason reason) {
    run_stop(&live->run, reason, lobby_now_ms(live->player->lobby));
    finish(live, false);
}

static int64_t cut_off_ms(const live_run *live) {
    return live->racer && live->racer->race->rated ? live->run.origin_ms + RATED_RUN_MAX_MS : INT64_MAX;
}

static void on_deadline(timer *fired);

// Sees that the run's timer will not be late. One that is early costs only a look.
static void watch_deadline(live_run *live, int64_t earliest_ms) {
    int64_t event_ms = run_due_ms(&live->run, client_round_trip_ms(live->player->client));
    int64_t due_ms = min_i64(max_i64(event_ms, earliest_ms), cut_off_ms(live));
    if (!timer_is_set(&live->deadline) || due_ms < live->deadline.due_ms) {
        timer_set(&live->player->lobby->timers, &live->deadline, due_ms, on_deadline);
    }
}

static void on_deadline(timer *fired) {
    live_run *live = CONTAINER_OF(fired, live_run, deadline);
    lobby *self = live->player->lobby;
    payer *who = player_payer(live->player);
    payer *outer = lobby_work_for(self, who);
    int64_t now_ms = lobby_now_ms(self);
    game_status before = run_status(&live->run);
    bool changed = run_catch_up(&live->run, now_ms, client_round_trip_ms(live->player->client));
    report_time(live, &before);
    if (run_status(&live->run).over) {
        finish(live, false);
    } else if (live->run.is_aside) {
        shelf_put(live, NO_REQUEST_ID, NULL);
    } else if (now_ms >= cut_off_ms(live)) {
        runs_stop(live, END_ABANDONED);
    } else {
        progression_observe(live->player, &live->run);
        int64_t gap_ms = max_i64(UPDATE_GAP_MIN_MS, payer_delay_ms(who, LIMIT_LOOP));
        watch_deadline(live, changed ? now_ms + gap_ms : INT64_MIN);
    }
    lobby_worked(self, outer);
}

static void await_move(live_run *live) {
    progression_observe(live->player, &live->run);
    watch_deadline(live, INT64_MIN);
    if (live->player->record.house) {
        house_bots_think(live);
    }
}

static void set_going(live_run *live) {
    absence_review(live);
    await_move(live);
    client_refresh_round_trip(live->player->client);
}

void runs_pause(live_run *live) {
    lobby *self = live->player->lobby;
    timer_cancel(&self->timers, &live->deadline);
    timer_cancel(&self->timers, &live->thought);
    run_pause(&live->run, run_clock_ms(&live->run, lobby_now_ms(self)));
    absence_review(live);
}

void runs_unpause(live_run *live) {
    run_unpause(&live->run, lobby_now_ms(live->player->lobby));
    set_going(live);
}

void runs_send_started(const live_run *live, int64_t request_id, bool resumed) {
    lobby *self = live->player->lobby;
    json_writer out = lobby_writer(self);
    message_started(&out, request_id, &live->run, lobby_now_ms(self), resumed);
    if (live->racer) {
        race_write_started_fields(&out, live->racer->race);
        if (live->racer->race->rated && run_status(&live->run).deadline_ms < 0) {
            json_int_field(&out, "cutOffMs", RATED_RUN_MAX_MS);
        }
    }
    client_send(live->player->client, &out);
}

const char *runs_begin(lobby_player *player, const game_run *planned) {
    live_run *live = system_allocate(sizeof *live + planned->setup.game->state_size);
    live->player = player;
    player->lobby->counts.runs++;
    live->run = *planned;
    live->run.state = live->state;
    if (planned->setup.board) {
        live->board = system_allocate(sizeof *live->board);
        *live->board = *planned->setup.board;
        live->run.setup.board = live->board;
    }
    code_generate(player->lobby, live->run.id, sizeof live->run.id);
    commitment_of(&live->run.setup.seed, live->run.commitment);
    const char *fault = NULL;
    if (planned->state) {
        memcpy(live->state, planned->state, planned->setup.game->state_size);
    } else {
        fault = run_deal(&live->run.setup, live->state);
    }
    live->run.origin_ms = lobby_now_ms(player->lobby);
    if (fault) {
        free_run(live);
        return fault;
    }
    if (is_daily_try(live)) {
        list_append(&player->lobby->daily_tries, &live->daily_link);
    }
    player->run = live;
    player_forget_news(player);
    return NULL;
}

bool runs_restore(lobby_player *player, const game_def *game, const char *snapshot) {
    game_run planned;
    given_board board;
    if (!solo_plan_again(snapshot, game, lobby_campaign(player->lobby, game), &planned, &board) ||
        runs_begin(player, &planned)) {
        return false;
    }
    move_log *log = &player->run->run.log;
    log->capacity = snapshot_move_count(snapshot);
    log->moves = system_allocate(log->capacity * sizeof *log->moves);
    bool restored = snapshot_read_progress(snapshot, &player->run->run);
    player->lobby->logged_moves += log->count;
    if (!restored) {
        runs_discard(player->run);
    }
    return restored;
}

void runs_launch(live_run *live, int64_t request_id) {
    runs_send_started(live, request_id, false);
    set_going(live);
}

bool runs_may_start(const lobby_request *request) {
    if (player_is_busy(request->player)) {
        request_refuse(request, ERROR_BUSY);
        return false;
    }
    // A request that waited on storage may get here after everything has been suspended.
    if (saving_is_backed_up(request->lobby) || request->lobby->stopping) {
        request_refuse(request, ERROR_UNAVAILABLE);
        return false;
    }
    return request_is_within(request, LIMIT_DISK) && request_is_within(request, LIMIT_STORE);
}

void runs_start_solo(const lobby_request *request, const play_request *play, const solo_context *context) {
    game_run planned;
    if (request_fails(request, solo_plan_run(play, context, &planned)) ||
        request_fails(request, error_invalid(runs_begin(request->player, &planned)))) {
        return;
    }
    runs_launch(request->player->run, request->id);
    room_note_solo_play(request->player);
}

void runs_on_play(lobby_request *request) {
    play_message play;
    request_read_play(request->message, &play, &request->fault);
    if (request_is_malformed(request) || !runs_may_start(request)) {
        return;
    }
    if (solo_wants_day(&play.request)) {
        daily_play(request, &play.request);
        return;
    }
    solo_context context = {.campaign = lobby_campaign(request->lobby, play.request.game),
                            .progress = &request->player->progress};
    context.seed = lobby_next_seed(request->lobby);
    runs_start_solo(request, &play.request, &context);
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
        request_refuse(request, ERROR_NO_RUN);
    }
}

// Whether the move was aimed at what time had made of the game on its player's screen, while here it stood
// still.
static bool outran_stall(const live_run *live, const move_request *move, int64_t now_ms) {
    int64_t change_ms = run_status(&live->run).change_ms;
    return change_ms &&
           move->made_at_ms >= max_i64(change_ms, run_clock_ms(&live->run, now_ms) + CLIENT_LEAD_MAX_MS);
}

error_code runs_move(live_run *live, const move_request *move, int64_t request_id) {
    lobby *self = live->player->lobby;
    int64_t now_ms = lobby_now_ms(self);
    bool after_stall = pause_has_just_woken(self);
    if (after_stall && outran_stall(live, move, now_ms)) {
        return ERROR_STALE;
    }
    if (saving_is_full(self)) {
        return ERROR_UNAVAILABLE;
    }
    int64_t pushed_ms = live->run.pushed_ms;
    // A ping costs as much as a move, so one goes only when the line seems slower than it was measured.
    bool seems_slower = move->made_at_ms >= 0 && run_clock_ms(&live->run, now_ms) - move->made_at_ms >
                                                     move->round_trip_ms + LAG_UNNOTICED_MS;
    make_room_in_log(&live->run.log);
    game_status before = run_status(&live->run);
    json_writer out = lobby_writer(self);
    error_code error = message_moved(&out, request_id, &live->run, move, now_ms);
    if (!error) {
        self->counts.moves++;
        self->logged_moves++;
        // Moves that waited out a stall come all at once, however calmly they were made.
        live->run.pushed_ms = after_stall ? pushed_ms : live->run.pushed_ms;
        client_send(live->player->client, &out);
        if (live->racer) {
            race_note_change(live->racer, &live->run.log.moves[live->run.log.count - 1]);
        }
    } else {
        report_time(live, &before);
    }
    if (seems_slower) {
        client_refresh_round_trip(live->player->client);
    }
    if (run_status(&live->run).over) {
        finish(live, !error);
    } else if (live->run.is_aside) {
        shelf_put(live, NO_REQUEST_ID, NULL);
    } else if (!error) {
        await_move(live);
    }
    return error;
}

void runs_on_move(lobby_request *request) {
    move_request move;
    request_read_move(request->message, &move, &request->fault);
    if (request_is_malformed(request)) {
        return;
    }
    move.round_trip_ms = client_round_trip_ms(request->client);
    live_run *live = request->player->run;
    error_code error = live ? runs_move(live, &move, request->id) : ERROR_NO_RUN;
    if (error == ERROR_NO_RUN) {
        refuse_no_run(request);
    } else if (error == ERROR_BUSY) {
        request_refuse(request, ERROR_RACE_PAUSED);
    } else if (error) {
        live = request->player->run;
        request_refuse(request, live ? run_reason(&live->run, error, move.text) : error);
    }
}

live_run *runs_named_by(lobby_request *request) {
    const char *run_id = json_read_string(request->message, "runId", &request->fault);
    live_run *live = request->player->run;
    if (request_is_malformed(request)) {
        return NULL;
    }
    if (!live) {
        refuse_no_run(request);
    } else if (run_id && !text_equal(run_id, live->run.id)) {
        request_refuse(request, ERROR_EARLIER_GAME);
    } else {
        return live;
    }
    return NULL;
}

void runs_on_resign(lobby_request *request) {
    const char *run_id = json_read_string(request->message, "runId", &request->fault);
    if (run_id && !player_is_busy(request->player)) {
        shelf_take(request->player, run_id);
    }
    live_run *live = runs_named_by(request);
    if (live) {
        runs_stop(live, END_RESIGNED);
        results_owe(request, OWED_OVER);
    }
}

void runs_on_ping(lobby_request *request) {
    const live_run *live = request->player->run;
    int64_t now_ms = lobby_now_ms(request->lobby);
    json_writer out = lobby_message(request->lobby, "pong", request->id);
    json_optional_int_field(&out, "clockMs", live != NULL, live ? run_clock_ms(&live->run, now_ms) : 0);
    json_int_field(&out, "roundTripMs", client_round_trip_ms(request->client));
    client_send(request->client, &out);
    if (live) {
        client_refresh_round_trip(request->client);
    }
}
