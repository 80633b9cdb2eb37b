// What is on the player's page: the board, their notes, and the digits that await an answer. It draws
// nothing.
#pragma once

#include <cJSON.h>

#include "common/games/sudoku/grid.h"

enum {
    PAGE_NO_CELL = -1,
    PAGE_ENTRIES_MAX = SUDOKU_CELLS * SUDOKU_SIDE, // No two are alike.
    PAGE_UNANSWERED_MAX = 8,
    PAGE_GROUP_LENGTH = 3,
    PAGE_NOTES_SIZE = (2 * SUDOKU_CELLS * PAGE_GROUP_LENGTH) + 1,
};

typedef struct page_entry {
    uint8_t cell;
    uint8_t digit;
    bool sent;
} page_entry;

typedef struct page_notes {
    sudoku_digits marks[SUDOKU_CELLS];
    sudoku_digits wrong[SUDOKU_CELLS]; // Digits that were tried there.
} page_notes;

typedef enum page_kind {
    PAGE_BLANK,
    PAGE_INKED,
    PAGE_CLUE
} page_kind;

// It starts zeroed.
typedef struct sudoku_page {
    sudoku_grid digits; // All blank for a veiled state.
    sudoku_grid clues;
    uint8_t kinds[SUDOKU_CELLS];
    page_notes notes;
    page_entry entries[PAGE_ENTRIES_MAX];
    int entry_count;
} sudoku_page;

// Takes the board of any state, and rubs out the marks that its new digits settle.
void page_read(sudoku_page *page, const cJSON *state);
bool page_share_house(int cell, int other);
// How many more of a digit the board needs.
int page_left(const sudoku_page *page, int digit);

// Notes as both clients keep them: three hex digits a cell, with bit 0 for a 1; first the marks, and then, if
// there are any, the digits known to be wrong. With neither it is "".
void page_write_notes(const sudoku_page *page, char text[PAGE_NOTES_SIZE]);
// After page_read. Text of any other form counts as none.
void page_read_notes(sudoku_page *page, const char *text);

// Queues a digit for a blank cell, unless it is queued already.
void page_enter(sudoku_page *page, page_entry entry);
// The digit that awaits its answer in a cell, or 0.
int page_wet_digit(const sudoku_page *page, int cell);
// The next entry to send. One typed over an unanswered digit waits for that answer: were the first right,
// the second would be refused, and with it every move behind it.
bool page_take_entry(sudoku_page *page, page_entry *entry);
// After page_read of a move's state, whoever made the move.
void page_settle(sudoku_page *page, page_entry entry);
