#include "common/games/match3/combo.h"

// The cells where row + column is even.
#define CELLS_EVEN UINT64_C(0xaa55aa55aa55aa55)

static match3_combo cube_with_gem(match3_board *board, cell_index cube, cell_index gem) {
    cell_set same_color = board->planes[match3_color_at(board, gem)];
    cell_set plain = same_color & ~match3_specials(board);
    gem_kind kind = match3_kind_at(board, gem);
    if (kind == GEM_WRAPPED) {
        match3_mark(board, plain, GEM_WRAPPED);
    } else if (kind != GEM_PLAIN) {
        match3_mark(board, plain & CELLS_EVEN, GEM_ROW);
        match3_mark(board, plain & ~CELLS_EVEN, GEM_COLUMN);
    }
    return (match3_combo){match3_kind_name(GEM_CUBE), cube, same_color | cells_of(cube), cells_of(cube)};
}

match3_combo match3_begin_combo(match3_board *board, match3_swap swap) {
    gem_kind from = match3_kind_at(board, swap.from);
    gem_kind to = match3_kind_at(board, swap.to);
    cell_set both = cells_of(swap.from) | cells_of(swap.to);
    if (from == GEM_CUBE && to == GEM_CUBE) {
        return (match3_combo){"board", swap.to, ~(cell_set)0, both};
    }
    if (from == GEM_CUBE) {
        return cube_with_gem(board, swap.from, swap.to);
    }
    if (to == GEM_CUBE) {
        return cube_with_gem(board, swap.to, swap.from);
    }
    if (from == GEM_WRAPPED && to == GEM_WRAPPED) {
        return (match3_combo){"bigWrapped", swap.to, cells_grown(cells_grown(cells_of(swap.to))), both};
    }
    cell_set cross = cells_in_row_of(swap.to) | cells_in_column_of(swap.to);
    if (from == GEM_WRAPPED || to == GEM_WRAPPED) {
        return (match3_combo){"bigCross", swap.to, cells_grown(cross), both};
    }
    return (match3_combo){"cross", swap.to, cross, both};
}
