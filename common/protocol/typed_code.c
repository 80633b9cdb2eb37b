#include "common/protocol/typed_code.h"

#include <stdlib.h>
#include <string.h>

#include "common/engine/base.h"
#include "common/protocol/unicode.h"

enum {
    TYPED_BYTES_MAX = 1024
};

// Modifier letters go too: a Japanese keyboard gives one for a dash.
static UChar32 if_letter_or_digit(UChar32 before, UChar32 character, UChar32 after) {
    (void)before;
    (void)after;
    return character_is(character, U_GC_LC_MASK | U_GC_LO_MASK | U_GC_N_MASK) ? character : 0;
}

bool typed_code_read(const char *typed, char *code, size_t length) {
    unicode_text text = unicode_from_utf8(strlen(typed) <= TYPED_BYTES_MAX ? typed : "");
    unicode_normalize(&text, unorm2_getNFKCCasefoldInstance);
    unicode_map(&text, if_letter_or_digit);
    char *read = unicode_into_utf8(text);
    bool found = strspn(read, "abcdefghijklmnopqrstuvwxyz0123456789") == length && !read[length];
    text_copy(code, length + 1, found ? read : "");
    free(read);
    return found;
}
