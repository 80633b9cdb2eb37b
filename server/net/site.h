// The address by which a client reached this server.
#pragma once

#include <stdbool.h>

enum {
    SITE_SIZE = 512
};

// What a proxy says of the request that it was sent. A header that is absent is null.
typedef struct site_forwarding {
    const char *scheme; // X-Forwarded-Proto
    const char *host;   // X-Forwarded-Host
    const char *prefix; // X-Forwarded-Prefix
} site_forwarding;

void site_note_header(site_forwarding *forwarding, const char *name, const char *value);
// Such as https://example.com/games/, or empty if there is no usable host. `forwarding` is null unless a
// trusted proxy sent it.
void site_find(const char *host, const site_forwarding *forwarding, char site[SITE_SIZE]);
