// The room of two whom the queue has paired: it has no host, and its races are rated, until one of them
// leaves.
#pragma once

#include "server/lobby/rooms/room.h"

typedef struct challenger {
    lobby_player *player;
    const game_mode *mode;
    store_duelist duelist;
} challenger;

extern const room_policy duel_policy;

// Seats both, ready. The store has told of `later` last.
void duel_open(const challenger *earlier, const challenger *later);
