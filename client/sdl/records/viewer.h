// Plays a recorded run, or a battle's two, on the game's own view, with the controls to move about in it.
#pragma once

#include "client/sdl/games/view.h"
#include "client/sdl/play/hud.h"
#include "client/sdl/records/tape.h"

#define VIEWER_WIDE_HEIGHT 170.0F
#define VIEWER_TALL_HEIGHT 112.0F

// Starts zeroed, and has its first view while it is open.
typedef struct replay_viewer {
    const cJSON *rules;
    game_view *views[TAPE_SIDES_MAX];
    replay_tape tape;
    play_tally tally;
    int64_t drawn_ms;
    const cJSON *reviews[TAPE_SIDES_MAX]; // The owner lends each as it comes.
    bool comparing; // Each board is as it was before its latest move, with that and the better one marked.
} replay_viewer;

// Starts to play, borrowing from `playback` and the optional `rival`. False if the first can't be shown.
bool viewer_open(desktop_app *app, replay_viewer *viewer, const cJSON *playback, const cJSON *rival);
void viewer_close(replay_viewer *viewer);
// Takes the keys and the controller, and lets time pass.
void viewer_advance(ui_context *ui, replay_viewer *viewer);
// The board and the HUD of a run that was no battle.
void viewer_draw(desktop_app *app, replay_viewer *viewer, const play_layout *layout);
// The grade of a side's latest move, on the lower edge of its board.
void viewer_draw_grade(ui_context *ui, const replay_viewer *viewer, int side, ui_rect board);
// The button that starts and stops `comparing`.
void viewer_offer_better(ui_context *ui, replay_viewer *viewer, ui_rect area);
void viewer_controls(ui_context *ui, replay_viewer *viewer, ui_rect area, bool tall);
