// Falling Blocks' keys: a row of slots for each move. Press a slot, then a key.
#pragma once

#include "client/sdl/app/app.h"
#include "client/sdl/core/phrase.h"

// All zero at rest.
typedef struct key_editor {
    bool waiting;
    int move, slot;
    phrase_text note;
} key_editor;

// Before any widget is drawn, so that none takes the key that a slot waits for.
void key_editor_listen(key_editor *editor, desktop_app *app);
void key_editor_draw(key_editor *editor, ui_context *ui, ui_rect area);
// What to do next, or what came of the last key.
const char *key_editor_note(const key_editor *editor);
