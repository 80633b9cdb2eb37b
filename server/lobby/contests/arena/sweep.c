#include "server/lobby/contests/arena/sweep.h"

#include <stdlib.h>

#include "server/lobby/contests/arena/game.h"
#include "server/lobby/contests/arena/pairing.h"
#include "server/lobby/session/saving.h"

enum {
    WARM_UP_AFTER_MS = 5000,
    LAST_PAIRING_MS = 20000, // Before the end.
};

// Those who may meet one another.
typedef struct arena_pool {
    pairing_seat *seats; // Those who are free, in the table's order.
    size_t count;
    size_t present;
} arena_pool;

// A warm-up keeps nobody from a game.
static bool awaits_rival(const tournament_entrant *entrant) {
    const arena_game *game = game_of(entrant);
    return !entrant->record.playing && (game ? game->is_warm_up : entrant_is_free(entrant));
}

static void gather(arena_pool *pool, tournament_entrant *entrant, int64_t now_ms) {
    arena_player *player = arena_player_of(entrant);
    bool is_present = entrant_is_in(entrant) && entrant->player;
    pool->present += is_present;
    if (!is_present || !awaits_rival(entrant)) {
        player->free_since_ms = 0;
        return;
    }
    player->free_since_ms = player->free_since_ms ? player->free_since_ms : now_ms;
    pool->seats[pool->count++] = (pairing_seat){.id = entrant->record.player.id,
                                                .last_rival_id = player->last_rival_id,
                                                .free_since_ms = player->free_since_ms,
                                                .owner = entrant};
}

// One who is warming up is paired by a later sweep, once that is broken off.
static void bring_together(tournament_entrant *first, tournament_entrant *second) {
    arena_game *warm_ups[] = {game_of(first), game_of(second)};
    if (!warm_ups[0] && !warm_ups[1]) {
        game_open(first, second);
    }
    for (size_t i = 0; i < COUNT_OF(warm_ups); i++) {
        if (warm_ups[i]) {
            game_cut_short(warm_ups[i]);
        }
    }
}

static void offer_warm_up(tournament_entrant *entrant, int64_t now_ms) {
    const arena_player *player = entrant->contest;
    int64_t waited_ms = now_ms - max_i64(player->free_since_ms, player->warmed_up_ms);
    if (waited_ms >= WARM_UP_AFTER_MS && !player->ignores_warm_ups && !game_of(entrant)) {
        game_open(entrant, NULL);
    }
}

static void pair_pool(arena_pool *pool, int64_t now_ms) {
    for (size_t i = 0; pool->present == SEATS_MIN && i < pool->count; i++) {
        pool->seats[i].last_rival_id = "";
    }
    pairing_match(pool->seats, pool->count);
    for (pairing_seat *seat = pool->seats; seat < pool->seats + pool->count; seat++) {
        if (!seat->rival) {
            offer_warm_up(seat->owner, now_ms);
        } else if (seat < seat->rival) {
            bring_together(seat->owner, seat->rival->owner);
        }
    }
}

void sweep_pair_all(arena_state *arena) {
    tournament *owner = arena->tournament;
    lobby *self = owner->lobby;
    if (owner->record.ends_at_ms - lobby_unix_ms(self) < LAST_PAIRING_MS || saving_is_backed_up(self)) {
        return;
    }
    int64_t now_ms = lobby_now_ms(self);
    pairing_seat *seats = system_allocate(2 * owner->total * sizeof *seats);
    arena_pool people = {.seats = seats};
    arena_pool bots = {.seats = seats + owner->total};
    for (size_t i = 0; i < owner->total; i++) {
        bool is_apart = owner->record.is_public && player_is_among_bots(&owner->rows[i]->player);
        gather(is_apart ? &bots : &people, entrant_of(owner->rows[i]), now_ms);
    }
    pair_pool(&people, now_ms);
    pair_pool(&bots, now_ms);
    free(seats);
}
