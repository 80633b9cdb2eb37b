// Plays a recorded run on the game's own view, with the HUD and the controls to move about in it.
#pragma once

#include "client/sdl/games/view.h"
#include "client/sdl/play/hud.h"
#include "client/sdl/records/tape.h"

#define VIEWER_WIDE_HEIGHT 170.0F
#define VIEWER_TALL_HEIGHT 112.0F

// Starts zeroed, and has a `view` while it is open.
typedef struct replay_viewer {
    const cJSON *rules;
    game_view *view;
    replay_tape tape;
    play_tally tally;
    int64_t drawn_ms;
} replay_viewer;

// Starts to play, borrowing from `playback`. False if that can't be shown.
bool viewer_open(desktop_app *app, replay_viewer *viewer, const cJSON *playback);
void viewer_close(replay_viewer *viewer);
// Takes the keys and the controller, lets time pass, and draws the board and the HUD.
void viewer_frame(desktop_app *app, replay_viewer *viewer, const play_layout *layout);
void viewer_controls(ui_context *ui, replay_viewer *viewer, ui_rect area, bool tall);
