// Tournaments of rounds in a test world.
#pragma once

#include "server/lobby/tournaments/tournament.h"
#include "tests/unit/support/racing.h"

enum {
    BREAK_LENGTH_MS = 20000,
    NEWS_WITHIN_MS = 2000,
};

// A host who does not play, and three who do.
typedef struct party {
    test_world *world;
    visitor *host;
    visitor *ada;
    visitor *bob;
    visitor *cy;
    const char *code;
} party;

// `fields` are those of `create_tournament`, each after a comma. It leaves nothing unread.
party party_gathered(test_world *world, const char *fields);
// Starts the next round, and waits out its countdown. It leaves nothing unread.
void party_start_round(const party *evening);
// Ends the round, and gives the host's last `tournament`.
const cJSON *party_end_round(const party *evening);
// A round in which Ada makes that many moves, and Bob that many.
const cJSON *party_play_round(const party *evening, int ada_moves, int bob_moves);
// Everyone connects again.
void party_return(party *evening);

// These give the reply, and forget all that was said before.
const cJSON *enter_as(visitor *who, const char *code, const char *fields);
const cJSON *tournament_seen_by(visitor *who, const char *code);
// Hints, at a person's pace.
void play_calmly(visitor *who, int moves);
