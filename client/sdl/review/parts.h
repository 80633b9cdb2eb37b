// What the review shares with the screens that lead to it, and with the replay viewer.
#pragma once

#include "client/sdl/app/app.h"
#include "client/sdl/review/reading.h"

#define REVIEW_CHIP_HEIGHT 24.0F

// Whether runs of that game can be reviewed where the player is.
bool review_is_offered(const desktop_app *app, const char *game);
// These two return the request's id.
int review_request(desktop_app *app, const char *run_id);
int review_request_playback(desktop_app *app, const char *run_id);
// A button that leads to the run's review.
void review_button(desktop_app *app, ui_rect area, ui_button_kind kind, const char *run_id);
// The key or controller button that asks for the better move.
bool review_takes_better_key(ui_context *ui);

// A grade's icon on a disc of its tint.
void review_badge(ui_context *ui, ui_rect area, const review_grade *grade);
// A pill with a turn's grade, and with `costed` its loss, in the middle of `area`. Nothing if it has none.
void review_chip(ui_context *ui, ui_rect area, const cJSON *turn, bool costed);
// What the two rings on a board mean.
void review_swap_legend(ui_context *ui, ui_rect line);
