// The question that stands before anything that would throw a game away.
#pragma once

#include "client/sdl/app/app.h"
#include "client/sdl/core/phrase.h"

typedef struct app_question {
    const char *title; // This and the two answers are static.
    phrase_text cost;
    const char *yes;
    const char *no;
    void (*agreed)(desktop_app *app);
    bool is_of_run; // It lapses when the model's run is over.
} app_question;

// It is shown until it is answered or the screen changes. The answer that loses nothing is the default.
void app_ask(desktop_app *app, app_question question);
// Last in every frame.
void app_draw_question(desktop_app *app);
