#include "common/games/sudoku/report.h"

#include "common/engine/fields.h"
#include "common/games/sudoku/move.h"

static void write_rows(const char *key, const char letters[SUDOKU_CELLS], json_writer *out) {
    json_open_field(out, key, '[');
    for (size_t row = 0; row < SUDOKU_SIDE; row++) {
        json_plain(out, letters + row * SUDOKU_SIDE, SUDOKU_SIDE);
    }
    json_close(out, ']');
}

// Which cells have digits, and not what they are: all that a rival sees.
static void write_filled(const sudoku_state *game, json_writer *out) {
    char letters[SUDOKU_CELLS];
    for (unsigned cell = 0; cell < SUDOKU_CELLS; cell++) {
        letters[cell] = ".+#"[(game->board.at[cell] != 0) + (game->puzzle.clues.at[cell] != 0)];
    }
    write_rows(FIELD(filled), letters, out);
}

static void write_board(const sudoku_grid *board, json_writer *out) {
    char letters[SUDOKU_CELLS];
    for (unsigned cell = 0; cell < SUDOKU_CELLS; cell++) {
        letters[cell] = ".123456789"[board->at[cell]];
    }
    json_open_field(out, FIELD(board), '{');
    write_rows(FIELD(rows), letters, out);
    json_close(out, '}');
}

void sudoku_report_state(const sudoku_state *game, bool veiled, json_writer *out) {
    json_open(out, '{');
    json_int_field(out, FIELD(ply), sudoku_ply(game));
    json_int_field(out, FIELD(score), game->score);
    json_int_field(out, FIELD(level), game->level);
    json_int_field(out, FIELD(mistakes), game->mistakes);
    json_int_field(out, FIELD(blanks), sudoku_blanks_left(game));
    if (game->grade) {
        json_int_field(out, FIELD(grade), game->grade);
    }
    json_int_field(out, FIELD(parMs), sudoku_par_ms(game));
    json_int_field(out, FIELD(readyMs), game->ready_ms);
    json_optional_int_field(out, FIELD(deadlineMs), game->deadline_ms != SUDOKU_NO_DEADLINE,
                            game->deadline_ms);
    json_string_field(out, FIELD(over), end_reason_name(game->over));
    write_filled(game, out);
    if (!veiled) {
        write_board(&game->board, out);
    }
    json_close(out, '}');
}
