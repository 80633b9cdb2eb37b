// The player's recovery code, covered until it is asked for, and replacing it.
#pragma once

#include "client/sdl/player/form.h"

// Starts zeroed.
typedef struct recovery_form {
    bool shown;
    bool asking;
    int request;
    char note[TOAST_SIZE];
    bool failed;
} recovery_form;

float recovery_height(const ui_context *ui);
// Cuts that off the top of `area`.
void recovery_draw(desktop_app *app, recovery_form *self, ui_rect *area);
// Last in the frame.
void recovery_draw_question(desktop_app *app, recovery_form *self);
void recovery_message(recovery_form *self, const cJSON *message);
