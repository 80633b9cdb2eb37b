#include "server/net/site.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "server/net/span.h"

#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

enum {
    PART_LENGTH_MAX = 250
};

void site_note_header(site_forwarding *forwarding, const char *name, const char *value) {
    if (strcasecmp(name, "X-Forwarded-Proto") == 0) {
        forwarding->scheme = value;
    } else if (strcasecmp(name, "X-Forwarded-Host") == 0) {
        forwarding->host = value;
    } else if (strcasecmp(name, "X-Forwarded-Prefix") == 0) {
        forwarding->prefix = value;
    }
}

// In a chain of proxies, the one that the client spoke to comes first. Empty if it has any other character.
static span first_of(const char *list, const char *characters) {
    const char *start = span_of(list).start;
    size_t length = strspn(start, characters);
    bool is_whole = !start[length] || start[length] == ',';
    return (span){start, is_whole && length <= PART_LENGTH_MAX ? length : 0};
}

static span host_in(const char *list) {
    return first_of(list, LETTERS_AND_DIGITS "-._:[]");
}

void site_find(const char *host, const site_forwarding *forwarding, char site[SITE_SIZE]) {
    site_forwarding said = forwarding ? *forwarding : (site_forwarding){0};
    span authority = host_in(said.host).length ? host_in(said.host) : host_in(host);
    bool is_secure = span_equal(first_of(said.scheme, LETTERS_AND_DIGITS), span_of("https"));
    span prefix = span_without_suffix(first_of(said.prefix, LETTERS_AND_DIGITS "-._~%/"), "/");
    site[0] = '\0';
    if (authority.length) {
        (void)snprintf(site, SITE_SIZE, "%s://%.*s%.*s/", is_secure ? "https" : "http", (int)authority.length,
                       authority.start, prefix.start[0] == '/' ? (int)prefix.length : 0, prefix.start);
    }
}
