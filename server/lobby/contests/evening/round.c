#include "server/lobby/contests/evening/round.h"

#include <stdlib.h>

#include "server/lobby/session/saving.h"

enum {
    REVIEW_GAP_MS = 500,
    LAST_CALL_MS = 15000,
};

extern const lobby_part evening_round_part;

// By id, until they are stored.
static table *rounds_of(const lobby *self) {
    return lobby_state(self, &evening_round_part);
}

static lobby *lobby_of(const evening_round *round) {
    return round->tournament->lobby;
}

static int compare_runners(const void *left, const void *right) {
    const round_runner *a = *(round_runner *const *)left;
    const round_runner *b = *(round_runner *const *)right;
    int order = entrant_is_listed(b->entrant) - entrant_is_listed(a->entrant);
    order = order ? order : placing_compare(&a->round->setup, &a->mark, &b->mark);
    return order ? order : a->entrant->record.arrival < b->entrant->record.arrival ? -1 : 1;
}

void round_order(evening_round *round) {
    if (round->count > 0) {
        qsort(round->runners, round->count, sizeof(round_runner *), compare_runners);
    }
    size_t at = 0;
    for (; at < round->count && entrant_is_listed(round->runners[at]->entrant); at++) {
        round_runner *runner = round->runners[at];
        const round_runner *ahead = at ? round->runners[at - 1] : NULL;
        bool is_tied = ahead && placing_compare(&round->setup, &ahead->mark, &runner->mark) == 0;
        runner->place = is_tied ? ahead->place : (int32_t)at + 1;
        runner->placed_score = runner->mark.status.score;
    }
    round->placed = at;
}

static void choose_boards(evening_round *round) {
    gallery_leader leaders[GALLERY_BOARDS_MAX];
    size_t count = 0;
    for (size_t i = 0; i < round->placed && count < GALLERY_BOARDS_MAX; i++) {
        const round_runner *runner = round->runners[i];
        if (runner->run) {
            leaders[count++] = (gallery_leader){runner->run, runner->entrant->record.player.name};
        }
    }
    if (gallery_choose(round->boards, leaders, count)) {
        round_changed(round);
    }
}

// What a stop has aborted is played again.
static void review_end(evening_round *round) {
    if (round->playing == 0 && !round->is_over && !lobby_of(round)->stopping) {
        round->is_over = true;
        timer_cancel(&lobby_of(round)->timers, &round->last_call);
        round->on_over(round);
    }
}

static void on_review(timer *fired) {
    evening_round *round = CONTAINER_OF(fired, evening_round, review);
    round_order(round);
    choose_boards(round);
    tournament_changed(round->tournament);
    review_end(round);
}

void round_changed(evening_round *round) {
    if (!timer_is_set(&round->review)) {
        lobby_after(lobby_of(round), &round->review, REVIEW_GAP_MS, on_review);
    }
}

void round_cut_short(evening_round *round) {
    for (size_t i = 0; i < round->count; i++) {
        if (round->runners[i]->run) {
            runs_stop(round->runners[i]->run, END_ABANDONED);
        }
    }
    review_end(round);
}

static void on_last_call(timer *fired) {
    round_cut_short(CONTAINER_OF(fired, evening_round, last_call));
}

// A run whose clock is stopped waits for its player to come back after a restart, which has its own limit.
static void review_waiting(round_runner *runner) {
    evening_round *round = runner->round;
    const live_run *live = runner->run;
    bool is_awaited = live && (live->run.paused || (live->player->client && runner->mark.status.ply > 0));
    round->awaited += (size_t)is_awaited - (size_t)runner->is_awaited;
    runner->is_awaited = is_awaited;
    if (round->awaited > 0 || !round->has_finisher || round->playing == 0) {
        timer_cancel(&lobby_of(round)->timers, &round->last_call);
    } else if (!timer_is_set(&round->last_call)) {
        lobby_after(lobby_of(round), &round->last_call, LAST_CALL_MS, on_last_call);
    }
}

void round_review_presence(round_runner *runner) {
    if (runner->run && runner->run->run.paused && runner->run->player->client) {
        runs_unpause(runner->run);
    }
    review_waiting(runner);
}

static race_mark mark_of(const live_run *live) {
    return (race_mark){run_status(&live->run), live->run.end_ms, placing_forfeits(live)};
}

static void on_changed(void *context, const timed_move *move) {
    round_runner *runner = context;
    runner->mark = mark_of(runner->run);
    gallery_report(runner->round->boards, runner->run, move);
    round_changed(runner->round);
}

static void on_awaits_move(void *context) {
    review_waiting(context);
}

static void on_finished(void *context) {
    round_runner *runner = context;
    evening_round *round = runner->round;
    runner->run = NULL;
    runner->entrant->record.playing = false;
    round->playing--;
    round->has_finisher |= runner->mark.status.ply > 0;
    review_waiting(runner);
    review_end(round);
}

// Nobody's run touches another's, so each clock stops and goes on by itself.
static void on_pause(void *context) {
    round_runner *runner = context;
    runs_pause(runner->run);
    review_waiting(runner);
}

static void on_unpause(void *context) {
    runs_unpause(((round_runner *)context)->run);
}

static void write_started(json_writer *out, const void *context) {
    const evening_round *round = ((const round_runner *)context)->round;
    json_string_field(out, FIELD(tournamentCode), round->tournament->record.code);
    json_int_field(out, FIELD(round), round->tournament->record.round + 1);
    json_bool_field(out, FIELD(byTime), placing_is_by_time(&round->setup));
}

static payer *payer_of(const void *context) {
    return ((const round_runner *)context)->run->player->payer;
}

static const run_observer OBSERVER = {
    .changed = on_changed,
    .awaits_move = on_awaits_move,
    .finished = on_finished,
    .pause = on_pause,
    .unpause = on_unpause,
    .write_started = write_started,
    .payer = payer_of,
};

static void send_to_watchers(void *context, const json_writer *closed) {
    tournament_send_to_watchers(context, closed);
}

evening_round *round_create(tournament *self, const char *id, const run_setup *setup, int64_t limit_ms,
                            void (*on_over)(evening_round *round)) {
    evening_round *round = system_allocate(sizeof *round);
    text_copy(round->id, sizeof round->id, id);
    round->tournament = self;
    round->on_over = on_over;
    round->setup = *setup;
    round->started_ms = lobby_now_ms(self->lobby);
    round->limit_ms = limit_ms;
    round->boards =
        gallery_open(self->lobby, &round->setup, (watcher_relay){.send = send_to_watchers, .context = self});
    table_put(rounds_of(self->lobby), round->id, round);
    return round;
}

round_runner *round_add(evening_round *round, tournament_entrant *entrant, live_run *live) {
    round_runner *runner = system_allocate(sizeof *runner);
    *runner = (round_runner){.round = round, .entrant = entrant, .run = live, .place = 1};
    round->runners = system_grow(round->runners, round->count, &round->capacity, sizeof(round_runner *));
    round->runners[round->count++] = runner;
    saving_stake(lobby_of(round), 1, STAKE_RUNNER);
    entrant->contest = runner;
    entrant->record.playing = live;
    if (live) {
        round->playing++;
        runner->mark = mark_of(live);
        text_copy(runner->run_id, sizeof runner->run_id, live->run.id);
        runs_join(live, (run_company){&OBSERVER, runner, round->id, round->limit_ms});
        review_waiting(runner);
    }
    return runner;
}

// Nobody asks for a round's run, so they are let go somewhat further than a request would be.
bool round_can_take(const tournament_entrant *entrant) {
    return entrant_is_free(entrant) && !payer_wait_ms(entrant->player->payer, LIMIT_DISK, BUDGET_OVERDRAWN);
}

void round_launch(evening_round *round, const game_run *planned) {
    tournament *self = round->tournament;
    tournament_call_in(self);
    for (size_t i = 0; i < self->total; i++) {
        tournament_entrant *entrant = entrant_of(self->rows[i]);
        if (round_can_take(entrant)) {
            payer *outer = lobby_work_for(self->lobby, entrant->player->payer);
            runs_begin(entrant->player, planned);
            runs_launch(round_add(round, entrant, entrant->player->run)->run, NO_REQUEST_ID);
            lobby_worked(self->lobby, outer);
        } else if (entrant_is_free(entrant)) {
            const lobby_player *player = entrant->player;
            client_refuse(player->client, NO_REQUEST_ID, payer_excess(player->payer, LIMIT_DISK));
        }
    }
    round_order(round);
    choose_boards(round);
}

void round_describe(const evening_round *round, tournament_view *view) {
    int64_t now_ms = lobby_now_ms(lobby_of(round));
    int64_t end_ms = round->started_ms + round->limit_ms;
    view->has_next = !round->is_over;
    view->next_in_ms = max_i64(
        0, (timer_is_set(&round->last_call) ? min_i64(end_ms, round->last_call.due) : end_ms) - now_ms);
    view->live.is_on = true;
    view->live.playing = (int64_t)round->playing;
    view->live.finished = (int64_t)(round->count - round->playing);
    for (size_t i = 0; i < round->placed && view->live.leader_count < LIVE_LEADERS_MAX; i++) {
        const round_runner *runner = round->runners[i];
        if (entrant_is_listed(runner->entrant)) {
            view->live.leaders[view->live.leader_count++] =
                (struct live_leader){&runner->entrant->record.player, runner->placed_score, !runner->run};
        }
    }
}

void round_free(evening_round *round) {
    lobby *self = lobby_of(round);
    gallery_free(round->boards);
    for (size_t i = 0; i < round->count; i++) {
        round_runner *runner = round->runners[i];
        if (runner->run) {
            runs_discard(runner->run);
        }
        runner->entrant->contest = NULL;
        runner->entrant->record.playing = false;
        free(runner);
    }
    saving_stake(self, -(int64_t)round->count, STAKE_RUNNER);
    timer_cancel(&self->timers, &round->review);
    timer_cancel(&self->timers, &round->last_call);
    table_remove(rounds_of(self), round->id);
    free(round->runners);
    free(round->dealt);
    free(round);
}

static bool keeps_secret(const lobby *self, const char *race_id, const game_def *game, int64_t day) {
    (void)game;
    (void)day;
    return race_id[0] && table_get(rounds_of(self), race_id);
}

static void close_rounds(lobby *self) {
    table_free(rounds_of(self));
}

const lobby_part evening_round_part = {
    .state_size = sizeof(table), .keeps_secret = keeps_secret, .close = close_rounds};
