#include "common/games/blocks/score.h"

enum {
    PIECE_POINTS = 10,
    // A piece that is not needed fills four cells, and so costs more than it earns.
    EMPTY_CELL_POINTS = 5,
    SPEED_POINTS_PER_LINE = 400,
    PAR_MS_PER_CELL = 750,
};

int64_t blocks_sprint_time_ms(int64_t score) {
    return score >= BLOCKS_SPRINT_BASE - BLOCKS_SPRINT_MAX_MS ? BLOCKS_SPRINT_BASE - score : -1;
}

int32_t blocks_lock_points(int rows) {
    static const int32_t row_points[BLOCKS_PIECE_CELLS + 1] = {0, 100, 300, 500, 800};
    return PIECE_POINTS + row_points[rows];
}

// One line is added for what is left over at the end.
static int64_t par_ms(const blocks_state *game) {
    return (int64_t)PAR_MS_PER_CELL * game->well.width * (game->lines_target + 1);
}

int32_t blocks_win_points(const blocks_state *game) {
    int empty = 0;
    for (int y = 0; y < game->well.height; y++) {
        empty += game->well.width - blocks_well_count_row(&game->well, y);
    }
    int64_t most = (int64_t)SPEED_POINTS_PER_LINE * game->lines_target;
    return EMPTY_CELL_POINTS * empty + (int32_t)(most * par_ms(game) / (par_ms(game) + game->ready_ms));
}

int32_t blocks_stars(const blocks_state *game) {
    return 1 + (game->ready_ms <= 2 * par_ms(game)) + (game->ready_ms <= par_ms(game));
}
