#include "server/lobby/play/runs.h"

#include <stdlib.h>
#include <string.h>

#include "common/engine/calendar.h"
#include "common/engine/snapshot.h"
#include "common/protocol/commitment.h"
#include "server/lobby/play/progression.h"
#include "server/lobby/play/put_off.h"
#include "server/lobby/play/results.h"
#include "server/lobby/play/shelf.h"
#include "server/lobby/session/codes.h"
#include "server/lobby/session/saving.h"

enum {
    FIRST_LOG_CAPACITY = 32,
    LAG_UNNOTICED_MS = 20,
    CLOCKS_ROUNDING_MS = 2,
    CLIENT_LEAD_MAX_MS = 2 * PUSH_FREE_MS,
    UPDATE_GAP_MIN_MS = 100, // A player's own rules may change the game every millisecond.
    COMPANY_WAITS_MAX_MS = 60 * 1000,
};

static payer *payer_of(const live_run *live) {
    return live->company.observer ? live->company.observer->payer(live->company.context)
                                  : live->player->payer;
}

static void report_change(const live_run *live, const timed_move *move) {
    if (live->company.observer) {
        live->company.observer->changed(live->company.context, move);
    }
}

static void free_run(live_run *live) {
    lobby *self = live->player->lobby;
    timer_cancel(&self->timers, &live->deadline);
    timer_cancel(&self->timers, &live->absence);
    self->counts.runs--;
    saving_stake(self, -1, STAKE_RUN + (int64_t)live->run.log.count * STAKE_MOVE);
    live->run.setup.game->destroy(live->state);
    free(live->run.log.moves);
    free(live->board);
    free(live->notes);
    free(live);
}

static void unlist(live_run *live) {
    live->player->run = NULL;
    EACH_PART (part, live->player->lobby) {
        if (part->solo_policy) {
            part->solo_policy->ended(live);
        }
    }
}

void runs_discard(live_run *live) {
    unlist(live);
    free_run(live);
}

void runs_keep_notes(live_run *live, const char *notes) {
    if (notes) {
        free(live->notes);
        live->notes = system_copy_text(notes);
    }
}

static void shelve(live_run *live, int64_t request_id) {
    shelf_put(live->player, &live->run, request_id, live->notes);
    runs_discard(live);
}

void runs_put_aside(live_run *live, int64_t request_id) {
    run_put_aside(&live->run, run_clock_ms(&live->run, lobby_now_ms(live->player->lobby)));
    shelve(live, request_id);
}

// `by_move` is whether a move ended it, of which its observer has heard already.
static void finish(live_run *live, bool by_move) {
    lobby *self = live->player->lobby;
    payer *outer = lobby_work_for(self, payer_of(live));
    unlist(live);
    // The events go first, so that they are on disk by the time the result is.
    progression_observe(live->player, &live->run);
    progression_flush(self);
    results_record(live->player, &live->run, live->company.race_id ? live->company.race_id : "");
    if (!by_move) {
        report_change(live, NULL);
    }
    if (live->company.observer) {
        live->company.observer->finished(live->company.context);
    }
    free_run(live);
    lobby_worked(self, outer);
}

move_log runs_take_log(live_run *live) {
    move_log log = live->run.log;
    live->run.log = (move_log){0};
    return log;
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
    if (!status.over) {
        report_change(live, NULL);
    }
}

void runs_stop(live_run *live, end_reason reason) {
    run_stop(&live->run, reason, lobby_now_ms(live->player->lobby));
    finish(live, false);
}

static int64_t cut_off_ms(const live_run *live) {
    return live->company.cut_off_ms ? live->run.origin_ms + live->company.cut_off_ms : INT64_MAX;
}

static void on_deadline(timer *fired);

// Sees that the run's timer will not be late. One that is early costs only a look.
static void watch_deadline(live_run *live, int64_t earliest_ms) {
    int64_t event_ms = run_due_ms(&live->run, client_round_trip_ms(live->player->client));
    int64_t due_ms = min_i64(max_i64(event_ms, earliest_ms), cut_off_ms(live));
    if (!timer_is_set(&live->deadline) || due_ms < live->deadline.due) {
        timer_set(&live->player->lobby->timers, &live->deadline, due_ms, on_deadline);
    }
}

static void on_deadline(timer *fired) {
    live_run *live = CONTAINER_OF(fired, live_run, deadline);
    lobby *self = live->player->lobby;
    payer *who = payer_of(live);
    payer *outer = lobby_work_for(self, who);
    int64_t now_ms = lobby_now_ms(self);
    game_status before = run_status(&live->run);
    bool changed = run_catch_up(&live->run, now_ms, client_round_trip_ms(live->player->client));
    report_time(live, &before);
    if (run_status(&live->run).over) {
        finish(live, false);
    } else if (live->run.is_aside) {
        shelve(live, NO_REQUEST_ID);
    } else if (now_ms >= cut_off_ms(live)) {
        runs_stop(live, END_ABANDONED);
    } else {
        progression_observe(live->player, &live->run);
        int64_t gap_ms = max_i64(UPDATE_GAP_MIN_MS, payer_delay_ms(who, LIMIT_LOOP));
        watch_deadline(live, changed ? now_ms + gap_ms : INT64_MIN);
    }
    lobby_worked(self, outer);
}

static void on_away_too_long(timer *fired) {
    live_run *live = CONTAINER_OF(fired, live_run, absence);
    if (live->company.observer) {
        runs_stop(live, END_ABANDONED);
        return;
    }
    lobby *self = live->player->lobby;
    payer *outer = lobby_work_for(self, live->player->payer);
    run_put_aside(&live->run, run_clock_ms(&live->run, lobby_now_ms(self)) - run_away_max_ms(&live->run));
    shelve(live, NO_REQUEST_ID);
    lobby_worked(self, outer);
}

// With its player away, a run that can be is put aside, and one with no clock that others wait for ends.
// Any other goes on until its deadline.
static void review_absence(live_run *live) {
    lobby *self = live->player->lobby;
    bool holds_up_others =
        live->company.observer && !live->player->record.house && run_status(&live->run).deadline_ms < 0;
    if (live->player->client || live->run.paused || !(holds_up_others || live->run.pausable)) {
        timer_cancel(&self->timers, &live->absence);
    } else if (!timer_is_set(&live->absence)) {
        int64_t wait_ms = holds_up_others ? COMPANY_WAITS_MAX_MS : run_away_max_ms(&live->run);
        lobby_after(self, &live->absence, wait_ms, on_away_too_long);
    }
}

static void await_move(live_run *live) {
    progression_observe(live->player, &live->run);
    watch_deadline(live, INT64_MIN);
    if (live->company.observer) {
        live->company.observer->awaits_move(live->company.context);
    }
}

static void set_going(live_run *live) {
    review_absence(live);
    await_move(live);
    client_refresh_round_trip(live->player->client);
}

void runs_pause(live_run *live) {
    lobby *self = live->player->lobby;
    timer_cancel(&self->timers, &live->deadline);
    run_pause(&live->run, run_clock_ms(&live->run, lobby_now_ms(self)));
    review_absence(live);
}

void runs_unpause(live_run *live) {
    run_unpause(&live->run, lobby_now_ms(live->player->lobby));
    set_going(live);
}

static void send_started(const live_run *live, int64_t request_id, bool resumed) {
    lobby *self = live->player->lobby;
    json_writer out = lobby_writer(self);
    message_started(&out, request_id, &live->run, lobby_now_ms(self), resumed);
    if (live->notes) {
        json_string_field(&out, FIELD(notes), live->notes);
    }
    if (live->company.observer) {
        live->company.observer->write_started(&out, live->company.context);
    }
    if (live->company.cut_off_ms && run_status(&live->run).deadline_ms < 0) {
        json_int_field(&out, FIELD(cutOffMs), live->company.cut_off_ms);
    }
    client_send(live->player->client, &out);
}

static int64_t wall_lead_ms(const lobby *self, int64_t now_ms) {
    return lobby_unix_ms(self) - now_ms;
}

const char *runs_begin(lobby_player *player, const game_run *planned) {
    live_run *live = system_allocate(sizeof *live + planned->setup.game->state_size);
    live->player = player;
    player->lobby->counts.runs++;
    saving_stake(player->lobby, 1, STAKE_RUN);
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
    live->wall_lead_ms = wall_lead_ms(player->lobby, live->run.origin_ms);
    if (fault) {
        free_run(live);
        return fault;
    }
    player->run = live;
    player->lobby->counts.games += !player->record.house;
    EACH_PART (part, player->lobby) {
        if (part->solo_policy) {
            part->solo_policy->began(live);
        }
    }
    player_forget_news(player);
    return NULL;
}

bool runs_restore(lobby_player *player, const game_def *game, const char *snapshot, const void *dealt) {
    game_run planned;
    given_board board;
    if (!solo_plan_again(snapshot, game, lobby_campaign(player->lobby, game), &planned, &board)) {
        return false;
    }
    planned.state = (void *)dealt;
    if (runs_begin(player, &planned)) {
        return false;
    }
    runs_keep_notes(player->run, snapshot_notes(snapshot, (char[NOTES_SIZE]){0}));
    move_log *log = &player->run->run.log;
    log->capacity = snapshot_move_count(snapshot);
    log->moves = system_allocate(log->capacity * sizeof *log->moves);
    bool restored = snapshot_read_progress(snapshot, &player->run->run);
    saving_stake(player->lobby, log->count, STAKE_MOVE);
    if (!restored) {
        runs_discard(player->run);
    }
    return restored;
}

void runs_join(live_run *live, run_company company) {
    live->company = company;
    live->run.pausable = false;
}

void runs_launch(live_run *live, int64_t request_id) {
    send_started(live, request_id, false);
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

static void start_solo(lobby_request *request, const game_run *planned) {
    // A day that has ended during the deal may have given out its seed.
    if (planned->state && planned->day && planned->day != calendar_day(lobby_unix_ms(request->lobby))) {
        request_refuse(request, ERROR_UNAVAILABLE);
    } else if (runs_may_start(request) &&
               !request_fails(request, error_invalid(runs_begin(request->player, planned)))) {
        runs_launch(request->player->run, request->id);
        player_announce(request->player, PLAYER_PLAYS_ALONE);
    }
}

void runs_start_solo(const lobby_request *request, const play_request *play, const solo_context *context) {
    game_run planned;
    if (!request_fails(request, solo_plan_run(play, context, &planned))) {
        put_off_to_deal(request, &planned, start_solo);
    }
}

static void make_room_in_log(move_log *log) {
    if (log->count + LOG_ROOM_MIN > log->capacity) {
        log->capacity = (uint32_t)max_i64(2 * (int64_t)log->capacity, FIRST_LOG_CAPACITY);
        log->moves = system_reallocate(log->moves, log->capacity * sizeof *log->moves);
    }
}

// Whether the move was aimed at what time had made of the game on its player's screen, while here it stood
// still.
static bool outran_stall(const live_run *live, const move_request *move, int64_t now_ms) {
    int64_t change_ms = run_status(&live->run).change_ms;
    return change_ms &&
           move->made_at_ms >= max_i64(change_ms, run_clock_ms(&live->run, now_ms) + CLIENT_LEAD_MAX_MS);
}

// A player plays on while the server stands still, however briefly, so that time counts for their pace.
// Returns by how much their next move may be early for it.
static int64_t credit_stalls(live_run *live, int64_t now_ms) {
    int64_t stalled_ms = wall_lead_ms(live->player->lobby, now_ms) - live->wall_lead_ms;
    live->wall_lead_ms += stalled_ms;
    stalled_ms = stalled_ms > CLOCKS_ROUNDING_MS ? stalled_ms : 0;
    live->run.unclocked_ms += stalled_ms;
    // Moves that waited out a long stall come all at once, however calmly they were made.
    return lobby_has_just_woken(live->player->lobby) ? RUN_CLOCK_MAX_MS : stalled_ms;
}

int64_t runs_hold_move(live_run *live) {
    int64_t now_ms = lobby_now_ms(live->player->lobby);
    int64_t hold_ms = run_hold_ms(&live->run, now_ms);
    if (hold_ms > 0) {
        run_count_early(&live->run, hold_ms - credit_stalls(live, now_ms));
    }
    return hold_ms;
}

error_code runs_move(live_run *live, const move_request *move, int64_t request_id) {
    lobby *self = live->player->lobby;
    int64_t now_ms = lobby_now_ms(self);
    if (lobby_has_just_woken(self) && outran_stall(live, move, now_ms)) {
        return ERROR_STALE;
    }
    if (saving_is_full(self)) {
        return ERROR_UNAVAILABLE;
    }
    int64_t excused_ms = credit_stalls(live, now_ms);
    int64_t pushed_ms = live->run.pushed_ms;
    // A ping costs as much as a move, so one goes only when the line seems slower than it was measured.
    bool seems_slower = move->made_at_ms >= 0 && run_clock_ms(&live->run, now_ms) - move->made_at_ms >
                                                     move->round_trip_ms + LAG_UNNOTICED_MS;
    make_room_in_log(&live->run.log);
    uint32_t logged = live->run.log.count;
    game_status before = run_status(&live->run);
    json_writer out = lobby_writer(self);
    error_code error = message_moved(&out, request_id, &live->run, move, now_ms);
    if (!error) {
        self->counts.moves++;
        saving_stake(self, live->run.log.count - logged, STAKE_MOVE);
        live->run.pushed_ms = max_i64(pushed_ms, live->run.pushed_ms - excused_ms);
        client_send(live->player->client, &out);
        report_change(live, &live->run.log.moves[logged]);
    } else {
        report_time(live, &before);
    }
    if (seems_slower) {
        client_refresh_round_trip(live->player->client);
    }
    if (run_status(&live->run).over) {
        finish(live, !error);
    } else if (live->run.is_aside) {
        shelve(live, NO_REQUEST_ID);
    } else if (!error) {
        await_move(live);
    }
    return error;
}

void runs_receive(live_run *live, timed_move arrival) {
    make_room_in_log(&live->run.log);
    bool is_logged = run_receive(&live->run, arrival);
    runs_send_update(live);
    if (is_logged) {
        saving_stake(live->player->lobby, 1, STAKE_MOVE);
        report_change(live, &live->run.log.moves[live->run.log.count - 1]);
    }
    if (run_status(&live->run).over) {
        finish(live, is_logged);
    } else if (!live->run.paused) {
        watch_deadline(live, INT64_MIN);
    }
}

static void on_presence(lobby_player *player) {
    if (player->run) {
        review_absence(player->run);
    }
}

static void on_welcomed(lobby_player *player) {
    if (player->run) {
        send_started(player->run, NO_REQUEST_ID, true);
    }
}

static void abort_run(lobby_player *player) {
    if (player->run) {
        runs_stop(player->run, END_ABORTED);
    }
}

static player_claim claim(const lobby_player *player) {
    if (player->run || player->unannounced) {
        return CLAIM_BUSY;
    }
    return player->unsaved_shelvings ? CLAIM_KEPT : CLAIM_NONE;
}

static void write_welcome(json_writer *out, const lobby_player *player) {
    shelf_write_field(out, player);
    json_string_field(out, FIELD(runId), player->run ? player->run->run.id : NULL);
}

const lobby_part runs_part = {
    .on =
        {
            [PLAYER_ARRIVED] = on_presence,
            [PLAYER_WELCOMED] = on_welcomed,
            [PLAYER_DETACHED] = on_presence,
            [PLAYER_ABORTS] = abort_run,
        },
    .claim = claim,
    .write_welcome = write_welcome,
};
