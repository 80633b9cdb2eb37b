// One game of an arena: the room of a pair, or of one entrant and the house bot that they warm up with.
#pragma once

#include "server/lobby/contests/arena/state.h"

extern const room_policy arena_room_policy;

// Seats them, and counts down. With no `second` it is a warm-up.
void game_open(tournament_entrant *first, tournament_entrant *second);
// The one that they are seated in, or null.
arena_game *game_of(const tournament_entrant *entrant);
// Ends it as it stands. One with no race is closed, and freed.
void game_cut_short(arena_game *game);
