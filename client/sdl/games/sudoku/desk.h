// Everything that Sudoku's view knows. view.c keeps it current, input.c acts on it, and sheet.c and pad.c
// draw it.
#pragma once

#include "client/sdl/games/sudoku/page.h"
#include "client/sdl/games/view_ops.h"
#include "generated/sudoku_effects.h"

enum {
    // The pad's keys, after its digits 1 to 9.
    DESK_PENCIL = SUDOKU_SIDE + 1,
    DESK_ERASE,
};

// When each of a cell's effects begins, on SDL's clock; 0 for never.
typedef struct cell_effects {
    int64_t written_ms;
    int64_t wave_ms;
    int64_t shaken_ms;
    int64_t blotted_ms;
    int blot_digit;
} cell_effects;

typedef struct sudoku_desk {
    game_view base;
    sudoku_page page;
    cell_effects effects[SUDOKU_CELLS];
    bool pencil;
    bool won;
    int cursor;
    int lit;          // The digit whose like are highlighted, or 0.
    page_entry guide; // A tutorial's move; its digit is 0 if there is none.
    int64_t now_ms;
    int64_t stamped_ms;
    int64_t at_rest_ms; // When the last move's effects have been seen.
} sudoku_desk;

typedef struct desk_layout {
    ui_rect sheet;
    ui_rect grid;
    ui_rect pad;
    float unit;   // A tenth of the sheet.
    bool upright; // The pad is below the sheet, not beside it.
} desk_layout;

desk_layout desk_lay_out(ui_rect stage, bool has_pad);
ui_rect desk_cell_rect(const desk_layout *layout, int cell);
ui_rect desk_key_rect(const desk_layout *layout, int key);

void desk_select(sudoku_desk *desk, int cell);
void desk_take_input(sudoku_desk *desk, ui_context *ui, const desk_layout *layout);

void desk_draw_sheet(const sudoku_desk *desk, ui_context *ui, const desk_layout *layout);
void desk_draw_pad(const sudoku_desk *desk, ui_context *ui, const desk_layout *layout);
