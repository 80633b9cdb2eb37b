// Becoming another player by a recovery code, a link code or a link. It asks before that would leave a player
// with games behind, and before it goes to another server.
#pragma once

#include "client/sdl/player/form.h"

typedef enum sign_in_stage {
    SIGN_IN_IDLE,
    SIGN_IN_ASKING_TO_MOVE,
    SIGN_IN_MOVING,
    SIGN_IN_COUNTING_GAMES,
    SIGN_IN_ASKING_TO_SWITCH,
    SIGN_IN_SENT,
} sign_in_stage;

// Starts zeroed.
typedef struct sign_in_form {
    text_form code;
    sign_in_stage stage;
    int request;
} sign_in_form;

// Cuts FORM_HEIGHT off the top of `area`.
void sign_in_draw(desktop_app *app, sign_in_form *self, ui_rect *area, const char *hint);
// Last in the frame.
void sign_in_draw_question(desktop_app *app, sign_in_form *self);
// Takes up the form's text.
void sign_in_submit(desktop_app *app, sign_in_form *self);
// Returns whether it has just succeeded.
bool sign_in_message(desktop_app *app, sign_in_form *self, const cJSON *message);
