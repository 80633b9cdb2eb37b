#include "client/sdl/games/gears/hand.h"

#include <math.h>
#include <stdio.h>

#include "generated/gears_effects.h"

static const hand_gesture nothing = {0};
static const hand_gesture futile = {.futile = true};
static const hand_gesture running = {.move = "run"};

static bool is_left(const gears_bench *bench, int index) {
    return index >= 0 && index < bench->sorts && bench->palette[index].left > 0;
}

// To the next sort that is left, forwards (1) or backwards (-1).
static hand_gesture cycle(gears_hand *hand, const gears_bench *bench, int way) {
    for (int step = 1; step <= PALETTE_MAX; step++) {
        int index = (hand->chosen + way * step + PALETTE_MAX) % PALETTE_MAX;
        if (is_left(bench, index)) {
            hand->chosen = index;
            return (hand_gesture){.chose = true};
        }
    }
    return futile;
}

void gears_hand_let_go(gears_hand *hand) {
    *hand = (gears_hand){.chosen = hand->chosen, .cursor = hand->cursor, .hover = -1, .pressed = -1};
}

void gears_hand_choose(gears_hand *hand, const gears_bench *bench, int index) {
    if (is_left(bench, index)) {
        hand->chosen = index;
    } else if (!is_left(bench, hand->chosen)) {
        hand->chosen = PALETTE_MAX - 1;
        cycle(hand, bench, 1);
    }
}

gear_piece gears_hand_piece(const gears_hand *hand, const gears_bench *bench) {
    if (hand->carrying) {
        return hand->load;
    }
    return is_left(bench, hand->chosen) ? bench->palette[hand->chosen].piece : (gear_piece){0};
}

static hand_gesture move_on(int peg, const char *joint, const char *what) {
    hand_gesture gesture = {0};
    char name[PEG_NAME_LENGTH + 1];
    gears_name_peg((uint8_t)peg, name);
    snprintf(gesture.move, sizeof gesture.move, "%s%s%s", name, joint, what);
    return gesture;
}

static hand_gesture place(const gears_bench *bench, int peg, gear_piece piece) {
    char name[PIECE_NAME_SIZE];
    gears_name_piece(piece, name);
    return piece_is_loose(piece) && bench_is_free(bench, peg) ? move_on(peg, "=", name) : futile;
}

static hand_gesture take(const gears_bench *bench, int peg) {
    return peg >= 0 && piece_is_loose(bench->pegs[peg].piece) ? move_on(peg, "=", "off") : futile;
}

// Fills an empty peg, flips a compound, or takes off any other piece.
static hand_gesture tap(const gears_hand *hand, const gears_bench *bench, int peg) {
    if (bench->pegs[peg].piece.kind == PIECE_COMPOUND) {
        return move_on(peg, "=", "flip");
    }
    return bench_is_free(bench, peg) ? place(bench, peg, gears_hand_piece(hand, bench)) : take(bench, peg);
}

static hand_gesture drop(const gears_hand *hand, const gears_bench *bench) {
    if (hand->hover == hand->pressed) {
        return nothing;
    }
    if (hand->pressed < 0 || hand->hover < 0) {
        return hand->pressed < 0 ? place(bench, hand->hover, hand->load) : take(bench, hand->pressed);
    }
    char name[PEG_NAME_LENGTH + 1];
    gears_name_peg((uint8_t)hand->hover, name);
    return bench_is_free(bench, hand->hover) ? move_on(hand->pressed, "", name) : futile;
}

static hand_gesture press(gears_hand *hand, const gears_bench *bench, const gears_places *places,
                          ui_point at) {
    int slot = gears_slot_under(places, bench, at);
    hand->pressed = gears_peg_under(places, bench, at);
    hand->carrying = false;
    hand->load = hand->pressed >= 0 ? bench->pegs[hand->pressed].piece : (gear_piece){0};
    if (!is_left(bench, slot)) {
        return slot < 0 ? nothing : futile;
    }
    hand->chosen = slot;
    hand->load = bench->palette[slot].piece;
    return (hand_gesture){.chose = true};
}

static hand_gesture release(gears_hand *hand, const gears_bench *bench) {
    hand_gesture gesture = nothing;
    if (hand->carrying) {
        gesture = drop(hand, bench);
    } else if (hand->hover >= 0 && hand->hover == hand->pressed) {
        gesture = tap(hand, bench, hand->hover);
    }
    hand->cursor = hand->hover >= 0 ? hand->hover : hand->cursor;
    gears_hand_let_go(hand);
    return gesture;
}

static hand_gesture use_pointer(gears_hand *hand, ui_context *ui, const gears_bench *bench,
                                const gears_places *places) {
    ui_point at;
    if (ui_right_click(ui, places->field, &at)) {
        return take(bench, gears_peg_under(places, bench, at));
    }
    ui_pointer pointer = ui_claim_pointer(ui, places->stage);
    if (!pointer.down && !pointer.released) {
        gears_hand_let_go(hand);
    }
    hand_gesture gesture = pointer.pressed ? press(hand, bench, places, pointer.origin) : nothing;
    float travel = hypotf(pointer.at.x - pointer.origin.x, pointer.at.y - pointer.origin.y);
    hand->at = pointer.at;
    hand->hover = pointer.hover ? gears_peg_under(places, bench, pointer.at) : -1;
    hand->carrying = piece_is_loose(hand->load) && (hand->carrying || travel > GEARS_DRAG_START_PX);
    if (pointer.released && ui_contains(places->run, pointer.origin)) {
        return ui_contains(places->run, pointer.at) ? running : nothing;
    }
    return pointer.released ? release(hand, bench) : gesture;
}

static hand_gesture use_action(gears_hand *hand, const gears_bench *bench, ui_action action) {
    int column = hand->cursor % SIDE_MAX + (action == UI_ACTION_RIGHT) - (action == UI_ACTION_LEFT);
    int row = hand->cursor / SIDE_MAX + (action == UI_ACTION_DOWN) - (action == UI_ACTION_UP);
    if (column >= 0 && column < bench->side && row >= 0 && row < bench->side) {
        hand->cursor = row * SIDE_MAX + column;
    }
    return action == UI_ACTION_ACCEPT ? tap(hand, bench, hand->cursor) : nothing;
}

static hand_gesture use_keys(gears_hand *hand, ui_context *ui, const gears_bench *bench) {
    int digit = ui_take_digit(ui);
    if (digit >= 0) {
        int index = (digit + 9) % 10;
        gears_hand_choose(hand, bench, index);
        return is_left(bench, index) ? place(bench, hand->cursor, bench->palette[index].piece) : futile;
    }
    if (ui_key_at(ui, SDL_SCANCODE_G) || ui_pad(ui, SDL_CONTROLLER_BUTTON_Y)) {
        return running;
    }
    if (ui_key(ui, SDLK_DELETE) || ui_key(ui, SDLK_BACKSPACE) || ui_pad(ui, SDL_CONTROLLER_BUTTON_X)) {
        return take(bench, hand->cursor);
    }
    if (ui_key_at(ui, SDL_SCANCODE_Q) || ui_pad(ui, SDL_CONTROLLER_BUTTON_LEFTSHOULDER)) {
        return cycle(hand, bench, -1);
    }
    if (ui_key_at(ui, SDL_SCANCODE_E) || ui_pad(ui, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)) {
        return cycle(hand, bench, 1);
    }
    return use_action(hand, bench, ui_take_action(ui));
}

hand_gesture gears_hand_act(gears_hand *hand, ui_context *ui, const gears_bench *bench,
                            const gears_places *places) {
    hand_gesture gesture = use_pointer(hand, ui, bench, places);
    return gesture.move[0] || gesture.futile || gesture.chose ? gesture : use_keys(hand, ui, bench);
}
