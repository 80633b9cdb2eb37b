// What the game screen shows of a race: the rivals, or the ghost, beside the player's own board.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "client/sdl/app/app.h"

// Whether the model's run, live or just ended, is in a room or against a ghost.
bool race_has_rivals(desktop_app *app);
// The running order with each rival's live board: a wing if `bounds` is taller than wide, else a strip.
// `my_score` is the total on show, and `clock_ms` the run's clock, by which a ghost moves.
void race_draw_rivals(desktop_app *app, ui_rect bounds, int64_t my_score, int64_t clock_ms);
// Who won the ghost race that has just ended; null for any other run. It lasts until the next call.
const char *race_ghost_verdict(desktop_app *app);
// Whether the model's run, live or just ended, is against a ghost.
bool race_has_ghost(desktop_app *app);
// Races that ghost again. False, with nothing done, if there is none.
bool race_restart_ghost(desktop_app *app);
// Frees what the race screens keep between them.
void race_close(void);
