// A labelled text field with its button, and a line below that says what it is for or what came of it.
#pragma once

#include "client/sdl/app/app.h"

enum {
    FORM_HEIGHT = 108
};

typedef struct form_words {
    const char *label;
    const char *placeholder;
    const char *button;
    const char *hint;
    bool is_locked; // Its placeholder stands, and can't be edited.
    bool is_secret; // It is masked, with a button that uncovers it.
    bool is_chief;  // Its button is gold, and takes Enter.
} form_words;

typedef struct text_form {
    char text[MODEL_LINK_SIZE];
    char note[TOAST_SIZE]; // In place of the hint, until the text is edited.
    bool failed;
    bool uncovered;
} text_form;

// Cuts its room off the top of `area`. Returns whether it was submitted.
bool form_draw(ui_context *ui, ui_rect *area, const form_words *words, text_form *form);
// The same frame with nothing in it: returns the row for the caller's own widgets.
ui_rect form_row(ui_context *ui, ui_rect *area, const char *label, const char *hint, ui_color hint_color);
// Rows for what can be read but not edited; the second has a padlock.
void form_value(ui_context *ui, ui_rect row, const char *text);
void form_locked(ui_context *ui, ui_rect row, const char *text);
void form_note(text_form *form, const char *note, bool failed);
