#include "common/protocol/name.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/ubrk.h>

#include "common/protocol/name_joiners.h"

enum {
    MARKS_IN_A_ROW_MAX = 4, // Enough for any script; more would spill over the lines around.
    TYPED_BYTES_MAX = 1024,
    ARABIC_LETTER_MARK = 0x61c,
    LEFT_TO_RIGHT_MARK = 0x200e,
    RIGHT_TO_LEFT_MARK = 0x200f,
    BRAILLE_BLANK = 0x2800,
    NULL_NOTEHEAD = 0x1d159,
};

static bool is_space(UChar32 character) {
    return character == '\t' || character == '\n' || character == '\r' ||
           character_is(character, U_GC_ZS_MASK);
}

static bool is_visible(UChar32 character) {
    return !character_is(character, U_GC_C_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK) &&
           !u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) &&
           character != BRAILLE_BLANK && character != NULL_NOTEHEAD;
}

static error_code accents_fault(unicode_text text) {
    int marks = 0;
    for (int32_t at = 0; at < text.length; at = unicode_after(text, at)) {
        marks = character_is(unicode_at(text, at), U_GC_M_MASK) ? marks + 1 : 0;
        if (marks > MARKS_IN_A_ROW_MAX || (marks && (at == 0 || is_space(unicode_at(text, at - 1))))) {
            return ERROR_NAME_ACCENTS;
        }
    }
    return ERROR_NONE;
}

// From `start` to `end` is what a reader counts as one character.
static bool hides_nothing(unicode_text text, int32_t start, int32_t end) {
    for (int32_t at = start; at < end; at = unicode_after(text, at)) {
        if (!is_visible(unicode_at(text, at)) && !name_joiner_has_job(text, at)) {
            return name_is_emoji(text, start, end);
        }
    }
    return true;
}

static error_code characters_fault(unicode_text text, int32_t characters_max) {
    UErrorCode status = U_ZERO_ERROR;
    UBreakIterator *characters = ubrk_open(UBRK_CHARACTER, "", text.units, text.length, &status);
    unicode_require(status);
    error_code fault = text.length ? ERROR_NONE : ERROR_NAME_EMPTY;
    for (int32_t start = 0, count = 1; !fault && start < text.length; count++) {
        int32_t end = ubrk_next(characters);
        if (!hides_nothing(text, start, end)) {
            fault = ERROR_NAME_INVISIBLE;
        } else if (count > characters_max) {
            fault = ERROR_NAME_TOO_LONG;
        }
        start = end;
    }
    ubrk_close(characters);
    return fault ? fault : accents_fault(text);
}

static unicode_text trimmed(unicode_text text) {
    while (is_space(unicode_at(text, 0))) {
        text = (unicode_text){text.units + 1, text.length - 1};
    }
    while (is_space(unicode_at(text, text.length - 1))) {
        text.length--;
    }
    return text;
}

static UChar32 plain_space(UChar32 before, UChar32 character, UChar32 after) {
    (void)before;
    (void)after;
    return is_space(character) ? ' ' : character;
}

static error_code encode(unicode_text text, char name[NAME_SIZE]) {
    unicode_text plain = unicode_copy(text, 0, text.length);
    unicode_map(&plain, plain_space);
    char *bytes = unicode_into_utf8(plain);
    bool fits = text_copy(name, NAME_SIZE, bytes);
    free(bytes);
    return fits ? ERROR_NONE : ERROR_NAME_TOO_HEAVY;
}

static error_code take(const char *typed, int32_t characters_max, char name[NAME_SIZE]) {
    size_t length = strlen(typed);
    if (length > TYPED_BYTES_MAX) {
        return ERROR_NAME_TOO_LONG;
    }
    if (utf8_valid_length(typed, length) < length) {
        return ERROR_NAME_NOT_UNICODE;
    }
    unicode_text text = unicode_from_utf8(typed);
    unicode_normalize(&text, unorm2_getNFCInstance);
    error_code fault = characters_fault(trimmed(text), characters_max);
    fault = fault ? fault : encode(trimmed(text), name);
    free(text.units);
    return fault;
}

error_code name_take(const char *typed, char name[NAME_SIZE]) {
    return take(typed, NAME_CHARACTERS_MAX, name);
}

error_code name_take_title(const char *typed, char title[NAME_SIZE]) {
    error_code fault = take(typed, TITLE_CHARACTERS_MAX, title);
    return fault == ERROR_NAME_TOO_LONG ? ERROR_TITLE_TOO_LONG : fault;
}

// Marks of direction, which right-to-left writing needs, reorder nothing beyond their neighbours.
static error_code text_fault(unicode_text text, size_t characters_max) {
    size_t count = 0;
    bool shows = false;
    for (int32_t at = 0; at < text.length; at = unicode_after(text, at), count++) {
        UChar32 character = unicode_at(text, at);
        bool overrides = u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL) &&
                         character > ARABIC_LETTER_MARK && character != LEFT_TO_RIGHT_MARK &&
                         character != RIGHT_TO_LEFT_MARK;
        if (overrides || character_breaks_line(character)) {
            return ERROR_TEXT_INVISIBLE;
        }
        shows = shows || (is_visible(character) && !is_space(character));
    }
    return !shows ? ERROR_TEXT_EMPTY : count > characters_max ? ERROR_TEXT_TOO_LONG : ERROR_NONE;
}

static UChar32 one_line(UChar32 before, UChar32 character, UChar32 after) {
    return character == '\r' && after == '\n' ? 0 : plain_space(before, character, after);
}

error_cause text_take(const char *typed, char *text, size_t size) {
    static _Thread_local char limit[24];
    text[0] = '\0';
    if (!typed || typed[utf8_valid_length(typed, strlen(typed))]) {
        return (error_cause){.reason = typed ? ERROR_TEXT_INVISIBLE : ERROR_TEXT_EMPTY};
    }
    unicode_text whole = unicode_from_utf8(typed);
    unicode_map(&whole, one_line);
    unicode_text kept = trimmed(whole);
    error_code fault = text_fault(kept, size / 4);
    if (!fault) {
        char *bytes = unicode_into_utf8(unicode_copy(kept, 0, kept.length));
        text_copy(text, size, bytes);
        free(bytes);
    }
    free(whole.units);
    (void)snprintf(limit, sizeof limit, "%zu", size / 4);
    return (error_cause){fault, fault == ERROR_TEXT_TOO_LONG ? limit : NULL};
}

char *name_key(const char *name) {
    unicode_text text = name_as_drawn(name);
    unicode_normalize(&text, unorm2_getNFKCCasefoldInstance);
    return unicode_into_utf8(text);
}
