#include "common/games/blocks/load.h"

#include "common/engine/fields.h"
#include "common/engine/json_lookup.h"
#include "common/engine/run.h"
#include "common/games/blocks/score.h"

enum {
    COUNT_MAX = 1000000000, // Far beyond any game, and far from overflowing.
    INDEX_SIZE = 3,
};

static bool read_int(const char *json, const char *path, int32_t min, int32_t max, int32_t *value) {
    int64_t wide = 0;
    bool found = json_lookup_int(json, path, min, max, &wide);
    *value = (int32_t)wide;
    return found;
}

// Of an item in a list of fewer than a hundred.
static const char *path_of(int index, char path[INDEX_SIZE]) {
    path[0] = (char)('0' + index / 10);
    path[1] = (char)('0' + index % 10);
    path[2] = '\0';
    return index < 10 ? path + 1 : path;
}

static const char *item_at(const char *list, int index) {
    char path[INDEX_SIZE];
    return json_lookup(list, path_of(index, path));
}

// No value is no kind.
static bool read_kind(const char *json, uint8_t *kind) {
    char letter[2] = "";
    return !json ||
           (json_lookup_text(json, "", letter, sizeof letter) && blocks_kind_of(letter[0], kind) && *kind);
}

static bool read_row(const char *json, blocks_well *well, int y) {
    char row[BLOCKS_WIDTH_MAX + 1] = "";
    if (!json_lookup_text(json, "", row, sizeof row) || text_length(row) != (size_t)well->width) {
        return false;
    }
    for (int x = 0; x < well->width; x++) {
        uint8_t kind = 0;
        if (!blocks_kind_of(row[x], &kind)) {
            return false;
        }
        blocks_well_put(well, x, y, kind);
    }
    return blocks_well_count_row(well, y) < well->width;
}

static bool read_well(const char *rows, blocks_well *well) {
    for (int y = 0; y < well->height; y++) {
        if (!read_row(item_at(rows, y), well, y)) {
            return false;
        }
    }
    return !item_at(rows, well->height);
}

// One that is within the walls.
static bool read_piece(const char *json, const blocks_well *well, blocks_piece *piece) {
    int32_t turn = 0;
    int32_t x = 0;
    int32_t y = 0;
    bool read = read_kind(json_lookup(json, FIELD(kind)), &piece->kind) && piece->kind &&
                read_int(json, FIELD(turn), 0, BLOCKS_TURNS - 1, &turn) &&
                read_int(json, FIELD(x), -BLOCKS_BOX_MAX, well->width, &x) &&
                read_int(json, FIELD(y), -BLOCKS_HEADROOM - BLOCKS_BOX_MAX, well->height, &y);
    *piece = (blocks_piece){piece->kind, (uint8_t)turn, (int16_t)x, (int16_t)y};
    return read && blocks_well_fits(&(blocks_well){.width = well->width, .height = well->height}, *piece);
}

static bool read_falling(const char *json, blocks_state *game) {
    game->resets = BLOCKS_RESETS_MAX;
    return !json ||
           (read_piece(json, &game->well, &game->piece) && blocks_well_fits(&game->well, game->piece) &&
            read_int(json, FIELD(lowest), -1, game->well.height, &game->lowest) &&
            read_int(json, FIELD(resets), 0, BLOCKS_RESETS_MAX, &game->resets));
}

static bool read_queue(const char *json, blocks_state *game) {
    const char *next = json_lookup(json, FIELD(next));
    for (int i = 0; i < BLOCKS_NEXT_COUNT; i++) {
        if (!read_kind(item_at(next, i), &game->next[i]) || (i && game->next[i] && !game->next[i - 1])) {
            return false;
        }
    }
    return next && !item_at(next, BLOCKS_NEXT_COUNT) &&
           read_kind(json_lookup(json, FIELD(hold)), &game->hold) &&
           json_lookup_bool(json, FIELD(canHold), &game->can_hold);
}

static bool read_timer(const char *json, int64_t min_ms, int64_t max_ms, int64_t *timer_ms) {
    return !json || json_lookup_int(json, "", min_ms, max_ms, timer_ms);
}

// A piece in the air is due to fall, and one at rest to lock.
static bool read_timers(const char *json, blocks_state *game) {
    int64_t now_ms = game->ready_ms;
    if (!read_timer(json_lookup(json, FIELD(fallMs)), now_ms + 1, now_ms + game->speed_ms, &game->fall_ms) ||
        !read_timer(json_lookup(json, FIELD(lockMs)), 1, now_ms + BLOCKS_LOCK_DELAY_MS, &game->lock_ms)) {
        return false;
    }
    if (!game->piece.kind || !game->speed_ms) {
        return !game->fall_ms && !game->lock_ms;
    }
    return blocks_well_depth(&game->well, game->piece) ? game->fall_ms != 0
                                                       : !game->fall_ms && game->lock_ms > now_ms;
}

static bool read_cleared(const char *list, int height, blocks_row_set *cleared) {
    for (int i = 0; i < BLOCKS_PIECE_CELLS && item_at(list, i); i++) {
        int32_t y = 0;
        if (!read_int(item_at(list, i), "", 0, height - 1, &y)) {
            return false;
        }
        *cleared |= (blocks_row_set)1 << y;
    }
    return list && !item_at(list, BLOCKS_PIECE_CELLS);
}

static bool read_lock(const char *json, blocks_state *game) {
    blocks_lock *lock = &game->lock;
    return !json || (read_int(json, FIELD(count), 1, COUNT_MAX, &lock->count) &&
                     json_lookup_int(json, FIELD(atMs), 0, game->ready_ms, &lock->at_ms) &&
                     read_piece(json, &game->well, &lock->piece) &&
                     read_int(json, FIELD(dropped), 0, game->well.height + BLOCKS_HEADROOM, &lock->dropped) &&
                     read_int(json, FIELD(points), 0, COUNT_MAX, &lock->points) &&
                     read_cleared(json_lookup(json, FIELD(cleared)), game->well.height, &lock->cleared));
}

static bool read_progress(const char *json, blocks_state *game) {
    game->over = (uint8_t)end_reason_in(json);
    int32_t lines_max = game->lines_target - 1 + (game->over == END_WON ? BLOCKS_PIECE_CELLS : 0);
    int64_t ready_max_ms = game->is_sprint ? BLOCKS_SPRINT_MAX_MS - !game->over : RUN_CLOCK_MAX_MS;
    return (game->over || !json_lookup(json, FIELD(over))) &&
           read_int(json, FIELD(ply), 0, BLOCKS_MOVES_MAX - !game->over, &game->ply) &&
           json_lookup_int(json, FIELD(score), 0, COUNT_MAX, &game->score) &&
           read_int(json, FIELD(level), 1, COUNT_MAX, &game->level) &&
           read_int(json, FIELD(lines), 0, lines_max, &game->lines) &&
           json_lookup_int(json, FIELD(readyMs), 0, ready_max_ms, &game->ready_ms);
}

bool blocks_load(blocks_state *game, const char *json) {
    return read_progress(json, game) && read_well(json_lookup(json, FIELD(board, rows)), &game->well) &&
           read_falling(json_lookup(json, FIELD(piece)), game) && read_queue(json, game) &&
           read_timers(json, game) && read_lock(json_lookup(json, FIELD(lastLock)), game);
}
