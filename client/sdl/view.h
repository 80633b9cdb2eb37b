// A game's board on screen. A screen owns the HUD and the connection; a view owns its board, input and
// effects. It copies what it needs of every message it is given.
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

#include "client/sdl/sound/sound.h"
#include "client/sdl/ui/ui.h"

typedef struct game_view game_view;

typedef struct view_options {
    const char *game;
    const cJSON *rules;  // Optional: the run's.
    bool compact;        // A thumbnail, such as a rival's board: no particles, text, hint or input.
    sound_player *sound; // Optional.
} view_options;

// Null for a game that has no view.
game_view *view_create(const view_options *options);
void view_destroy(game_view *view);

// Drops any animation and held input, and shows the state; with `deal`, the pieces make a short entrance.
// A state with no board is shown veiled.
void view_show(game_view *view, const cJSON *state, bool deal);
// Animates a message with `move`, `steps`, `reset` and `state`: the reply to view_take_move's move, or a move
// made elsewhere, after those already queued. `speed` is 1 for the rules' own timing.
void view_play(game_view *view, const cJSON *moved, float speed);
// The move that was taken has been refused or lost, and slides back.
void view_refuse(game_view *view);
// Off at first. While on, the board takes the keyboard and the controller unless a widget has the focus.
void view_set_input(game_view *view, bool enabled);
// Points out a tutorial's move, and takes it in either direction; null stops that.
void view_guide(game_view *view, const char *move);
// While held, a new level's board waits, as for a score that is still counting up.
void view_hold_new_level(game_view *view, bool held);

// Takes input, and draws in the largest square that fits. `clock_ms` is the run's.
void view_frame(game_view *view, ui_context *ui, ui_rect bounds, int64_t clock_ms);
// After view_frame: the move to send now, once, or null. There is none before the state's `readyMs`.
const char *view_take_move(game_view *view);

// The total that the animation has reached.
int64_t view_score(const game_view *view);
// The state of the board last at rest; null before view_show. It lasts until the next call on the view.
const cJSON *view_state(const game_view *view);
// Whether nothing is animating or awaiting a reply.
bool view_is_settled(const game_view *view);
