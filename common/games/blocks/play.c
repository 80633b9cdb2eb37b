#include "common/games/blocks/play.h"

#include "common/games/blocks/bag.h"
#include "common/games/blocks/score.h"
#include "common/games/blocks/turn.h"

// Whatever happens here happens at the game's ready_ms.

const char *blocks_key_name(blocks_key key) {
    static const char *const names[BLOCKS_KEY_COUNT] = {"left", "right", "cw", "ccw", "down", "drop", "hold"};
    return names[key];
}

blocks_key blocks_key_named(const char *text) {
    int key = 0;
    while (key < BLOCKS_KEY_COUNT && !text_equal(text, blocks_key_name((blocks_key)key))) {
        key++;
    }
    return (blocks_key)key;
}

static blocks_kind take_next(blocks_state *game) {
    blocks_kind kind = game->next[0];
    for (size_t i = 1; i < BLOCKS_NEXT_COUNT; i++) {
        game->next[i - 1] = game->next[i];
    }
    game->next[BLOCKS_NEXT_COUNT - 1] =
        (uint8_t)(game->seeded ? blocks_bag_piece(&game->seed, game->dealt++) : BLOCKS_NONE);
    return kind;
}

static bool is_resting(const blocks_state *game) {
    return !blocks_well_fits(&game->well, blocks_piece_moved(game->piece, 0, 1));
}

// Spends a reset, if there is one, on starting the lock delay again.
static void spend_reset(blocks_state *game) {
    if (game->resets) {
        game->resets--;
        game->lock_ms = game->lock_ms ? game->ready_ms + BLOCKS_LOCK_DELAY_MS : 0;
    }
}

// After the piece has moved. Only a new depth makes the delay and its resets whole, so every piece locks.
static void set_timers(blocks_state *game) {
    if (!game->speed_ms) {
        return;
    }
    if (game->piece.y > game->lowest) {
        game->lowest = game->piece.y;
        game->lock_ms = 0;
        game->resets = BLOCKS_RESETS_MAX;
    }
    if (!is_resting(game)) {
        game->fall_ms = game->fall_ms ? game->fall_ms : game->ready_ms + game->speed_ms;
        return;
    }
    game->fall_ms = 0;
    if (!game->lock_ms) {
        game->lock_ms = game->ready_ms + BLOCKS_LOCK_DELAY_MS;
    } else if (game->lock_ms <= game->ready_ms) {
        // The delay ran out in the air. A change is always later than the last, if only by a moment.
        game->lock_ms = game->ready_ms + 1;
        spend_reset(game);
    }
}

static void remove_piece(blocks_state *game) {
    game->piece = (blocks_piece){0};
    game->fall_ms = game->lock_ms = 0;
    game->resets = BLOCKS_RESETS_MAX;
    game->lowest = 0;
}

static void bring_in(blocks_state *game, blocks_kind kind) {
    remove_piece(game);
    if (!kind) {
        return;
    }
    blocks_piece piece = blocks_piece_entering(kind, game->well.width);
    if (!blocks_well_fits(&game->well, piece)) {
        game->over = END_LOST;
        return;
    }
    game->piece = piece;
    game->lowest = piece.y;
    set_timers(game);
}

static void lock_piece(blocks_state *game, int dropped) {
    blocks_lock *lock = &game->lock;
    bool inside = blocks_well_settle(&game->well, game->piece, &lock->cleared);
    int rows = __builtin_popcountll(lock->cleared);
    lock->count++;
    lock->at_ms = game->ready_ms;
    lock->piece = game->piece;
    lock->dropped = dropped;
    lock->points = game->is_sprint ? rows : blocks_lock_points(rows);
    game->lines += rows;
    game->can_hold = true;
    if (game->lines >= game->lines_target) {
        lock->points += game->is_sprint ? 0 : blocks_win_points(game);
        game->over = END_WON;
    } else if (!inside) {
        game->over = END_LOST;
    }
    bool ends_sprint = game->is_sprint && game->over == END_WON;
    game->score = ends_sprint ? BLOCKS_SPRINT_BASE - game->ready_ms : game->score + lock->points;
    bring_in(game, game->over ? BLOCKS_NONE : take_next(game));
}

void blocks_deal(blocks_state *game, const game_seed *seed) {
    game->seed = *seed;
    game->seeded = game->can_hold = true;
    for (size_t i = 0; i < BLOCKS_NEXT_COUNT; i++) {
        take_next(game);
    }
    bring_in(game, take_next(game));
}

static bool drop(blocks_state *game) {
    int depth = blocks_well_depth(&game->well, game->piece);
    game->piece = blocks_piece_moved(game->piece, 0, depth);
    lock_piece(game, depth);
    return true;
}

static bool steer(blocks_state *game, blocks_key key) {
    int way = key == BLOCKS_RIGHT || key == BLOCKS_CW ? 1 : -1;
    int y_before = game->piece.y;
    bool moved = key == BLOCKS_LEFT || key == BLOCKS_RIGHT ? blocks_well_shift(&game->well, &game->piece, way)
                                                           : blocks_turn(game, &game->piece, way);
    if (!moved) {
        return false;
    }
    bool lifted = game->piece.y < y_before;
    if (lifted && !game->resets) {
        return drop(game); // Or kicks could keep it in the air for ever.
    }
    if (game->lock_ms || (game->speed_ms && lifted)) {
        spend_reset(game);
    }
    set_timers(game);
    return true;
}

static bool fall(blocks_state *game) {
    if (is_resting(game)) {
        return false;
    }
    game->piece.y++;
    game->fall_ms = 0;
    set_timers(game);
    return true;
}

static bool hold(blocks_state *game) {
    if (!game->can_hold) {
        return false;
    }
    blocks_kind kind = game->hold ? game->hold : take_next(game);
    game->hold = game->piece.kind;
    game->can_hold = false;
    bring_in(game, kind);
    return true;
}

static bool act(blocks_state *game, blocks_key key) {
    switch (key) {
    case BLOCKS_DOWN:
        return fall(game);
    case BLOCKS_DROP:
        return drop(game);
    case BLOCKS_HOLD:
        return hold(game);
    default:
        return steer(game, key);
    }
}

bool blocks_press(blocks_state *game, blocks_key key, int64_t at_ms) {
    game->ready_ms = at_ms;
    bool acted = game->piece.kind && act(game, key);
    if (++game->ply >= BLOCKS_MOVES_MAX && !game->over) {
        game->over = END_MOVES;
    }
    return acted;
}

static int64_t piece_change_ms(const blocks_state *game) {
    return game->fall_ms ? game->fall_ms : game->lock_ms;
}

int64_t blocks_change_ms(const blocks_state *game) {
    if (game->over) {
        return 0;
    }
    int64_t piece_ms = piece_change_ms(game);
    return game->is_sprint && (!piece_ms || piece_ms > BLOCKS_SPRINT_MAX_MS) ? BLOCKS_SPRINT_MAX_MS
                                                                             : piece_ms;
}

void blocks_advance(blocks_state *game, int64_t clock_ms) {
    for (int64_t at_ms = blocks_change_ms(game); at_ms && at_ms <= clock_ms; at_ms = blocks_change_ms(game)) {
        game->ready_ms = at_ms;
        if (at_ms != piece_change_ms(game)) {
            game->over = END_TIME;
        } else if (!fall(game)) {
            lock_piece(game, 0);
        }
    }
}
