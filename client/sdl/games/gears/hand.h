// The player's hand: what it has chosen, where it points, and the move that each gesture makes.
#pragma once

#include "client/sdl/games/gears/places.h"
#include "client/sdl/ui/ui.h"
#include "common/engine/game.h"

typedef struct gears_hand {
    int chosen;      // The place in the palette of what a click puts down.
    int cursor;      // A peg.
    int hover;       // The peg under the pointer, or -1.
    int pressed;     // The peg on which the pointer went down, or -1.
    gear_piece load; // What it went down on, if that can be carried.
    bool carrying;
    ui_point at;
} gears_hand;

typedef struct hand_gesture {
    char move[MOVE_TEXT_SIZE]; // Empty if it made none.
    bool futile;               // It tried something that cannot be done.
    bool chose;
} hand_gesture;

void gears_hand_let_go(gears_hand *hand);
// Chooses that sort if any is left; else keeps to one that is.
void gears_hand_choose(gears_hand *hand, const gears_bench *bench, int index);
// What it would put down; PIECE_NONE if nothing.
gear_piece gears_hand_piece(const gears_hand *hand, const gears_bench *bench);
// Takes this frame's mouse, touch, keys and controller.
hand_gesture gears_hand_act(gears_hand *hand, ui_context *ui, const gears_bench *bench,
                            const gears_places *places);
