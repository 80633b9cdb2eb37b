// Sudoku's view: it takes the server's states and answers, and starts the effects that they call for.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "client/sdl/games/sudoku/desk.h"
#include "client/sdl/net/message.h"
#include "common/games/sudoku/move.h"

enum {
    LABEL_SIZE = 48,
};

// Each digit has its note of a pentatonic scale.
static const int semitones[SUDOKU_SIDE] = SUDOKU_DIGIT_SEMITONES;

// A reconnection makes a new view, which takes up the last one's cursor if the puzzle is the same.
static struct {
    sudoku_grid clues;
    int cursor;
    bool pencil;
} put_aside;

static void tick(sudoku_desk *desk) {
    desk->now_ms = 1 + (int64_t)SDL_GetTicks64();
}

static int64_t reached_ms(const sudoku_desk *desk, int from, int cell, float step_ms) {
    int down = from / SUDOKU_SIDE - cell / SUDOKU_SIDE;
    int across = from % SUDOKU_SIDE - cell % SUDOKU_SIDE;
    return desk->now_ms + (int64_t)(step_ms * hypotf((float)down, (float)across));
}

static void open_view(void *self, const cJSON *rules) {
    (void)rules;
    sudoku_desk *desk = self;
    desk->cursor = PAGE_NO_CELL;
}

static void close_view(void *self) {
    sudoku_desk *desk = self;
    if (desk->base.has_controls && desk->base.state) {
        put_aside.clues = desk->page.clues;
        put_aside.cursor = desk->cursor;
        put_aside.pencil = desk->pencil;
    }
}

static void take_state(void *self, const cJSON *state) {
    sudoku_desk *desk = self;
    view_keep_state(&desk->base, state);
    desk->won = message_is(desk->base.state, FIELD(over), "won");
    page_read(&desk->page, desk->base.state);
    tick(desk);
}

static void sit_down(sudoku_desk *desk, bool fresh) {
    const uint8_t *blank = memchr(desk->page.digits.at, 0, SUDOKU_CELLS);
    desk_select(desk, blank ? (int)(blank - desk->page.digits.at) : 0);
    if (!fresh && memcmp(&put_aside.clues, &desk->page.clues, sizeof(sudoku_grid)) == 0) {
        desk->pencil = put_aside.pencil;
        desk_select(desk, put_aside.cursor);
    }
}

static void show(void *self, const cJSON *state, bool deal) {
    sudoku_desk *desk = self;
    take_state(desk, state);
    if (deal || !desk->base.has_controls) {
        desk->page.notes = (page_notes){0};
        desk->cursor = PAGE_NO_CELL;
    }
    if (desk->base.has_controls && desk->cursor == PAGE_NO_CELL) {
        sit_down(desk, deal);
    }
    desk->page.entry_count = 0;
    desk->stamped_ms = desk->at_rest_ms = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        desk->effects[cell] =
            (cell_effects){.written_ms = deal ? reached_ms(desk, 0, cell, SUDOKU_DEAL_STEP_MS) : 0};
    }
    sound_play(deal ? desk->base.sound : NULL, "sudoku.page", 0);
}

static bool is_completed(const cJSON *moved, int cell, int other) {
    sudoku_place a = sudoku_place_of(cell);
    sudoku_place b = sudoku_place_of(other);
    bool completed = false;
    MESSAGE_EACH (house, moved, FIELD(steps, 0, completed)) {
        completed |= (a.row == b.row && message_is(house, "", "row")) ||
                     (a.column == b.column && message_is(house, "", "column")) ||
                     (a.box == b.box && message_is(house, "", "box"));
    }
    return completed;
}

static void applaud(sudoku_desk *desk, const cJSON *moved, page_entry entry) {
    int houses = SDL_min(3, message_count(moved, FIELD(steps, 0, completed)));
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        if (desk->won || is_completed(moved, entry.cell, cell)) {
            desk->effects[cell].wave_ms = reached_ms(desk, entry.cell, cell, SUDOKU_WAVE_STEP_MS);
        }
    }
    if (!desk->base.has_controls) {
        desk->effects[entry.cell].written_ms = desk->now_ms;
    }
    sound_play(desk->base.sound, "sudoku.right", semitones[entry.digit - 1]);
    if (desk->won) {
        desk->stamped_ms = desk->now_ms + SUDOKU_STAMP_DELAY_MS;
        sound_play(desk->base.sound, "sudoku.solved", 0);
    } else if (houses) {
        sound_play(desk->base.sound, "sudoku.house", SUDOKU_HOUSE_SEMITONES * (houses - 1));
    }
}

static void reproach(sudoku_desk *desk, page_entry entry) {
    desk->effects[entry.cell].blotted_ms = desk->now_ms;
    desk->effects[entry.cell].blot_digit = entry.digit;
    sound_play(desk->base.sound, "sudoku.wrong", 0);
}

// Its digit is 0 unless the text is a move.
static page_entry entry_of(const char *move) {
    unsigned cell = 0;
    uint8_t digit = 0;
    return sudoku_parse_move(move, &cell, &digit) ? (page_entry){.cell = (uint8_t)cell, .digit = digit}
                                                  : (page_entry){0};
}

static void refuse(void *self) {
    sudoku_desk *desk = self;
    desk->page.entry_count = 0;
}

static void play(void *self, const cJSON *moved, float speed) {
    (void)speed;
    sudoku_desk *desk = self;
    page_entry entry = entry_of(message_text(moved, FIELD(move)));
    take_state(desk, message_item(moved, FIELD(state)));
    if (!entry.digit) {
        refuse(desk);
        return;
    }
    page_settle(&desk->page, entry);
    if (!desk->base.has_controls && !desk->base.compact) {
        desk_select(desk, entry.cell);
    }
    if (desk->page.digits.at[entry.cell]) {
        applaud(desk, moved, entry);
    } else {
        reproach(desk, entry);
    }
    if (message_has(desk->base.state, FIELD(over))) {
        refuse(desk);
        desk->at_rest_ms = desk->now_ms + (desk->won ? SUDOKU_ENDING_MS_WON : SUDOKU_ENDING_MS_LOST);
    }
}

static void follow_guide(sudoku_desk *desk) {
    page_entry next = entry_of(desk->base.guide);
    if (next.digit && (next.cell != desk->guide.cell || !desk->guide.digit)) {
        desk_select(desk, next.cell);
    }
    desk->guide = next;
}

static void write_notes(const void *self, char notes[VIEW_NOTES_SIZE]) {
    page_write_notes(&((const sudoku_desk *)self)->page, notes);
}

static void read_notes(void *self, const char *notes) {
    page_read_notes(&((sudoku_desk *)self)->page, notes);
}

static bool is_settled(const void *self) {
    const sudoku_desk *desk = self;
    return desk->page.entry_count == 0 && desk->now_ms >= desk->at_rest_ms;
}

// As "cell c7 5", or "cell c7 . 29" for a blank with two pencil marks.
static void describe_cell(const sudoku_desk *desk, ui_context *ui, ui_rect area, int cell) {
    char label[LABEL_SIZE];
    int length = snprintf(label, sizeof label, "cell %c%d %c ", 'a' + cell % SUDOKU_SIDE,
                          1 + cell / SUDOKU_SIDE, ".123456789"[desk->page.digits.at[cell]]);
    for (int digit = 1; digit <= SUDOKU_SIDE; digit++) {
        if (desk->page.notes.marks[cell] >> digit & 1) {
            label[length++] = (char)('0' + digit);
        }
    }
    label[length - (label[length - 1] == ' ')] = '\0';
    ui_describe(ui, label, area);
}

static void frame(void *self, ui_context *ui, ui_rect stage) {
    sudoku_desk *desk = self;
    desk_layout layout = desk_lay_out(stage, desk->base.has_controls);
    bool was_ending = desk->now_ms < desk->at_rest_ms;
    tick(desk);
    follow_guide(desk);
    bool playable = desk->base.enabled && desk->cursor != PAGE_NO_CELL;
    if (was_ending) {
        ui_animate(ui);
    }
    if (playable && !message_has(desk->base.state, FIELD(over))) {
        desk_take_input(desk, ui, &layout);
    }
    desk_draw_sheet(desk, ui, &layout);
    if (desk->base.has_controls) {
        desk_draw_pad(desk, ui, &layout);
    }
    for (int cell = 0; cell < SUDOKU_CELLS && !desk->base.compact; cell++) {
        describe_cell(desk, ui, desk_cell_rect(&layout, cell), cell);
    }
    if (playable && is_settled(desk)) {
        ui_describe(ui, "board idle", layout.grid);
    }
}

static bool take_move(void *self, timed_move *move) {
    sudoku_desk *desk = self;
    page_entry entry;
    if (!page_take_entry(&desk->page, &entry)) {
        return false;
    }
    sudoku_format_move(entry.cell, entry.digit, move->text);
    return true;
}

const view_ops sudoku_view_ops = {
    .size = sizeof(sudoku_desk),
    .show = show,
    .play = play,
    .refuse = refuse,
    .frame = frame,
    .take_move = take_move,
    .is_settled = is_settled,
    .open = open_view,
    .close = close_view,
    .update = take_state,
    .write_notes = write_notes,
    .read_notes = read_notes,
};
