#include "common/games/match3/board.h"

// For loops over the planes, whose bodies are so short that counting is much of their cost.
#define UNROLLED _Pragma("GCC unroll 10")

const char *match3_kind_name(gem_kind kind) {
    static const char *const names[GEM_KIND_COUNT] = {
        [GEM_ROW] = "row", [GEM_COLUMN] = "column", [GEM_WRAPPED] = "wrapped", [GEM_CUBE] = "cube"};
    return names[kind];
}

bool match3_parse_swap(const char *text, unsigned size, match3_swap *swap) {
    if (!cell_parse(text, size, &swap->from) || !cell_parse(text + CELL_NAME_LENGTH, size, &swap->to) ||
        text[SWAP_TEXT_LENGTH] != '\0') {
        return false;
    }
    return cells_have(cells_beside(cells_of(swap->from)), swap->to);
}

void match3_format_swap(match3_swap swap, char text[SWAP_TEXT_LENGTH + 1]) {
    cell_name(swap.from, text);
    cell_name(swap.to, text + CELL_NAME_LENGTH);
    text[SWAP_TEXT_LENGTH] = '\0';
}

match3_lines match3_find_lines(const match3_board *board) {
    cell_set same_right = 0;
    cell_set same_down = 0;
    for (size_t color = 0; color < COLORS_MAX; color++) {
        cell_set gems = board->colors[color];
        same_right |= gems & gems >> 1;
        same_down |= gems & cells_up(gems);
    }
    same_right &= ~CELLS_COLUMN_H;
    // A pair is part of a line if another pair continues it.
    return (match3_lines){
        .right = same_right & (same_right >> 1 | same_right << 1),
        .down = same_down & (cells_up(same_down) | cells_down(same_down)),
    };
}

match3_lines match3_take_group(match3_lines *lines) {
    cell_set cells = cells_of(cells_first(lines->right | lines->down));
    match3_lines group = {0};
    for (cell_set before = 0; cells != before;) {
        before = cells;
        group.right = lines->right & (cells | cells >> 1);
        group.down = lines->down & (cells | cells_up(cells));
        cells = match3_line_cells(group);
    }
    lines->right ^= group.right;
    lines->down ^= group.down;
    return group;
}

// Combos need no line: a hypercube with anything, or two specials.
static match3_swaps combo_swaps(const match3_board *board) {
    cell_set specials = match3_specials(board);
    return (match3_swaps){
        .right = board->cubes | cells_left(board->cubes) | (specials & cells_left(specials)),
        .down = board->cubes | cells_up(board->cubes) | (specials & cells_up(specials)),
    };
}

match3_swaps match3_legal_swaps(const match3_board *board, cell_set within) {
    // The cells where a gem that arrives from that side completes a line.
    cell_set from_left = 0;
    cell_set from_right = 0;
    cell_set from_above = 0;
    cell_set from_below = 0;
    for (size_t color = 0; color < COLORS_MAX; color++) {
        // Each is the set of cells that have this colour on that side.
        cell_set left = cells_right(board->colors[color]);
        cell_set right = cells_left(board->colors[color]);
        cell_set above = cells_down(board->colors[color]);
        cell_set below = cells_up(board->colors[color]);
        cell_set two_left = left & cells_right(left);
        cell_set two_right = right & cells_left(right);
        cell_set two_above = above & cells_down(above);
        cell_set two_below = below & cells_up(below);
        cell_set in_row = two_left | two_right | (left & right);
        cell_set in_column = two_above | two_below | (above & below);
        from_left |= left & (two_right | in_column);
        from_right |= right & (two_left | in_column);
        from_above |= above & (two_below | in_row);
        from_below |= below & (two_above | in_row);
    }
    match3_swaps combos = combo_swaps(board);
    within &= ~board->frozen;
    return (match3_swaps){
        .right = (combos.right | from_right | cells_left(from_left)) & within & cells_left(within),
        .down = (combos.down | from_below | cells_up(from_above)) & within & cells_up(within),
    };
}

void match3_exchange(match3_board *board, match3_swap swap) {
    cell_set both = cells_of(swap.from) | cells_of(swap.to);
    UNROLLED
    for (size_t plane = 0; plane < MATCH3_PLANE_COUNT; plane++) {
        cell_set held = board->planes[plane] & both;
        if (held && held != both) {
            board->planes[plane] ^= both;
        }
    }
}

void match3_remove(match3_board *board, cell_set cells) {
    UNROLLED
    for (size_t plane = 0; plane < MATCH3_PLANE_COUNT; plane++) {
        board->planes[plane] &= ~cells;
    }
}

// The cells that have one of `cells` anywhere beneath them.
static cell_set cells_over(cell_set cells) {
    cell_set over = cells_up(cells);
    over |= over >> GRID_MAX;
    over |= over >> 2 * GRID_MAX;
    return over | over >> 4 * GRID_MAX;
}

cell_set match3_fall(match3_board *board, cell_set holes) {
    // In each round, every gem with a hole beneath it drops one row, in all columns at once.
    for (cell_set falling = cells_over(holes) & ~holes; falling; falling = cells_over(holes) & ~holes) {
        UNROLLED
        for (size_t plane = 0; plane < MATCH3_PLANE_COUNT; plane++) {
            cell_set gems = board->planes[plane] & falling;
            board->planes[plane] = (board->planes[plane] ^ gems) | cells_down(gems);
        }
        holes = (holes | falling) & ~cells_down(falling);
    }
    return holes;
}
