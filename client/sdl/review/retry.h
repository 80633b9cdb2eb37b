// A review's costliest positions: each as a card, and on a board to be played again.
#pragma once

#include "client/sdl/app/app.h"
#include "client/sdl/games/view.h"

enum {
    RETRY_POSITIONS_MAX = 3
};

typedef struct retry_position {
    const cJSON *position, *turn;
    game_view *thumbnail;
} retry_position;

// It starts zeroed.
typedef struct retry_set {
    const cJSON *review;
    retry_position positions[RETRY_POSITIONS_MAX];
    int count;
    int current;
    game_view *board; // While a position is being tried.
    const cJSON *tried;
    bool revealed;
} retry_set;

// Borrows from the review until it is closed.
void retry_open(retry_set *set, const cJSON *review);
void retry_close(retry_set *set);
void retry_card(desktop_app *app, retry_set *set, int index, ui_rect area);
// The whole screen, while the set has a `board`.
void retry_frame(desktop_app *app, retry_set *set, ui_rect bounds);
