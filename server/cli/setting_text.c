#include "server/cli/setting_text.h"

#include <string.h>

#include "common/base/system.h"
#include "common/protocol/utf8.h"

static bool is_blank(UChar32 character) {
    return character_is(character, U_GC_Z_MASK | U_GC_CC_MASK | U_GC_CF_MASK);
}

// Word processors and chats turn straight quotes into curved ones.
static bool is_quote(UChar32 character) {
    return character == '"' || character == '\'' || character_is(character, U_GC_PI_MASK | U_GC_PF_MASK);
}

static UChar32 take_last(const char *text, size_t start, size_t *end) {
    size_t at = *end - 1;
    while (at > start && U8_IS_TRAIL(text[at])) {
        at--;
    }
    size_t length = *end;
    *end = at;
    return utf8_next(text, &at, length);
}

// Takes off a blank at either end, or a quote at both.
static bool peel(const char *text, size_t *start, size_t *end) {
    size_t second = *start;
    size_t last = *end;
    UChar32 opening = utf8_next(text, &second, *end);
    UChar32 closing = take_last(text, *start, &last);
    bool quoted = second <= last && is_quote(opening) && is_quote(closing);
    if (quoted || is_blank(opening)) {
        *start = second;
    }
    if (quoted || is_blank(closing)) {
        *end = last > *start ? last : *start;
    }
    return quoted || is_blank(opening) || is_blank(closing);
}

char *setting_text_bare(const char *text, size_t length) {
    size_t start = 0;
    while (start < length && peel(text, &start, &length)) {
    }
    return memcpy(system_allocate(length - start + 1), text + start, length - start);
}

void setting_text_unquote_list(char *list) {
    for (size_t at = 0, length = strlen(list); at < length;) {
        size_t start = at;
        UChar32 character = utf8_next(list, &at, length);
        if (is_quote(character) || is_blank(character)) {
            memset(list + start, ' ', at - start);
        }
    }
}

const char *setting_text_oddity(const char *path) {
    UChar32 before = 0;
    for (size_t at = 0, length = strlen(path); at < length;) {
        UChar32 character = utf8_next(path, &at, length);
        if (character_breaks_line(character)) {
            return "a control character";
        }
        if (character == '"' || (is_quote(character) && (before == 0 || at == length))) {
            return "a stray quote";
        }
        if (character == '#' && before == ' ') {
            return "a comment";
        }
        before = character;
    }
    return NULL;
}
