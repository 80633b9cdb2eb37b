// Sudoku: see docs/sudoku.md.
#pragma once

#include "common/engine/game.h"

// Where each rule is in a game_rules.
typedef enum sudoku_rule {
    SUDOKU_CLUES,
    SUDOKU_MAX_MISTAKES,
    SUDOKU_SECONDS,
    SUDOKU_GRADE,
    SUDOKU_RULE_COUNT
} sudoku_rule;

extern const game_def sudoku_game;
