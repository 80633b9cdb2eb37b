#include "client/sdl/ui/edit.h"

#include <string.h>

#include "common/protocol/unicode.h"

uint32_t ui_utf8_read(const char *text, size_t *at) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text + (*at)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4) {
        return UI_REPLACEMENT_CHARACTER;
    }
    size_t more = 1U + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x3fU >> more);
    for (size_t i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return UI_REPLACEMENT_CHARACTER;
        }
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    if (character < least[more] || character > 0x10ffff || (character >= 0xd800 && character < 0xe000)) {
        return UI_REPLACEMENT_CHARACTER;
    }
    *at += more;
    return character;
}

size_t ui_utf8_write(uint32_t character, char *out) {
    static const uint32_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    size_t more = 0U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    out[0] = (char)(lead[more] | character >> (6 * more));
    for (size_t i = 1; i <= more; i++) {
        out[i] = (char)(0x80 | (character >> (6 * (more - i)) & 0x3f));
    }
    return more + 1;
}

// An accent, a selector, a joiner, or a further part of an emoji.
static bool is_attached(UChar32 before, UChar32 character) {
    int32_t kind = u_getIntPropertyValue(character, UCHAR_GRAPHEME_CLUSTER_BREAK);
    return kind == U_GCB_EXTEND || kind == U_GCB_ZWJ ||
           (before == UNICODE_JOINER && u_hasBinaryProperty(character, UCHAR_EXTENDED_PICTOGRAPHIC));
}

size_t ui_utf8_next(const char *text, size_t at) {
    size_t ahead = at;
    if (text[at] != '\0') {
        UChar32 before;
        UChar32 character = (UChar32)ui_utf8_read(text, &ahead);
        do {
            at = ahead;
            before = character;
            character = (UChar32)ui_utf8_read(text, &ahead);
        } while (is_attached(before, character));
    }
    return at;
}

size_t ui_utf8_previous(const char *text, size_t at) {
    size_t before = 0;
    for (size_t next = 0; next < at && text[next] != '\0'; next = ui_utf8_next(text, next)) {
        before = next;
    }
    return before;
}

static size_t nearest_place(const char *text, size_t at) {
    return ui_utf8_next(text, ui_utf8_previous(text, at)) * (at > 0);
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
        return ui_utf8_previous(text, at);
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
    for (size_t at = 0; typed[at] != '\0';) {
        size_t from = at;
        uint32_t character = ui_utf8_read(typed, &at);
        if (character < ' ' || (character >= 0x7f && character < 0xa0) ||
            character == UI_REPLACEMENT_CHARACTER) {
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
