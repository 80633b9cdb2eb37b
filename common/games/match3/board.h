// The gems on a board, and what can be told by looking at them: lines, groups and legal swaps.
#pragma once

#include "common/games/match3/cells.h"

enum {
    COLORS_MIN = 4,
    COLORS_MAX = 6,
    MATCH3_PLANE_COUNT = COLORS_MAX + 4,
    SWAP_TEXT_LENGTH = 2 * CELL_NAME_LENGTH,
};

// The palette's letters, then the hypercube's: one for each of the first planes.
#define MATCH3_LETTERS "RGBYPO*"

typedef enum gem_kind {
    GEM_PLAIN,
    GEM_ROW,
    GEM_COLUMN,
    GEM_WRAPPED, // GEM_ROW | GEM_COLUMN, as on the board.
    GEM_CUBE,
    GEM_KIND_COUNT
} gem_kind;

// A cell is in at most one of `colors` and `cubes`; in none, it is empty.
typedef union match3_board {
    struct {
        cell_set colors[COLORS_MAX];
        cell_set cubes;
        // A striped gem is in one of these two, and a wrapped gem in both.
        cell_set row_marks;
        cell_set column_marks;
        cell_set frozen;
    };
    cell_set planes[MATCH3_PLANE_COUNT];
} match3_board;

// A board's lines, as the links between their cells: a link joins a cell to its right or lower neighbour.
typedef struct match3_lines {
    cell_set right;
    cell_set down;
} match3_lines;

typedef struct match3_swap {
    cell_index from;
    cell_index to;
} match3_swap;

// A set of swaps: the cells that swap with their right neighbour, and with their lower one.
typedef struct match3_swaps {
    cell_set right;
    cell_set down;
} match3_swaps;

static inline cell_set match3_specials(const match3_board *board) {
    return board->row_marks | board->column_marks;
}

static inline gem_kind match3_kind_at(const match3_board *board, cell_index cell) {
    if (cells_have(board->cubes, cell)) {
        return GEM_CUBE;
    }
    return (gem_kind)((cells_have(board->row_marks, cell) ? GEM_ROW : 0) |
                      (cells_have(board->column_marks, cell) ? GEM_COLUMN : 0));
}

// The plane of a cell that is not empty: its colour, or COLORS_MAX for a hypercube.
static inline unsigned match3_color_at(const match3_board *board, cell_index cell) {
    unsigned color = 0;
    while (color < COLORS_MAX && !cells_have(board->colors[color], cell)) {
        color++;
    }
    return color;
}

// Turns plain gems striped or wrapped.
static inline void match3_mark(match3_board *board, cell_set cells, gem_kind kind) {
    board->row_marks |= kind & GEM_ROW ? cells : 0;
    board->column_marks |= kind & GEM_COLUMN ? cells : 0;
}

static inline bool match3_is_frozen(const match3_board *board, match3_swap swap) {
    return (board->frozen & (cells_of(swap.from) | cells_of(swap.to))) != 0;
}

static inline bool match3_any_line(match3_lines lines) {
    return (lines.right | lines.down) != 0;
}

static inline cell_set match3_horizontal_cells(match3_lines lines) {
    return lines.right | lines.right << 1;
}

static inline cell_set match3_vertical_cells(match3_lines lines) {
    return lines.down | cells_down(lines.down);
}

static inline cell_set match3_line_cells(match3_lines lines) {
    return match3_horizontal_cells(lines) | match3_vertical_cells(lines);
}

static inline bool match3_any_swap(match3_swaps swaps) {
    return (swaps.right | swaps.down) != 0;
}

// Removes the first swap, in the hint's order, from a set that is not empty.
static inline match3_swap match3_take_swap(match3_swaps *swaps) {
    cell_index from = cells_first(swaps->right | swaps->down);
    if (cells_have(swaps->right, from)) {
        swaps->right ^= cells_of(from);
        return (match3_swap){from, (cell_index)(from + 1)};
    }
    swaps->down ^= cells_of(from);
    return (match3_swap){from, (cell_index)(from + GRID_MAX)};
}

// The protocol's word for a kind other than GEM_PLAIN.
const char *match3_kind_name(gem_kind kind);

// Takes exactly two neighbouring cells of the board.
bool match3_parse_swap(const char *text, unsigned size, match3_swap *swap);
void match3_format_swap(match3_swap swap, char text[SWAP_TEXT_LENGTH + 1]);

match3_lines match3_find_lines(const match3_board *board);
// Removes the first group from lines that are not empty, and returns the group's own lines.
match3_lines match3_take_group(match3_lines *lines);
// For a board with no line. Only the cells of `within` take part, and no frozen gem moves.
match3_swaps match3_legal_swaps(const match3_board *board, cell_set within);

void match3_exchange(match3_board *board, match3_swap swap);
void match3_remove(match3_board *board, cell_set cells);
// Lets gems fall into the empty cells `holes`, and returns the cells that are empty afterwards.
cell_set match3_fall(match3_board *board, cell_set holes);
