#include "client/sdl/games/sudoku/page.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/sdl/net/message.h"

enum {
    GROUPS_LENGTH = SUDOKU_CELLS * PAGE_GROUP_LENGTH,
    GROUP_MASK = (1 << SUDOKU_SIDE) - 1,
};

static char letter_at(const cJSON *rows, int cell) {
    const char *row = cJSON_GetStringValue(cJSON_GetArrayItem(rows, cell / SUDOKU_SIDE));
    return (row && strlen(row) == SUDOKU_SIDE ? row : ".........")[cell % SUDOKU_SIDE];
}

bool page_share_house(int cell, int other) {
    sudoku_place a = sudoku_place_of(cell);
    sudoku_place b = sudoku_place_of(other);
    return a.row == b.row || a.column == b.column || a.box == b.box;
}

static void rub_out(page_notes *notes, int cell, int digit) {
    for (int other = 0; other < SUDOKU_CELLS; other++) {
        if (page_share_house(cell, other)) {
            notes->marks[other] &= (sudoku_digits)~sudoku_bit(digit);
        }
    }
    notes->marks[cell] = notes->wrong[cell] = 0;
}

void page_read(sudoku_page *page, const cJSON *state) {
    const cJSON *rows = message_item(state, FIELD(board, rows));
    const cJSON *filled = message_item(state, FIELD(filled));
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        char letter = letter_at(rows, cell);
        char mark = letter_at(filled, cell);
        uint8_t digit = letter >= '1' && letter <= '9' ? (uint8_t)(letter - '0') : 0;
        if (digit && !page->digits.at[cell]) {
            rub_out(&page->notes, cell, digit);
        }
        page->digits.at[cell] = digit;
        page->clues.at[cell] = mark == '#' ? digit : 0;
        page->kinds[cell] = mark == '#' ? PAGE_CLUE : mark == '+' ? PAGE_INKED : PAGE_BLANK;
    }
}

int page_left(const sudoku_page *page, int digit) {
    int left = SUDOKU_SIDE;
    for (int cell = 0; cell < SUDOKU_CELLS && left > 0; cell++) {
        left -= page->digits.at[cell] == digit;
    }
    return left;
}

// Returns whether there are any.
static bool write_groups(const sudoku_digits sets[SUDOKU_CELLS], char *text) {
    bool any = false;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++, text += PAGE_GROUP_LENGTH) {
        (void)snprintf(text, PAGE_GROUP_LENGTH + 1, "%03x", (unsigned)(sets[cell] >> 1 & GROUP_MASK));
        any |= sets[cell] != 0;
    }
    return any;
}

void page_write_notes(const sudoku_page *page, char text[PAGE_NOTES_SIZE]) {
    bool marked = write_groups(page->notes.marks, text);
    if (!write_groups(page->notes.wrong, text + GROUPS_LENGTH)) {
        text[marked ? GROUPS_LENGTH : 0] = '\0';
    }
}

static void read_groups(const sudoku_page *page, const char *text, sudoku_digits sets[SUDOKU_CELLS]) {
    for (int cell = 0; cell < SUDOKU_CELLS; cell++, text += PAGE_GROUP_LENGTH) {
        const char group[] = {text[0], text[1], text[2], '\0'};
        sets[cell] =
            page->digits.at[cell] ? 0 : (sudoku_digits)((strtoul(group, NULL, 16) & GROUP_MASK) << 1);
    }
}

void page_read_notes(sudoku_page *page, const char *text) {
    size_t length = strspn(text, "0123456789abcdef");
    bool has_wrong = length == PAGE_NOTES_SIZE - 1;
    page->notes = (page_notes){0};
    if (text[length] || (length != GROUPS_LENGTH && !has_wrong)) {
        return;
    }
    read_groups(page, text, page->notes.marks);
    if (has_wrong) {
        read_groups(page, text + GROUPS_LENGTH, page->notes.wrong);
    }
}

static bool are_alike(page_entry a, page_entry b) {
    return a.cell == b.cell && a.digit == b.digit;
}

void page_enter(sudoku_page *page, page_entry entry) {
    for (int i = 0; i < page->entry_count; i++) {
        if (are_alike(page->entries[i], entry)) {
            return;
        }
    }
    ENGINE_ASSERT(page->entry_count < PAGE_ENTRIES_MAX);
    page->entries[page->entry_count++] = entry;
}

int page_wet_digit(const sudoku_page *page, int cell) {
    for (int i = 0; i < page->entry_count; i++) {
        if (page->entries[i].cell == cell) {
            return page->entries[i].digit;
        }
    }
    return 0;
}

bool page_take_entry(sudoku_page *page, page_entry *entry) {
    bool awaited[SUDOKU_CELLS] = {false};
    int unanswered = 0;
    for (int i = 0; i < page->entry_count; i++) {
        awaited[page->entries[i].cell] |= page->entries[i].sent;
        unanswered += page->entries[i].sent;
    }
    for (int i = 0; i < page->entry_count && unanswered < PAGE_UNANSWERED_MAX; i++) {
        if (!awaited[page->entries[i].cell]) {
            page->entries[i].sent = true;
            *entry = page->entries[i];
            return true;
        }
    }
    return false;
}

void page_settle(sudoku_page *page, page_entry entry) {
    int kept = 0;
    for (int i = 0; i < page->entry_count; i++) {
        page_entry other = page->entries[i];
        if (!are_alike(other, entry) && !page->digits.at[other.cell]) {
            page->entries[kept++] = other;
        }
    }
    page->entry_count = kept;
    if (!page->digits.at[entry.cell]) {
        page->notes.wrong[entry.cell] |= sudoku_bit(entry.digit);
        page->notes.marks[entry.cell] &= (sudoku_digits)~sudoku_bit(entry.digit);
    }
}
