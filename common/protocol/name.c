#include "common/protocol/name.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    MARKS_IN_A_ROW_MAX = 4, // Enough for any script; more would spill over the lines around.
    TYPED_CHARACTERS_MAX = 256,
    BRAILLE_BLANK = 0x2800,
    NULL_NOTEHEAD = 0x1d159,
    EMOJI_STYLE = 0xfe0f,
};

static const char too_long[] = "A name can have at most 20 characters.";

static bool is_space(int32_t character) {
    return character == '\t' || character == '\n' || character == '\r' ||
           utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

static bool is_mark(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

static bool is_visible(int32_t character, int32_t before) {
    // A phone's keyboard adds this to a heart or a star, to show it in colour.
    if (character == EMOJI_STYLE) {
        return utf8proc_category(before) == UTF8PROC_CATEGORY_SO;
    }
    utf8proc_category_t category = utf8proc_category(character);
    // After the spaces come the line separators, and then every kind of control.
    return category != UTF8PROC_CATEGORY_CN && category <= UTF8PROC_CATEGORY_ZS &&
           !utf8proc_get_property(character)->ignorable && character != BRAILLE_BLANK &&
           character != NULL_NOTEHEAD;
}

static const char *characters_fault(const int32_t *characters, size_t count) {
    size_t shown = 0;
    size_t marks = 0;
    int32_t break_state = 0;
    for (size_t i = 0; i < count; i++) {
        int32_t before = i ? characters[i - 1] : ' ';
        if (!is_visible(characters[i], before)) {
            return "A name cannot have control, invisible or direction-changing characters.";
        }
        marks = is_mark(characters[i]) ? marks + 1 : 0;
        if (marks > MARKS_IN_A_ROW_MAX || (marks && is_space(before))) {
            return "A name cannot have stray or piled-up accents.";
        }
        shown += i == 0 || utf8proc_grapheme_break_stateful(before, characters[i], &break_state);
    }
    if (shown == 0) {
        return "A name needs at least one character.";
    }
    return shown > NAME_CHARACTERS_MAX ? too_long : NULL;
}

static const char *encode(const int32_t *characters, size_t count, char name[NAME_SIZE]) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        if (length + 4 >= NAME_SIZE) {
            return too_long;
        }
        int32_t character = is_space(characters[i]) ? ' ' : characters[i];
        length += (size_t)utf8proc_encode_char(character, (utf8proc_uint8_t *)name + length);
    }
    name[length] = '\0';
    return NULL;
}

const char *name_clean(const char *typed, char name[NAME_SIZE]) {
    const utf8proc_option_t nfc = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    int32_t characters[TYPED_CHARACTERS_MAX];
    utf8proc_ssize_t end =
        utf8proc_decompose((const utf8proc_uint8_t *)typed, (utf8proc_ssize_t)strlen(typed), characters,
                           TYPED_CHARACTERS_MAX, nfc);
    if (end < 0 || end > TYPED_CHARACTERS_MAX) {
        return end < 0 ? "A name must be valid Unicode text." : too_long;
    }
    end = utf8proc_normalize_utf32(characters, end, nfc);
    utf8proc_ssize_t start = 0;
    while (start < end && is_space(characters[start])) {
        start++;
    }
    while (end > start && is_space(characters[end - 1])) {
        end--;
    }
    const char *fault = characters_fault(characters + start, (size_t)(end - start));
    return fault ? fault : encode(characters + start, (size_t)(end - start), name);
}

char *name_key(const char *name) {
    char *key = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)name);
    if (!key) {
        return NULL;
    }
    size_t length = 0;
    for (const char *from = key; *from; from++) {
        if (*from != ' ' || from[1] != ' ') {
            key[length++] = *from;
        }
    }
    key[length] = '\0';
    return key;
}
