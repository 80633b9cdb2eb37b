// The card that ends a solo game.
#pragma once

#include "client/sdl/app/app.h"

typedef struct play_card {
    bool open;
    bool first; // It also offers a name and the recovery code.
    bool unfolded;
    int64_t opened_ms;
} play_card;

// For the model's result. Only a `fresh` one has a sound and an entrance.
void play_open_card(desktop_app *app, play_card *card, bool fresh);
void play_draw_card(desktop_app *app, play_card *card, ui_rect bounds);
