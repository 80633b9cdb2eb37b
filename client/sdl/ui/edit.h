// The editing of one line of UTF-8. Positions are byte offsets.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// The next place for a caret, which never splits what is seen as one character.
size_t ui_utf8_next(const char *text, size_t at);

// Borrows `text`, a string in a buffer of `size` bytes. The selection lies between anchor and caret.
typedef struct ui_edit {
    char *text;
    size_t size, caret, anchor;
} ui_edit;

// Left is towards the start of the text, whichever way it is read.
typedef enum ui_motion {
    UI_MOVE_LEFT,
    UI_MOVE_RIGHT,
    UI_MOVE_WORD_LEFT,
    UI_MOVE_WORD_RIGHT,
    UI_MOVE_HOME,
    UI_MOVE_END,
} ui_motion;

// Keeps the caret valid in a text that its owner may have changed.
void ui_edit_attach(ui_edit *edit, char *text, size_t size);
size_t ui_edit_start(const ui_edit *edit);
size_t ui_edit_end(const ui_edit *edit);
void ui_edit_move(ui_edit *edit, ui_motion motion, bool select);
// Erases the selection, or else as far as the motion goes. Both return whether the text changed.
bool ui_edit_erase(ui_edit *edit, ui_motion motion);
// Replaces the selection with as many whole characters as fit, without controls and bad bytes.
bool ui_edit_insert(ui_edit *edit, const char *typed);
