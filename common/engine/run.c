#include "common/engine/run.h"

#include "common/engine/fields.h"
#include "common/engine/rules.h"

const char *run_deal(const run_setup *setup, void *state) {
    const char *fault = rules_fault(setup->game, &setup->rules);
    if (fault) {
        return fault;
    }
    setup->game->init(state, &setup->rules, setup->level);
    return setup->game->start(state, &setup->seed, setup->board);
}

const char *run_start(game_run *run, int64_t now_ms) {
    run->log.count = 0;
    run->origin_ms = now_ms;
    run->end_ms = run->latest_ms = run->pushed_ms = run->given_back_ms = run->unclocked_ms = 0;
    run->outpaced = false;
    return run_deal(&run->setup, run->state);
}

void run_pause(game_run *run, int64_t clock_ms) {
    run->paused = true;
    run->origin_ms = -clock_ms;
}

void run_unpause(game_run *run, int64_t now_ms) {
    run->origin_ms = now_ms - run_clock_ms(run, now_ms);
    run->paused = false;
}

bool run_counts_time(const game_run *run) {
    return run->setup.game->is_timed || run_status(run).deadline_ms >= 0;
}

void run_put_aside(game_run *run, int64_t clock_ms) {
    game_status status = run_status(run);
    int64_t changed_ms = status.change_ms ? status.ready_ms : 0;
    run->taken_up_ms = max_i64(max_i64(clock_ms, changed_ms), max_i64(run->end_ms, run->taken_up_ms));
    run_pause(run, run->taken_up_ms);
    run->is_aside = run->was_aside = true;
    if (run->ranked && run_counts_time(run)) {
        run->ranked = false;
        run->gave_up_rank = true;
    }
}

int64_t run_away_max_ms(const game_run *run) {
    game_status status = run_status(run);
    return status.deadline_ms >= 0 || status.change_ms ? RUN_AWAY_HURRIED_MS : RUN_AWAY_CALM_MS;
}

// When the run ends if no move comes.
static int64_t expiry_ms(const game_run *run, const game_status *status) {
    return status->deadline_ms >= 0 ? status->deadline_ms
                                    : max_i64(run->end_ms, run->taken_up_ms) + RUN_IDLE_MAX_MS;
}

static int64_t lag_allowance_ms(const game_run *run, int64_t round_trip_ms) {
    return min_i64(min_i64(round_trip_ms, LAG_PER_MOVE_MAX_MS), LAG_PER_RUN_MAX_MS - run->given_back_ms);
}

static void expire(game_run *run, const game_status *status) {
    run->end_ms = expiry_ms(run, status);
    run->setup.game->advance(run->state, run->end_ms);
    if (!run_status(run).over) {
        run->setup.game->stop(run->state, END_ABANDONED);
    }
}

// When time alone next changes or ends the run.
static int64_t next_event_ms(const game_run *run, const game_status *status) {
    return status->change_ms ? min_i64(status->change_ms, expiry_ms(run, status)) : expiry_ms(run, status);
}

// One change at a time, so that an end is dated exactly. Keeps `status` current, and says whether it changed.
static bool pass_time(game_run *run, game_status *status, int64_t clock_ms) {
    bool changed = false;
    for (; !status->over && next_event_ms(run, status) <= clock_ms; changed = true) {
        int64_t event_ms = next_event_ms(run, status);
        if (event_ms == expiry_ms(run, status) && status->deadline_ms < 0 && run->pausable) {
            run_put_aside(run, 0);
            return changed;
        }
        if (event_ms == expiry_ms(run, status)) {
            expire(run, status);
        } else {
            run->setup.game->advance(run->state, event_ms);
        }
        *status = run_status(run);
        ENGINE_ASSERT(status->over || next_event_ms(run, status) > event_ms);
        run->end_ms = status->over ? event_ms : run->end_ms;
        run->latest_ms = event_ms;
    }
    return changed;
}

// A battle's log stays in order of time.
static int64_t earliest_move_ms(const game_run *run, const game_status *status) {
    return run_is_battle(run) ? max_i64(status->ready_ms, run->latest_ms) : status->ready_ms;
}

static int64_t backdating_ms(const game_run *run, const game_status *status, const move_request *request,
                             int64_t clock_ms) {
    if (request->made_at_ms < 0) {
        return 0;
    }
    int64_t claimed_ms = clock_ms - max_i64(request->made_at_ms, earliest_move_ms(run, status));
    return max_i64(0, min_i64(claimed_ms, lag_allowance_ms(run, request->round_trip_ms)));
}

static bool is_stale(const game_run *run, const game_status *status, const move_request *request) {
    return (request->run_id && !text_equal(request->run_id, run->id)) ||
           (request->ply >= 0 && request->ply != status->ply);
}

static const game_tutorial *tutorial_of(const game_run *run) {
    return run->setup.mode->kind == MODE_TUTORIAL ? game_tutorial_of(run->setup.mode) : NULL;
}

static bool is_allowed(const game_run *run, const char *text) {
    const game_tutorial *tutorial = tutorial_of(run);
    size_t ply = tutorial ? (size_t)run_status(run).ply : 0;
    return !tutorial || (ply < tutorial->step_count && text_equal(text, tutorial->steps[ply].move));
}

bool run_receive(game_run *run, timed_move arrival) {
    game_status status = run_status(run);
    arrival.at_ms = max_i64(arrival.at_ms, run->latest_ms);
    pass_time(run, &status, arrival.at_ms);
    if (status.over) {
        return false;
    }
    bool is_taken = run->setup.game->battle->receive(run->state, arrival.text, arrival.at_ms);
    ENGINE_ASSERT(is_taken && run->log.count < run->log.capacity);
    run->log.moves[run->log.count++] = arrival;
    run->latest_ms = arrival.at_ms;
    run->end_ms = run_status(run).over ? arrival.at_ms : run->end_ms;
    return true;
}

timed_move run_sent(const game_run *run) {
    timed_move arrival = {.at_ms = run->end_ms};
    run->setup.game->battle->send(run->state, arrival.text);
    return arrival;
}

static void play_lesson_rival(game_run *run) {
    const game_tutorial *lesson = tutorial_of(run);
    const char *text = lesson ? lesson->arrivals[run_status(run).ply - 1] : NULL;
    timed_move arrival = {.at_ms = run->end_ms};
    if (text && text_copy(arrival.text, sizeof arrival.text, text)) {
        run_receive(run, arrival);
    }
}

static error_code play(game_run *run, const char *text, int64_t at_ms, json_writer *out) {
    ENGINE_ASSERT(run->log.count < run->log.capacity);
    timed_move *move = &run->log.moves[run->log.count];
    if (!text_copy(move->text, sizeof move->text, text) || !is_allowed(run, text)) {
        return ERROR_BAD_MOVE;
    }
    json_string_field(out, FIELD(move), text);
    json_int_field(out, FIELD(atMs), at_ms);
    error_code error = run->setup.game->move(run->state, text, at_ms, out);
    if (!error) {
        move->at_ms = at_ms;
        run->log.count++;
        run->end_ms = run->latest_ms = at_ms;
        play_lesson_rival(run);
    }
    return error;
}

int64_t run_hold_ms(const game_run *run, int64_t now_ms) {
    if (!run_is_battle(run) || run->paused) {
        return 0;
    }
    game_status status = run_status(run);
    return max_i64(0, min_i64(status.ready_ms, expiry_ms(run, &status)) - run_clock_ms(run, now_ms));
}

void run_count_early(game_run *run, int64_t early_ms) {
    run->pushed_ms += max_i64(0, early_ms - PUSH_FREE_MS);
}

// From the run's start, so that moves which a network has bunched up have the time that they waited.
static void judge_pace(game_run *run, int64_t now_ms) {
    const game_def *game = run->setup.game;
    int64_t lead_ms =
        game->least_ms ? game->least_ms(run->state) - (run_clock_ms(run, now_ms) + run->unclocked_ms) : 0;
    run->outpaced |= lead_ms > 0 && (lead_ms > PACE_SLACK_MS || run_status(run).over == END_WON);
}

error_code run_move(game_run *run, const move_request *request, int64_t now_ms, json_writer *out) {
    game_status status = run_status(run);
    if (status.over || run->paused) {
        return status.over ? ERROR_NO_RUN : ERROR_BUSY;
    }
    int64_t back_ms = backdating_ms(run, &status, request, run_clock_ms(run, now_ms));
    int64_t clock_ms = run_clock_ms(run, now_ms) - back_ms;
    // An early move is dated when the game is ready, and its time may be up by then.
    pass_time(run, &status, max_i64(clock_ms, status.ready_ms));
    if (status.over || run->is_aside) {
        return ERROR_NO_RUN;
    }
    if (is_stale(run, &status, request)) {
        return ERROR_STALE;
    }
    int64_t at_ms = max_i64(clock_ms, earliest_move_ms(run, &status));
    error_code error = play(run, request->text, at_ms, out);
    if (error) {
        return error;
    }
    if (!run_is_battle(run)) {
        run->origin_ms = now_ms - at_ms;
        run->given_back_ms += back_ms;
        run->unclocked_ms += back_ms - (at_ms - clock_ms);
        run_count_early(run, at_ms - clock_ms);
    }
    judge_pace(run, now_ms);
    json_int_field(out, FIELD(clockMs), run_clock_ms(run, now_ms));
    json_key(out, FIELD(state));
    run->setup.game->write_state(run->state, false, out);
    return ERROR_NONE;
}

error_code run_reason(const game_run *run, error_code error, const char *move) {
    if (error != ERROR_BAD_MOVE) {
        return error;
    }
    if (!is_allowed(run, move)) {
        return ERROR_TUTORIAL_MOVE;
    }
    return run->setup.game->explain ? run->setup.game->explain(run->state, move) : error;
}

static int64_t patience_ms(const game_run *run, int64_t round_trip_ms) {
    return min_i64(lag_allowance_ms(run, round_trip_ms), LAG_AT_DEADLINE_MAX_MS);
}

int64_t run_due_ms(const game_run *run, int64_t round_trip_ms) {
    game_status status = run_status(run);
    return run->origin_ms + next_event_ms(run, &status) + patience_ms(run, round_trip_ms);
}

bool run_catch_up(game_run *run, int64_t now_ms, int64_t round_trip_ms) {
    game_status status = run_status(run);
    return pass_time(run, &status, run_clock_ms(run, now_ms) - patience_ms(run, round_trip_ms));
}

void run_stop(game_run *run, end_reason reason, int64_t now_ms) {
    run_catch_up(run, now_ms, 0);
    if (!run_status(run).over) {
        run->end_ms = run_clock_ms(run, now_ms);
        run->setup.game->stop(run->state, reason);
    }
}

int32_t run_stars(const game_run *run) {
    return run->setup.level && run_status(run).over == END_WON ? run->setup.game->stars(run->state) : 0;
}

bool run_was_hurried(const game_run *run) {
    return run->outpaced || run->pushed_ms > PUSH_HUMAN_MAX_MS;
}
