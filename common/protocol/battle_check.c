#include "common/protocol/battle_check.h"

#include <inttypes.h>
#include <stdalign.h>
#include <string.h>

enum {
    // A move may be dated earlier than it reached the server, and its arrival no earlier than what the
    // receiver had done by then.
    TRANSIT_MAX_MS = LAG_PER_MOVE_MAX_MS + 200
};

typedef struct inbox {
    const replay *receiver;
    size_t next;
} inbox;

static const timed_move *next_arrival(inbox *self) {
    while (self->next < self->receiver->move_count) {
        const timed_move *entry = &self->receiver->moves[self->next++];
        if (is_arrival(entry)) {
            return entry;
        }
    }
    return NULL;
}

static bool expect(inbox *self, timed_move sent, json_fault *fault) {
    const timed_move *got = next_arrival(self);
    if (!got) {
        return self->receiver->end_ms <= sent.at_ms + TRANSIT_MAX_MS ||
               json_fail(fault, "%s was sent at %" PRId64 " ms, and never arrives", sent.text, sent.at_ms);
    }
    bool is_in_time = got->at_ms >= sent.at_ms && got->at_ms <= sent.at_ms + TRANSIT_MAX_MS;
    return (is_in_time && text_equal(got->text, sent.text)) ||
           json_fail(fault, "%s was sent at %" PRId64 " ms, but %s arrives at %" PRId64 " ms", sent.text,
                     sent.at_ms, got->text, got->at_ms);
}

static bool check_setups(const run_setup *a, const run_setup *b, json_fault *fault) {
    if (!a->game->battle || !a->game->battle->applies(&a->rules)) {
        return json_fail(fault, "only a battle has two replays to compare");
    }
    return (a->game == b->game && memcmp(&a->rules, &b->rules, sizeof a->rules) == 0 &&
            memcmp(&a->seed, &b->seed, sizeof a->seed) == 0) ||
           json_fail(fault, "the two have different seeds or rules");
}

bool battle_check(const replay *sender, const replay *receiver, json_fault *fault) {
    if (!check_setups(&sender->setup, &receiver->setup, fault)) {
        return false;
    }
    const game_def *game = sender->setup.game;
    alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
    run_deal(&sender->setup, state);
    inbox arrivals = {.receiver = receiver};
    for (const timed_move *move = sender->moves; move < sender->moves + sender->move_count; move++) {
        replay_step(game, state, move, NULL);
        if (is_arrival(move)) {
            continue;
        }
        timed_move sent = {.at_ms = move->at_ms};
        game->battle->send(state, sent.text);
        if (!expect(&arrivals, sent, fault)) {
            return false;
        }
    }
    // An abandoned run has left, unless the host ended both.
    bool has_left = sender->reason == END_RESIGNED ||
                    (sender->reason == END_ABANDONED && receiver->reason != END_ABANDONED);
    if (has_left && !expect(&arrivals, (timed_move){sender->end_ms, ARRIVAL_LEFT}, fault)) {
        return false;
    }
    const timed_move *extra = next_arrival(&arrivals);
    return !extra ||
           json_fail(fault, "%s arrives at %" PRId64 " ms, and was never sent", extra->text, extra->at_ms);
}
