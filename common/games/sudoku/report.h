#pragma once

#include "common/games/sudoku/state.h"

// Writes the protocol's `state`.
void sudoku_report_state(const sudoku_state *game, bool veiled, json_writer *out);
