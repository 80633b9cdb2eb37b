// Digits in the player's own hand, from the strokes of client/assets/sudoku/digits.json.
#pragma once

#include "client/sdl/ui/ui.h"

// `share` is how much of it has been written, from 0 to 1.
void pen_write(ui_context *ui, ui_rect cell, int digit, float share, ui_color color);
