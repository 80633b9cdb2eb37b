// A request's Cookie lines. A parent site's cookies may be far longer than the rest of a head, so only those
// that may be ours are kept.
#pragma once

#include "server/net/span.h"

// How the names of our cookies begin. Browsers take the second kind only from that very host, over https.
#define COOKIE_PLAIN_PREFIX "gemrace-"
#define COOKIE_SECURE_PREFIX "__Host-gemrace-"

enum {
    COOKIE_LINES_MAX = 8
};

typedef struct cookie_jar {
    size_t count;
    const char *lines[COOKIE_LINES_MAX];
} cookie_jar;

// Cuts others' cookies out of a line's value, in place, and returns its new length. A line that is not whole
// may be sifted again when more has come.
size_t cookies_sift(char *value, size_t length, bool is_whole);
// Borrows a sifted line's value.
void cookies_note(cookie_jar *jar, const char *value);
// Empty unless exactly one has that name: of two, there is no telling which a neighbouring site planted.
span cookies_find(const cookie_jar *jar, const char *name);
