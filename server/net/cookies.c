#include "server/net/cookies.h"

#include <string.h>

enum {
    OWN_LENGTH_MAX = 64 // A name and its value, with the space before and the semicolon after.
};

static bool skip_prefix(span *text, const char *prefix) {
    size_t length = strlen(prefix);
    if (text->length < length || memcmp(text->start, prefix, length) != 0) {
        return false;
    }
    *text = (span){text->start + length, text->length - length};
    return true;
}

// With its semicolon, if it has one.
static span take_cookie(span *line) {
    const char *end = memchr(line->start, ';', line->length);
    span cookie = {line->start, end ? (size_t)(end - line->start) + 1 : line->length};
    *line = (span){line->start + cookie.length, line->length - cookie.length};
    return cookie;
}

static span trimmed(span cookie) {
    (void)skip_prefix(&cookie, " ");
    return span_without_suffix(cookie, ";");
}

static bool may_be_ours(span cookie) {
    span text = trimmed(cookie);
    return cookie.length <= OWN_LENGTH_MAX &&
           (skip_prefix(&text, COOKIE_PLAIN_PREFIX) || skip_prefix(&text, COOKIE_SECURE_PREFIX));
}

// Of a cookie that is still coming, enough stays to tell later whose it is.
static size_t needed_length(span cookie, bool is_whole) {
    if (is_whole) {
        return may_be_ours(cookie) ? cookie.length : 0;
    }
    return cookie.length > OWN_LENGTH_MAX ? OWN_LENGTH_MAX + 1 : cookie.length;
}

size_t cookies_sift(char *value, size_t length, bool is_whole) {
    size_t kept = 0;
    for (span rest = {value, length}; rest.length > 0;) {
        span cookie = take_cookie(&rest);
        size_t needed = needed_length(cookie, is_whole || cookie.start[cookie.length - 1] == ';');
        memmove(value + kept, cookie.start, needed);
        kept += needed;
    }
    return kept;
}

void cookies_note(cookie_jar *jar, const char *value) {
    if (*value && jar->count < COOKIE_LINES_MAX) {
        jar->lines[jar->count++] = value;
    }
}

span cookies_find(const cookie_jar *jar, const char *name) {
    span found = span_of(NULL);
    int count = 0;
    for (size_t i = 0; i < jar->count; i++) {
        for (span rest = span_of(jar->lines[i]); rest.length > 0;) {
            span text = trimmed(take_cookie(&rest));
            if (skip_prefix(&text, name) && skip_prefix(&text, "=")) {
                found = text;
                count++;
            }
        }
    }
    return count == 1 ? found : span_of(NULL);
}
