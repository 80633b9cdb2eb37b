#include "server/lobby/contests/arena/feature.h"

#include "server/lobby/rooms/audience.h"
#include "server/lobby/rooms/gallery.h"

// The sum of its two ranks.
static int64_t depth_of(const arena_game *game) {
    int64_t depth = 0;
    for (size_t i = 0; i < SEATS_MIN; i++) {
        const tournament_entrant *entrant = entrant_find(game->arena->tournament, game->sides[i].id);
        depth += entrant_is_in(entrant) ? entrant->record.rank : TOURNAMENT_ENTRANTS_MAX;
    }
    return depth;
}

// Watchers are kept behind, so a game that has just begun has nothing to show yet.
static bool has_begun_to_show(const arena_game *game) {
    const room_race *race = game->room->race;
    return race_now_ms(race) - race->started_ms >= WATCHER_DELAY_MS;
}

static bool is_better(const arena_game *game, const arena_game *other) {
    if (has_begun_to_show(game) != has_begun_to_show(other)) {
        return has_begun_to_show(game);
    }
    return depth_of(game) < depth_of(other);
}

static void relay(void *context, const json_writer *out) {
    tournament_send_to_watchers(context, out);
}

void feature_review(arena_state *arena) {
    arena_game *shown = arena->featured;
    int64_t now_ms = lobby_now_ms(arena->tournament->lobby);
    // A game's end stays on show until its room closes.
    if (shown && (!shown->room->race || now_ms - arena->featured_ms < GALLERY_CHANGE_GAP_MS)) {
        return;
    }
    arena_game *best = shown;
    for (arena_game *game = arena_game_at(arena->games.first); game; game = arena_game_at(game->link.next)) {
        if (game->is_undecided && game->room->race && (!best || is_better(game, best))) {
            best = game;
        }
    }
    if (best == shown) {
        return;
    }
    if (shown) {
        shown->room->relay = (watcher_relay){0};
    }
    arena->featured = best;
    arena->featured_ms = now_ms;
    best->room->relay = (watcher_relay){relay, arena->tournament};
    audience_welcome(best->room->race, NULL);
}

void feature_welcome(const arena_state *arena, lobby_client *watcher) {
    if (arena->featured && arena->featured->room->race) {
        json_writer out = audience_write_watching(arena->featured->room->race, true);
        client_send_closed(watcher, &out);
    }
}
