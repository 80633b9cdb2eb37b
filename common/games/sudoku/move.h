// A move, such as "c7=5", and what it scores.
#pragma once

#include "common/games/sudoku/state.h"

error_code sudoku_move(sudoku_state *game, const char *text, int64_t at_ms, json_writer *effects);
bool sudoku_parse_move(const char *text, unsigned *cell, uint8_t *digit);
void sudoku_format_move(unsigned cell, unsigned digit, char text[MOVE_TEXT_SIZE]);
// A good time for the puzzle.
int64_t sudoku_par_ms(const sudoku_state *game);
