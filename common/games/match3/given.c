#include "common/games/match3/given.h"

static const char *read_gem(char letter, cell_index cell, const match3_rules *rules, match3_board *board) {
    for (size_t plane = 0; plane <= COLORS_MAX; plane++) {
        if (letter != MATCH3_LETTERS[plane]) {
            continue;
        }
        if (plane >= rules->colors && plane < COLORS_MAX) {
            return "the board has a colour beyond the first \"colors\" of R G B Y P O";
        }
        board->planes[plane] |= cells_of(cell);
        return NULL;
    }
    return "the board's rows may hold only the letters R G B Y P O, and * for a hypercube";
}

static const char *read_row(const char *letters, unsigned row, const match3_rules *rules,
                            match3_board *board) {
    if (text_length(letters) != rules->size) {
        return "each of the board's rows must have \"gridSize\" gems";
    }
    const char *fault = NULL;
    for (unsigned column = 0; column < rules->size && !fault; column++) {
        fault = read_gem(letters[column], cell_at(row, column), rules, board);
    }
    return fault;
}

static const char *read_special(const char *name, const char *kind_name, unsigned size, match3_board *board) {
    cell_index cell = 0;
    if (!cell_parse(name, size, &cell) || name[CELL_NAME_LENGTH] != '\0') {
        return "\"specials\" names a cell that is not on the board";
    }
    if (match3_kind_at(board, cell) != GEM_PLAIN) {
        return cells_have(board->cubes, cell) ? "\"specials\" names a hypercube's cell"
                                              : "\"specials\" names a cell twice";
    }
    for (gem_kind kind = GEM_ROW; kind <= GEM_WRAPPED; kind++) {
        if (text_equal(kind_name, match3_kind_name(kind))) {
            match3_mark(board, cells_of(cell), kind);
            return NULL;
        }
    }
    return "a special must be \"row\", \"column\" or \"wrapped\"";
}

static const char *check_playable(const match3_board *board, unsigned size) {
    if (match3_any_line(match3_find_lines(board))) {
        return "the board already has a line of three";
    }
    return match3_any_swap(match3_legal_swaps(board, cells_of_grid(size))) ? NULL
                                                                           : "the board has no legal move";
}

const char *match3_read_board(const given_board *given, const match3_rules *rules, match3_board *board) {
    ENGINE_ASSERT(rules->size >= GRID_MIN && rules->size <= GRID_MAX);
    *board = (match3_board){0};
    const char *fault = given->row_count == rules->size ? NULL : "the board must have \"gridSize\" rows";
    for (unsigned row = 0; row < rules->size && !fault; row++) {
        fault = read_row(given->rows[row], row, rules, board);
    }
    for (size_t i = 0; i < given->mark_count && !fault; i++) {
        fault = read_special(given->marks[i].cell, given->marks[i].kind, rules->size, board);
    }
    return fault ? fault : check_playable(board, rules->size);
}
