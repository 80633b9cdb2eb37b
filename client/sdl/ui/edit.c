#include "client/sdl/ui/edit.h"

#include <string.h>
#include <unicode/ubrk.h>

#include "common/protocol/unicode.h"

// `seek` is ubrk_following or ubrk_preceding. With no boundary that way, it gives `otherwise`.
static size_t boundary(const char *text, size_t at, int32_t (*seek)(UBreakIterator *, int32_t),
                       size_t otherwise) {
    UErrorCode status = U_ZERO_ERROR;
    UText *source = utext_openUTF8(NULL, text, -1, &status);
    UBreakIterator *graphemes = ubrk_open(UBRK_CHARACTER, "", NULL, 0, &status);
    ubrk_setUText(graphemes, source, &status);
    unicode_require(status);
    int32_t found = seek(graphemes, (int32_t)at);
    ubrk_close(graphemes);
    utext_close(source);
    return found == UBRK_DONE ? otherwise : (size_t)found;
}

size_t ui_utf8_next(const char *text, size_t at) {
    return boundary(text, at, ubrk_following, strlen(text));
}

static size_t nearest_place(const char *text, size_t at) {
    return at == 0 ? 0 : at >= strlen(text) ? strlen(text) : ui_utf8_next(text, at - 1);
}

void ui_edit_attach(ui_edit *edit, char *text, size_t size) {
    *edit = (ui_edit){text, size, nearest_place(text, edit->caret), nearest_place(text, edit->anchor)};
}

size_t ui_edit_start(const ui_edit *edit) {
    return edit->caret < edit->anchor ? edit->caret : edit->anchor;
}

size_t ui_edit_end(const ui_edit *edit) {
    return edit->caret + edit->anchor - ui_edit_start(edit);
}

static size_t word_before(const char *text, size_t at) {
    while (at > 0 && text[at - 1] == ' ') {
        at--;
    }
    while (at > 0 && text[at - 1] != ' ') {
        at--;
    }
    return at;
}

static size_t destination(const char *text, size_t at, ui_motion motion) {
    switch (motion) {
    case UI_MOVE_LEFT:
        return boundary(text, at, ubrk_preceding, 0);
    case UI_MOVE_RIGHT:
        return ui_utf8_next(text, at);
    case UI_MOVE_WORD_LEFT:
        return word_before(text, at);
    case UI_MOVE_WORD_RIGHT:
        at += strspn(text + at, " ");
        return at + strcspn(text + at, " ");
    case UI_MOVE_HOME:
        return 0;
    default:
        return strlen(text);
    }
}

void ui_edit_move(ui_edit *edit, ui_motion motion, bool select) {
    if (!select && edit->caret != edit->anchor && motion <= UI_MOVE_RIGHT) {
        edit->caret = motion == UI_MOVE_LEFT ? ui_edit_start(edit) : ui_edit_end(edit);
    } else {
        edit->caret = destination(edit->text, edit->caret, motion);
    }
    if (!select) {
        edit->anchor = edit->caret;
    }
}

static bool erase_selection(ui_edit *edit) {
    size_t start = ui_edit_start(edit);
    size_t end = ui_edit_end(edit);
    memmove(edit->text + start, edit->text + end, strlen(edit->text + end) + 1);
    edit->caret = edit->anchor = start;
    return end > start;
}

bool ui_edit_erase(ui_edit *edit, ui_motion motion) {
    if (edit->caret == edit->anchor) {
        ui_edit_move(edit, motion, true);
    }
    return erase_selection(edit);
}

bool ui_edit_insert(ui_edit *edit, const char *typed) {
    bool changed = false;
    for (size_t at = 0, end = strlen(typed); at < end;) {
        size_t from = at;
        UChar32 character = utf8_next(typed, &at, end);
        if (character < 0 || character_breaks_line(character)) {
            continue;
        }
        changed |= erase_selection(edit);
        size_t bytes = at - from;
        size_t length = strlen(edit->text);
        if (length + bytes >= edit->size) {
            break;
        }
        memmove(edit->text + edit->caret + bytes, edit->text + edit->caret, length - edit->caret + 1);
        memcpy(edit->text + edit->caret, typed + from, bytes);
        edit->anchor = edit->caret += bytes;
        changed = true;
    }
    return changed;
}
