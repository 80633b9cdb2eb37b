// Text as ICU takes it, in UTF-16. A function that changes a text does so in place. Running out of memory
// ends the process.
#pragma once

#include <unicode/unorm2.h>

#include "common/protocol/utf8.h"

enum {
    UNICODE_NON_JOINER = 0x200c,
    UNICODE_JOINER = 0x200d,
    UNICODE_TEXT_STYLE = 0xfe0e,
    UNICODE_EMOJI_STYLE = 0xfe0f,
};

// Zeroed, it is empty. Its owner frees `units`.
typedef struct unicode_text {
    UChar *units;
    int32_t length;
} unicode_text;

// One of ICU's functions that give a normaliser, such as unorm2_getNFCInstance.
typedef const UNormalizer2 *unicode_form(UErrorCode *status);
// What a character becomes, given those beside it; 0 drops it.
typedef UChar32 unicode_mapping(UChar32 before, UChar32 character, UChar32 after);

// Bytes that are not UTF-8 become U+FFFD.
unicode_text unicode_from_utf8(const char *text);
// Frees the text, and gives UTF-8 for the caller to free.
char *unicode_into_utf8(unicode_text text);
unicode_text unicode_copy(unicode_text text, int32_t start, int32_t end);

// The character that has the unit `at`; 0 outside the text.
UChar32 unicode_at(unicode_text text, int32_t at);
// Where the character after the one at `at` begins.
int32_t unicode_after(unicode_text text, int32_t at);

void unicode_append(unicode_text *text, UChar32 character);
void unicode_map(unicode_text *text, unicode_mapping *mapping);
void unicode_normalize(unicode_text *text, unicode_form *form);

// For calls that fail only for want of memory, or of ICU's data.
void unicode_require(UErrorCode status);
// Room for a text, unfilled.
unicode_text unicode_allocate(int32_t length);
