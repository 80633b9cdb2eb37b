// One game of an arena: the room of a pair, or of one entrant and the house bot that they warm up with.
#pragma once

#include "server/lobby/contests/arena/state.h"
#include "server/lobby/rooms/room.h"

typedef struct game_side {
    char id[ID_SIZE]; // Empty for a house bot.
    int32_t points;   // Once the race is placed.
} game_side;

typedef struct arena_game {
    arena_state *arena; // Null if the room has outlasted it.
    list_link link;
    game_room *room;
    char code[TOURNAMENT_CODE_SIZE];
    game_side sides[SEATS_MIN];
    bool is_warm_up;
    bool is_undecided; // Until the store is handed it.
    bool is_broken_off;
    timer closing;
} arena_game;

static inline arena_game *arena_game_at(list_link *link) {
    return link ? CONTAINER_OF(link, arena_game, link) : NULL;
}

extern const room_policy arena_room_policy;

// Seats them, and counts down. With no `second` it is a warm-up.
void game_open(tournament_entrant *first, tournament_entrant *second);
// The one that they are seated in, or null.
arena_game *game_of(const tournament_entrant *entrant);
// Ends it as it stands. One with no race is closed, and freed.
void game_cut_short(arena_game *game);
// Finishes an arena that is ending, once all its games are stored.
void game_review_end(arena_state *arena);
