// A review's figures: a card for each side, and the plot of scores against what the moves deserved.
#pragma once

#include "client/sdl/review/reading.h"

#define SUMMARY_CARD_HEIGHT 112.0F

void summary_card(ui_context *ui, ui_rect area, const review_reading *reading, int side);
void summary_plot(ui_context *ui, ui_rect area, const review_reading *readings, int count, bool is_mine);
