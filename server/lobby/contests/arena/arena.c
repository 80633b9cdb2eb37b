// The format `arena`: for some minutes, whoever is free is paired with someone near in the table.
#include <stdlib.h>

#include "server/lobby/contests/arena/feature.h"
#include "server/lobby/contests/arena/game.h"
#include "server/lobby/contests/arena/hourly.h"
#include "server/lobby/contests/arena/result.h"
#include "server/lobby/contests/arena/sweep.h"
#include "server/lobby/rooms/rounds.h"

enum {
    DEFAULT_MINUTES = 30,
    // One walk of the table serves all who have come free meanwhile, however many they are.
    SWEEP_INTERVAL_MS = 1000,
};

// An arena with nobody in it sleeps until someone comes.
static void on_sweep(timer *fired) {
    arena_state *arena = CONTAINER_OF(fired, arena_state, sweep);
    tournament *self = arena->tournament;
    if (self->present == 0 && arena->games.count == 0) {
        return;
    }
    lobby_after(self->lobby, fired, SWEEP_INTERVAL_MS, on_sweep);
    payer *outer = lobby_work_for(self->lobby, NULL);
    tournament_order(self);
    feature_review(arena);
    sweep_pair_all(arena);
    lobby_worked(self->lobby, outer);
}

static void wake(tournament *self) {
    arena_state *arena = self->contest;
    arena->tournament = self;
    if (!timer_is_set(&arena->sweep) && !self->is_ending) {
        lobby_after(self->lobby, &arena->sweep, 0, on_sweep);
    }
}

static error_code start(tournament *self) {
    if (self->record.phase != TOURNAMENT_WAITING) {
        return ERROR_TOURNAMENT_BEGUN;
    }
    wake(self);
    tournament_begin(self);
    return ERROR_NONE;
}

// Those who are having their breather are left to it.
static void stop(tournament *self) {
    arena_state *arena = self->contest;
    arena->tournament = self;
    timer_cancel(&self->lobby->timers, &arena->sweep);
    for (arena_game *game = arena_game_at(arena->games.first), *next; game; game = next) {
        next = arena_game_at(game->link.next);
        if (game->room->phase != PHASE_LOBBY) {
            game_cut_short(game);
        }
    }
    result_review_end(arena);
}

static void on_entrant_left(tournament_entrant *entrant) {
    arena_player *player = arena_player_of(entrant);
    player->unplayed = 0;
    player->ignores_warm_ups = false;
    player->free_since_ms = 0;
    if (game_of(entrant)) {
        rounds_leave(player_find(entrant->tournament->lobby, entrant->record.player.id));
    }
}

static void on_presence(tournament_entrant *entrant) {
    wake(entrant->tournament);
}

static void on_renamed(tournament_entrant *entrant) {
    const arena_game *game = game_of(entrant);
    if (game) {
        rounds_relabel(game->room);
    }
}

static void catch_up(tournament *self, lobby_client *client, bool is_watcher) {
    if (is_watcher) {
        feature_welcome(self->contest, client);
    }
}

static void release(tournament *self) {
    arena_state *arena = self->contest;
    timer_cancel(&self->lobby->timers, &arena->sweep);
    for (arena_game *game = arena_game_at(arena->games.first); game; game = arena_game_at(game->link.next)) {
        game->arena = NULL;
        game->room->relay = (watcher_relay){0};
    }
    for (list_link *link = arena->players.first, *next; link; link = next) {
        next = link->next;
        free(CONTAINER_OF(link, arena_player, link));
    }
}

static const tournament_policy ARENA_POLICY = {
    .format = FORMAT_ARENA,
    .default_minutes = DEFAULT_MINUTES,
    .state_size = sizeof(arena_state),
    .start = start,
    .loaded = wake,
    .stop = stop,
    .entrant_left = on_entrant_left,
    .presence_changed = on_presence,
    .renamed = on_renamed,
    .catch_up = catch_up,
    .release = release,
};

// So that a link to the hourly arena works after a restart, though nobody had entered it.
static void on_arrived(lobby_player *player) {
    (void)hourly_arena(player->lobby);
}

const lobby_part arena_part = {
    .on[PLAYER_ARRIVED] = on_arrived,
    .room_policy = &arena_room_policy,
    .tournament_policy = &ARENA_POLICY,
};
