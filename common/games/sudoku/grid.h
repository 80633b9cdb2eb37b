// The 81 cells, numbered row by row, and the 27 houses (rows, columns and boxes) that they lie in.
#pragma once

#include "common/engine/base.h"

enum {
    SUDOKU_BOX_SIDE = 3,
    SUDOKU_SIDE = 9,
    SUDOKU_CELLS = 81,
    SUDOKU_HOUSES = 27,
    SUDOKU_CLUES_MIN = 22,
    SUDOKU_ALL_DIGITS = 0x3fe,
};

// Bit d stands for the digit d.
typedef uint16_t sudoku_digits;

static inline sudoku_digits sudoku_bit(unsigned digit) {
    return (sudoku_digits)(1U << digit);
}

typedef struct sudoku_grid {
    uint8_t at[SUDOKU_CELLS]; // 0 for a blank.
} sudoku_grid;

// A cell's houses: rows are numbered from 0, columns from 9 and boxes from 18.
typedef struct sudoku_place {
    uint8_t cell;
    uint8_t row;
    uint8_t column;
    uint8_t box;
} sudoku_place;

static inline sudoku_place sudoku_place_of(unsigned cell) {
    unsigned row = cell / SUDOKU_SIDE;
    unsigned column = cell % SUDOKU_SIDE;
    unsigned box = row - row % SUDOKU_BOX_SIDE + column / SUDOKU_BOX_SIDE;
    return (sudoku_place){(uint8_t)cell, (uint8_t)row, (uint8_t)(SUDOKU_SIDE + column),
                          (uint8_t)(2 * SUDOKU_SIDE + box)};
}

// Some digits for each house.
typedef struct sudoku_houses {
    sudoku_digits of[SUDOKU_HOUSES];
} sudoku_houses;

// The digits that none of the place's houses has.
static inline sudoku_digits sudoku_absent(const sudoku_houses *houses, sudoku_place place) {
    return SUDOKU_ALL_DIGITS & ~(houses->of[place.row] | houses->of[place.column] | houses->of[place.box]);
}

// Adds a digit to the place's houses, or takes it out again.
static inline void sudoku_toggle(sudoku_houses *houses, sudoku_place place, unsigned digit) {
    houses->of[place.row] ^= sudoku_bit(digit);
    houses->of[place.column] ^= sudoku_bit(digit);
    houses->of[place.box] ^= sudoku_bit(digit);
}
