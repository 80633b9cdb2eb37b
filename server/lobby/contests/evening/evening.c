// The format `rounds`: a countdown, a round and a break, as often as its host wants.
#include "server/lobby/contests/evening/points.h"
#include "server/lobby/contests/evening/saved_round.h"
#include "server/lobby/play/deal.h"
#include "server/lobby/rooms/room.h"
#include "server/lobby/session/codes.h"
#include "server/lobby/session/saving.h"
#include "server/lobby/session/test_mode.h"

enum {
    ROUND_MINUTES_DEFAULT = 10,
    BREAK_MS = 20000,
};

typedef struct evening {
    tournament *tournament;
    bool is_counting_down; // Until the deal is done.
    timer next;            // The end of a countdown or a break.
    pending_deal *deal;
    evening_round *round;
} evening;

static evening *evening_of(tournament *self) {
    evening *state = self->contest;
    state->tournament = self;
    return state;
}

static error_code start(tournament *self);

static bool has_played_all(const tournament *self) {
    return self->record.round >= self->record.rounds;
}

static void on_break_ended(timer *fired) {
    evening *state = CONTAINER_OF(fired, evening, next);
    tournament *self = state->tournament;
    if (has_played_all(self)) {
        tournament_finish(self);
    } else if (start(self)) {
        lobby_after(self->lobby, &state->next, BREAK_MS, on_break_ended);
        tournament_changed(self);
    }
}

// Decides whether a break ends by itself.
static void review_break(tournament *self) {
    evening *state = evening_of(self);
    if (state->round || state->is_counting_down) {
        return;
    }
    if (has_played_all(self)) {
        lobby_after(self->lobby, &state->next, 0, on_break_ended);
    } else if (!self->record.is_auto) {
        timer_cancel(&self->lobby->timers, &state->next);
    } else if (!timer_is_set(&state->next)) {
        lobby_after(self->lobby, &state->next, BREAK_MS, on_break_ended);
    }
}

// Of whatever is under way, with no result.
static void let_go(tournament *self) {
    evening *state = evening_of(self);
    timer_cancel(&self->lobby->timers, &state->next);
    deal_cancel(&state->deal);
    state->is_counting_down = false;
    if (state->round) {
        round_free(state->round);
        state->round = NULL;
    }
}

static void go_to_break(tournament *self) {
    let_go(self);
    if (self->is_ending || has_played_all(self)) {
        tournament_finish(self);
    } else {
        review_break(self);
        tournament_tell(self);
    }
}

static void on_round_over(evening_round *round) {
    tournament *self = round->tournament;
    self->is_ending |= self->record.round + 1 >= self->record.rounds;
    points_record(round, self->is_ending, go_to_break);
}

// One who is practising alone hears of the countdown, and can stop before it ends.
static bool may_answer_countdown(const tournament_entrant *entrant) {
    const lobby_player *player = entrant->player;
    return round_can_take(entrant) || (entrant_is_in(entrant) && entrant->is_following && player &&
                                       player->run && !player->run->company.observer);
}

static bool has_anyone(const tournament *self, bool (*is_wanted)(const tournament_entrant *entrant)) {
    for (size_t i = 0; i < self->total; i++) {
        if (is_wanted(entrant_of(self->rows[i]))) {
            return true;
        }
    }
    return false;
}

static void on_dealt(void *context, const run_setup *setup, void *dealt) {
    evening *state = context;
    tournament *self = state->tournament;
    if (!dealt || !has_anyone(self, round_can_take) || self->lobby->stopping) {
        go_to_break(self);
        return;
    }
    game_run planned;
    tournament_plan(self->lobby, &self->record, self->record.round + 1, &planned);
    planned.setup = *setup;
    planned.state = dealt;
    char id[ID_SIZE];
    code_generate(self->lobby, id, sizeof id);
    state->is_counting_down = false;
    state->round = round_create(self, id, setup, self->record.minutes * MINUTE_MS, on_round_over);
    round_launch(state->round, &planned);
    tournament_tell(self);
}

static void on_countdown_ended(timer *fired) {
    evening *state = CONTAINER_OF(fired, evening, next);
    tournament *self = state->tournament;
    game_run planned;
    tournament_plan(self->lobby, &self->record, self->record.round + 1, &planned);
    planned.setup.seed = lobby_next_seed(self->lobby);
    payer *outer = lobby_work_for(self->lobby, self->payer);
    deal_start(self->lobby, &planned.setup, &state->deal, on_dealt, state);
    lobby_worked(self->lobby, outer);
}

static int64_t next_in_ms(const evening *state) {
    return timer_is_set(&state->next) ? max_i64(0, state->next.due - lobby_now_ms(state->tournament->lobby))
                                      : 0;
}

static json_writer write_countdown(const evening *state) {
    json_writer out = lobby_message(state->tournament->lobby, "countdown", NO_REQUEST_ID);
    json_int_field(&out, FIELD(inMs), next_in_ms(state));
    json_close(&out, '}');
    return out;
}

static void send_countdown(tournament *self) {
    json_writer out = write_countdown(evening_of(self));
    for (size_t i = 0; i < self->total; i++) {
        const tournament_entrant *entrant = entrant_of(self->rows[i]);
        if (round_can_take(entrant)) {
            client_send_closed(entrant->player->client, &out);
        }
    }
}

static error_code why_no_round(tournament *self) {
    const evening *state = evening_of(self);
    game_run planned;
    if (state->round || state->is_counting_down) {
        return ERROR_ROUND_NOT_OVER;
    }
    if (has_played_all(self)) {
        return ERROR_TOURNAMENT_OVER;
    }
    if (!has_anyone(self, may_answer_countdown)) {
        return ERROR_NOBODY_ENTERED;
    }
    // The server's levels may have changed since it was made.
    error_code error = tournament_plan(self->lobby, &self->record, self->record.round + 1, &planned).reason;
    return saving_is_backed_up(self->lobby) ? ERROR_UNAVAILABLE : error;
}

static error_code start(tournament *self) {
    evening *state = evening_of(self);
    error_code error = why_no_round(self);
    if (error) {
        return error;
    }
    state->is_counting_down = true;
    lobby_after(self->lobby, &state->next, COUNTDOWN_MS, on_countdown_ended);
    if (self->record.phase == TOURNAMENT_WAITING) {
        tournament_begin(self);
    } else {
        tournament_call_in(self);
        tournament_save(self, NULL);
        tournament_tell(self);
    }
    send_countdown(self);
    return ERROR_NONE;
}

static error_code end_round(tournament *self) {
    evening_round *round = evening_of(self)->round;
    if (round) {
        round_cut_short(round);
    }
    return round ? ERROR_NONE : ERROR_NO_ROUND;
}

static void stop(tournament *self) {
    if (end_round(self)) {
        go_to_break(self);
    }
}

static error_code check_mode(const game_mode *mode) {
    return mode->kind == MODE_BATTLE ? ERROR_BATTLE_NEEDS_ARENA : ERROR_NONE;
}

static void on_entrant_left(tournament_entrant *entrant) {
    round_runner *runner = entrant->contest;
    if (runner) {
        round_changed(runner->round);
    }
    if (runner && runner->run) {
        runs_stop(runner->run, END_RESIGNED);
    }
}

static void on_presence_changed(tournament_entrant *entrant) {
    if (entrant->contest) {
        round_review_presence(entrant->contest);
    }
}

static void on_renamed(tournament_entrant *entrant) {
    const round_runner *runner = entrant->contest;
    if (runner) {
        gallery_rename(runner->round->boards, entrant->record.player.id, entrant->record.player.name);
    }
}

static void describe(tournament *self, tournament_view *view) {
    const evening *state = evening_of(self);
    view->is_in_round = state->round || state->is_counting_down;
    if (state->round) {
        view->step = "round";
        round_describe(state->round, view);
    } else {
        view->step = state->is_counting_down ? "countdown" : "break";
        view->has_next = state->is_counting_down || timer_is_set(&state->next);
        view->next_in_ms = next_in_ms(state);
    }
}

static int32_t live_place(const tournament_entrant *entrant) {
    const round_runner *runner = entrant->contest;
    return runner ? runner->place : 0;
}

static void catch_up(tournament *self, lobby_client *client, bool is_watcher) {
    const evening *state = evening_of(self);
    if (is_watcher && state->round) {
        gallery_welcome(state->round->boards, client);
    } else if (!is_watcher && state->is_counting_down && !player_is_busy(client->player)) {
        json_writer out = write_countdown(state);
        client_send_closed(client, &out);
    }
}

static const tournament_policy POLICY = {
    .format = FORMAT_ROUNDS,
    .default_minutes = ROUND_MINUTES_DEFAULT,
    .state_size = sizeof(evening),
    .check_mode = check_mode,
    .start = start,
    .loaded = review_break,
    .terms_changed = review_break,
    .end_round = end_round,
    .stop = stop,
    .entrant_left = on_entrant_left,
    .presence_changed = on_presence_changed,
    .renamed = on_renamed,
    .describe = describe,
    .live_place = live_place,
    .catch_up = catch_up,
    .release = let_go,
};

// A round that is over is with the store already. A countdown's snapshot has only its code.
static void suspend(lobby *self, suspension *to) {
    size_t cursor = 0;
    for (tournament *each; (each = table_next(tournament_registry(self), &cursor));) {
        const evening *state = each->policy == &POLICY ? evening_of(each) : NULL;
        if (state && state->round && !state->round->is_over) {
            saved_round_write(to, state->round);
            let_go(each);
        } else if (state && state->is_counting_down) {
            json_writer out = suspension_open(to);
            json_string_field(&out, "evening", each->record.code);
            suspension_keep(to, &out);
        }
    }
}

// A round that cannot go on whole is played again.
static bool resume(resumption *from) {
    if (!json_field(from->snapshot, "evening")) {
        return false;
    }
    tournament *self = tournament_find(from->lobby, message_text(from->snapshot, "evening"));
    if (!self || self->policy != &POLICY || self->record.phase != TOURNAMENT_PLAYING) {
        return true;
    }
    evening *state = evening_of(self);
    if (json_field(from->snapshot, "round")) {
        let_go(self);
        state->round = saved_round_read(from, self, on_round_over);
    } else if (state->round) {
        saved_round_read_runner(from, state->round);
    }
    if (!state->round || json_failed(&from->fault)) {
        let_go(self);
        lobby_after(from->lobby, &state->next, BREAK_MS, on_break_ended);
    }
    return true;
}

const lobby_part evening_part = {.suspend = suspend, .resume = resume, .tournament_policy = &POLICY};
