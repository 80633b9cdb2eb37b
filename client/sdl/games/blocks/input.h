// The keyboard, a controller, the buttons and the well under a pointer, all as keys of the game.
#pragma once

#include "client/sdl/games/blocks/layout.h"
#include "client/sdl/ui/ui.h"

enum {
    BLOCKS_PRESSES_MAX = 48, // In one frame.
};

typedef struct blocks_presses {
    int count;
    blocks_key keys[BLOCKS_PRESSES_MAX];
} blocks_presses;

// All zero while nothing is held.
typedef struct blocks_input {
    int64_t pressed_ms[BLOCKS_KEY_COUNT]; // 0 for a key that is not held.
    int64_t due_ms[BLOCKS_KEY_COUNT];
    int64_t touched_ms; // When the gesture on the well began; 0 if there is none.
    ui_point anchor;    // Where its last step left off.
    bool strayed;
} blocks_input;

// The player's keys for it: BINDING_SLOTS of them, the empty ones last.
const SDL_Scancode *blocks_bound_keys(const ui_context *ui, blocks_key key);
// This frame's presses, in order. Without `repeats`, a held key counts once.
blocks_presses blocks_input_read(blocks_input *input, ui_context *ui, const blocks_layout *layout,
                                 bool repeats);
