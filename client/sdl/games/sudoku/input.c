// The pointer, the keys and the controller, as things done at the desk.
#include "client/sdl/games/sudoku/desk.h"

void desk_select(sudoku_desk *desk, int cell) {
    desk->cursor = cell;
    desk->lit = cell == PAGE_NO_CELL ? 0 : desk->page.digits.at[cell];
}

static void decline(sudoku_desk *desk) {
    desk->effects[desk->cursor].shaken_ms = desk->now_ms;
    sound_play(desk->base.sound, "sudoku.nudge", 0);
}

static void write_in_ink(sudoku_desk *desk, page_entry entry) {
    bool strays = desk->guide.digit && (entry.cell != desk->guide.cell || entry.digit != desk->guide.digit);
    if (strays || !page_left(&desk->page, entry.digit)) {
        decline(desk);
        return;
    }
    if (!page_wet_digit(&desk->page, entry.cell)) {
        desk->effects[entry.cell].written_ms = desk->now_ms;
    }
    page_enter(&desk->page, entry);
    sound_play(desk->base.sound, "sudoku.pen", 0);
}

// On a filled cell, a digit only shows where its like are.
static void enter(sudoku_desk *desk, int digit, bool in_pencil) {
    page_notes *notes = &desk->page.notes;
    desk->lit = digit;
    if (desk->page.digits.at[desk->cursor]) {
        sound_play(desk->base.sound, "sudoku.select", 0);
    } else if (notes->wrong[desk->cursor] >> digit & 1) {
        decline(desk);
    } else if (in_pencil) {
        notes->marks[desk->cursor] ^= sudoku_bit(digit);
        sound_play(desk->base.sound, "sudoku.pencil", 0);
    } else {
        write_in_ink(desk, (page_entry){.cell = (uint8_t)desk->cursor, .digit = (uint8_t)digit});
    }
}

static void press(sudoku_desk *desk, int key, bool shifted) {
    if (key == DESK_PENCIL) {
        desk->pencil = !desk->pencil;
        sound_play(desk->base.sound, "sudoku.select", 0);
    } else if (key == DESK_ERASE) {
        desk->page.notes.marks[desk->cursor] = 0;
        sound_play(desk->base.sound, "sudoku.erase", 0);
    } else {
        enter(desk, key, desk->pencil || shifted);
    }
}

// A right click on a digit pencils it.
static void take_pointer(sudoku_desk *desk, ui_context *ui, const desk_layout *layout) {
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        if (ui_claim_pointer(ui, desk_cell_rect(layout, cell)).pressed) {
            desk_select(desk, cell);
            sound_play(desk->base.sound, "sudoku.select", 0);
        }
    }
    for (int key = 1; key <= DESK_ERASE; key++) {
        ui_rect area = desk_key_rect(layout, key);
        bool right_click = ui_right_click(ui, area, &(ui_point){0});
        if (right_click || ui_claim_pointer(ui, area).pressed) {
            press(desk, key, right_click);
        }
    }
}

static void take_keys(sudoku_desk *desk, ui_context *ui) {
    int digit = ui_take_digit(ui);
    if (digit > 0) {
        press(desk, digit, ui_shift_held(ui));
    } else if (digit == 0 || ui_key(ui, SDLK_BACKSPACE) || ui_key(ui, SDLK_DELETE)) {
        press(desk, DESK_ERASE, false);
    } else if (ui_key_at(ui, SDL_SCANCODE_N)) {
        press(desk, DESK_PENCIL, false);
    }
}

// The shoulders choose a digit; A writes it, X pencils it and Y erases.
static void take_controller(sudoku_desk *desk, ui_context *ui) {
    if (ui_pad(ui, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)) {
        desk->lit = desk->lit % SUDOKU_SIDE + 1;
    } else if (ui_pad(ui, SDL_CONTROLLER_BUTTON_LEFTSHOULDER)) {
        desk->lit = desk->lit > 1 ? desk->lit - 1 : SUDOKU_SIDE;
    } else if (ui_pad(ui, SDL_CONTROLLER_BUTTON_Y)) {
        press(desk, DESK_ERASE, false);
    }
    bool pencilled = ui_pad(ui, SDL_CONTROLLER_BUTTON_X);
    if ((pencilled || ui_pad(ui, SDL_CONTROLLER_BUTTON_A)) && desk->lit) {
        press(desk, desk->lit, pencilled);
    }
}

// The cursor wraps round at the edges.
static void take_action(sudoku_desk *desk, ui_action action) {
    int down = (action == UI_ACTION_DOWN) - (action == UI_ACTION_UP);
    int across = (action == UI_ACTION_RIGHT) - (action == UI_ACTION_LEFT);
    if (action == UI_ACTION_ACCEPT) {
        press(desk, DESK_PENCIL, false);
    } else if (down || across) {
        int row = (desk->cursor / SUDOKU_SIDE + down + SUDOKU_SIDE) % SUDOKU_SIDE;
        desk_select(desk, row * SUDOKU_SIDE + (desk->cursor + across + SUDOKU_SIDE) % SUDOKU_SIDE);
    }
}

void desk_take_input(sudoku_desk *desk, ui_context *ui, const desk_layout *layout) {
    take_pointer(desk, ui, layout);
    take_keys(desk, ui);
    take_controller(desk, ui);
    take_action(desk, ui_take_action(ui));
}
