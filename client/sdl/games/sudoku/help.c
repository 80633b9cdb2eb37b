#include "client/sdl/games/sudoku/help.h"

static const help_card rules[] = {
    {.name = "No guessing",
     .text = "There is always a cell that only one digit fits, or a digit with only one place."},
    {.name = "Mistakes",
     .text = "A wrong digit is struck out, and counts against you. Too many lose the level."},
    {.name = "Score", .text = "10 points a digit, and up to 9,000 for finishing quickly with few mistakes."},
    {.name = "Stars", .text = "One for solving it, one for making no mistake, and one for keeping to par."},
};

static const help_card controls[] = {
    {.name = "Touch or mouse",
     .text = "Choose a cell, then a digit. With Pencil on, digits are small notes."},
    {.name = "Keyboard", .text = "Arrows move, and 1 to 9 write."},
    {.name = "Pencil marks",
     .text = "Shift with a digit makes one. [KeyN] takes up the pencil, and Backspace erases."},
    {.name = "Controller", .text = "The shoulders choose a digit. A writes it, X pencils it, and Y erases."},
};

const help_topic sudoku_help[SUDOKU_HELP_TOPICS] = {
    {"Rules", "Every row, column and box of nine holds 1 to 9, once each.", rules, COUNT_OF(rules)},
    {"Controls", "Pencil marks are free, and clear themselves as you ink digits in.", controls,
     COUNT_OF(controls)},
};
