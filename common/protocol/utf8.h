// Stepping through UTF-8.
#pragma once

#include <stdbool.h>
#include <string.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

// The character at `*at`, which it moves past; negative for bytes that are not UTF-8. `*at` is below
// `length`.
static inline UChar32 utf8_next(const char *text, size_t *at, size_t length) {
    UChar32 character;
    U8_NEXT((const uint8_t *)text, *at, length, character);
    return character;
}

// The length of the longest start of `text` that is UTF-8.
static inline size_t utf8_valid_length(const char *text, size_t length) {
    size_t valid = 0;
    for (size_t at = 0; at < length && utf8_next(text, &at, length) >= 0;) {
        valid = at;
    }
    return valid;
}

// `categories` are ICU's masks, such as U_GC_L_MASK.
static inline bool character_is(UChar32 character, uint32_t categories) {
    return (U_GET_GC_MASK(character) & categories) != 0;
}

static inline bool character_breaks_line(UChar32 character) {
    return character_is(character, U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK);
}

// Byte for byte, so that places in it hold: what is not UTF-8 becomes "?", and controls but `kept` spaces.
static inline void utf8_make_printable(char *text, char kept) {
    for (size_t at = 0, length = strlen(text); at < length;) {
        size_t start = at;
        UChar32 character = utf8_next(text, &at, length);
        if (character < 0 || (character_breaks_line(character) && character != kept)) {
            memset(text + start, character < 0 ? '?' : ' ', at - start);
        }
    }
}
