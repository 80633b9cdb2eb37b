#include "common/protocol/unicode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/ustring.h>

#include "common/base/system.h"

enum {
    REPLACEMENT = 0xfffd,
    NORMAL_GROWTH_MAX = 18, // U+FDFA is a whole phrase.
};

void unicode_require(UErrorCode status) {
    if (U_FAILURE(status)) {
        (void)fprintf(stderr, "cannot work on text: %s\n", u_errorName(status));
        abort();
    }
}

unicode_text unicode_allocate(int32_t length) {
    return (unicode_text){system_reallocate(NULL, ((size_t)length + 1) * sizeof(UChar)), length};
}

unicode_text unicode_from_utf8(const char *text) {
    unicode_text wide = unicode_allocate((int32_t)strlen(text));
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = 0;
    u_strFromUTF8WithSub(wide.units, wide.length, &length, text, -1, REPLACEMENT, NULL, &status);
    unicode_require(status);
    return (unicode_text){wide.units, length};
}

char *unicode_into_utf8(unicode_text text) {
    int32_t size = 3 * text.length + 1;
    char *narrow = system_reallocate(NULL, (size_t)size);
    UErrorCode status = U_ZERO_ERROR;
    u_strToUTF8(narrow, size, NULL, text.units, text.length, &status);
    unicode_require(status);
    free(text.units);
    return narrow;
}

unicode_text unicode_copy(unicode_text text, int32_t start, int32_t end) {
    unicode_text copy = unicode_allocate(end - start);
    u_memcpy(copy.units, text.units + start, copy.length);
    return copy;
}

UChar32 unicode_at(unicode_text text, int32_t at) {
    UChar32 character = 0;
    if (at >= 0 && at < text.length) {
        U16_GET(text.units, 0, at, text.length, character);
    }
    return character;
}

int32_t unicode_after(unicode_text text, int32_t at) {
    return at + U16_LENGTH(unicode_at(text, at));
}

void unicode_append(unicode_text *text, UChar32 character) {
    text->units = system_reallocate(text->units, ((size_t)text->length + U16_MAX_LENGTH) * sizeof(UChar));
    U16_APPEND_UNSAFE(text->units, text->length, character);
}

void unicode_map(unicode_text *text, unicode_mapping *mapping) {
    unicode_text mapped = unicode_allocate(text->length * U16_MAX_LENGTH);
    mapped.length = 0;
    for (int32_t at = 0; at < text->length; at = unicode_after(*text, at)) {
        UChar32 character = mapping(unicode_at(*text, at - 1), unicode_at(*text, at),
                                    unicode_at(*text, unicode_after(*text, at)));
        if (character) {
            U16_APPEND_UNSAFE(mapped.units, mapped.length, character);
        }
    }
    free(text->units);
    *text = mapped;
}

void unicode_normalize(unicode_text *text, unicode_form *form) {
    UErrorCode status = U_ZERO_ERROR;
    const UNormalizer2 *normalizer = form(&status);
    unicode_text normal = unicode_allocate(text->length * NORMAL_GROWTH_MAX);
    normal.length =
        unorm2_normalize(normalizer, text->units, text->length, normal.units, normal.length, &status);
    unicode_require(status);
    free(text->units);
    *text = normal;
}
