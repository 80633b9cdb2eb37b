#include "common/games/match3/deal.h"

enum {
    LANES_PER_DEAL = 256,
    LANE_BOARD = 0,
    LANE_FIRST_COLUMN = 1,
    LANE_FROST = LANE_FIRST_COLUMN + GRID_MAX,
    // Most colourings have a legal move, even at 5×5 in six colours, and a given board's specials and
    // hypercubes only add moves. So no seed, however it was chosen, comes near this limit.
    COLORINGS_MAX = 1000,
};

static unsigned draw(match3_state *game, unsigned lane, unsigned bound) {
    // Only the levels of `baseGoal` bring new boards.
    uint32_t deal = game->rules.base_goal ? (uint32_t)game->level - 1 : 0;
    return random_draw(&game->seed, LANES_PER_DEAL * deal + lane, &game->draws[lane], bound);
}

static void color_cell(match3_state *game, cell_set cell) {
    cell_set *allowed[COLORS_MAX];
    unsigned count = 0;
    for (size_t color = 0; color < game->rules.colors; color++) {
        cell_set gems = game->board.colors[color];
        cell_set after_pairs = cells_right(gems & cells_right(gems)) | cells_down(gems & cells_down(gems));
        if (!(after_pairs & cell)) {
            allowed[count++] = &game->board.colors[color];
        }
    }
    ENGINE_ASSERT(count > 0);
    *allowed[draw(game, LANE_BOARD, count)] |= cell;
}

static void color_board(match3_state *game) {
    for (size_t color = 0; color < COLORS_MAX; color++) {
        game->board.colors[color] = 0;
    }
    for (cell_set rest = cells_of_grid(game->rules.size); rest; rest = cells_after_first(rest)) {
        color_cell(game, cells_of(cells_first(rest)));
    }
    for (size_t color = 0; color < COLORS_MAX; color++) {
        game->board.colors[color] &= ~game->board.cubes;
    }
}

bool match3_find_hint(match3_state *game) {
    match3_swaps legal = match3_legal_swaps(&game->board, cells_of_grid(game->rules.size));
    if (!match3_any_swap(legal)) {
        return false;
    }
    game->hint = match3_take_swap(&legal);
    return true;
}

void match3_shuffle(match3_state *game) {
    int colorings = 0;
    do {
        colorings++;
        ENGINE_ASSERT(colorings <= COLORINGS_MAX);
        color_board(game);
    } while (!match3_find_hint(game));
}

void match3_deal(match3_state *game) {
    game->board = (match3_board){0};
    for (size_t lane = 0; lane < COUNT_OF(game->draws); lane++) {
        game->draws[lane] = 0;
    }
    match3_shuffle(game);
}

void match3_refill(match3_state *game, cell_set holes) {
    while (holes) {
        cell_index lowest = cells_last(holes);
        unsigned color = draw(game, LANE_FIRST_COLUMN + cell_column(lowest), game->rules.colors);
        game->board.colors[color] |= cells_of(lowest);
        holes ^= cells_of(lowest);
    }
}

cell_index match3_draw_frost_cell(match3_state *game, cell_set cells) {
    for (unsigned skipped = draw(game, LANE_FROST, (unsigned)cells_count(cells)); skipped > 0; skipped--) {
        cells = cells_after_first(cells);
    }
    return cells_first(cells);
}
