#include "server/lobby/contests/arena/pairing.h"

#include "common/engine/base.h"

enum {
    PASSED_OVER_MAX = 8 // Only those who have met the same rival last can't meet, so it is rarely above 2.
};

static bool may_meet(const pairing_seat *a, const pairing_seat *b) {
    return !text_equal(a->last_rival_id, b->id) && !text_equal(b->last_rival_id, a->id);
}

static void join(pairing_seat *a, pairing_seat *b) {
    a->rival = b;
    b->rival = a;
}

// With the next below them who is free and allowed.
static void match_downwards(pairing_seat *seat, const pairing_seat *end, const pairing_seat *spared) {
    size_t passed_over = 0;
    for (pairing_seat *other = seat + 1; other < end && passed_over < PASSED_OVER_MAX; other++) {
        if (other->rival || other == spared) {
            continue;
        }
        if (may_meet(seat, other)) {
            join(seat, other);
            return;
        }
        passed_over++;
    }
}

static void match_all(pairing_seat seats[], size_t count, const pairing_seat *spared) {
    for (pairing_seat *seat = seats; seat < seats + count; seat++) {
        if (!seat->rival && seat != spared) {
            match_downwards(seat, seats + count, spared);
        }
    }
}

// Two who have just met each take one of the nearest pair that allows it.
static void split_pair_for(pairing_seat seats[], pairing_seat *upper, pairing_seat *lower) {
    for (pairing_seat *seat = lower; seat-- > seats;) {
        pairing_seat *rival = seat->rival;
        if (rival && may_meet(rival, upper) && may_meet(seat, lower)) {
            join(rival, upper);
            join(seat, lower);
            return;
        }
    }
}

static const pairing_seat *freed_last(const pairing_seat seats[], size_t count) {
    const pairing_seat *last = seats;
    for (size_t i = 1; i < count; i++) {
        last = seats[i].free_since_ms >= last->free_since_ms ? &seats[i] : last;
    }
    return last;
}

void pairing_match(pairing_seat seats[], size_t count) {
    if (count % 2 == 1) {
        match_all(seats, count, freed_last(seats, count));
    }
    match_all(seats, count, NULL);
    pairing_seat *upper = NULL;
    for (pairing_seat *seat = seats; seat < seats + count; seat++) {
        if (!seat->rival && upper) {
            split_pair_for(seats, upper, seat);
            return;
        }
        upper = seat->rival ? upper : seat;
    }
}
