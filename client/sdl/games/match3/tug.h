// A battle's tug of war: one bar, on which each side's colour grows with its lead.
#pragma once

#include "client/sdl/sound/sound.h"
#include "client/sdl/ui/easing.h"
#include "client/sdl/ui/ui.h"

#define TUG_HEIGHT 46.0F
#define TUG_GAP 8.0F // Between it and a board.

typedef struct tug_side {
    const char *name;
    int64_t score;
} tug_side;

// Zeroed, it is silent, and starts from the first scores that it is given.
typedef struct tug_bar {
    sound_player *sound; // Optional: for the player on the left.
    ease_glide glide;
    int leader; // 1 for the left, -1 for the right, and 0 until one has led.
    bool in_danger;
} tug_bar;

// From -1 to 1, at which the left has knocked the right out.
float tug_share(int64_t left_score, int64_t right_score, int64_t lead);
// Notes where the bar stands. Returns the cue that the left's player should hear, or null.
const char *tug_follow(tug_bar *bar, float share);
// `lead` is the rules'.
void tug_draw(ui_context *ui, tug_bar *bar, ui_rect area, tug_side left, tug_side right, int64_t lead);
