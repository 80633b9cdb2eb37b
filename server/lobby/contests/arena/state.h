// What an arena that is playing holds, beside its tournament.
#pragma once

#include "server/lobby/rooms/room.h"
#include "server/lobby/tournaments/tournament.h"

// An entrant's `contest`.
typedef struct arena_player {
    list_link link;
    char last_rival_id[ID_SIZE];
    int64_t free_since_ms; // 0 unless they are waiting for a rival, as they are in a warm-up too.
    int64_t warmed_up_ms;  // When their last warm-up ended.
    bool ignores_warm_ups; // Until their next game.
    int32_t unplayed;      // Games running in which they made no move.
} arena_player;

// A tournament's `contest`.
typedef struct arena_state {
    tournament *tournament;
    list players;
    list games;
    size_t undecided; // Games that are yet to be stored.
    timer sweep;
    struct arena_game *featured; // feature.c, as is the next.
    int64_t featured_ms;
} arena_state;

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

// Null unless it is still playing.
static inline tournament *arena_game_owner(const arena_game *game) {
    tournament *owner = game->arena ? game->arena->tournament : NULL;
    return owner && owner->record.phase == TOURNAMENT_PLAYING ? owner : NULL;
}

static inline arena_player *arena_player_of(tournament_entrant *entrant) {
    if (!entrant->contest) {
        arena_player *player = system_allocate(sizeof *player);
        list_append(&((arena_state *)entrant->tournament->contest)->players, &player->link);
        entrant->contest = player;
    }
    return entrant->contest;
}
