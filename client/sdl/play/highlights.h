// A finished run's best move and longest chain.
#pragma once

#include <cJSON.h>

#include "client/sdl/ui/ui.h"

#define PLAY_HIGHLIGHTS_HEIGHT 20.0F

// `result` has an `over`'s `bestMove` and `longestChain`. A game may have neither, nor has a run with no
// move.
bool play_has_highlights(const cJSON *result);
// One centred line.
void play_draw_highlights(ui_context *ui, ui_rect row, const cJSON *result);
