// The HTML files that are compiled in, from client/web/pages.cmake. For the loop's thread only.
#pragma once

#include "server/net/net.h"

enum {
    PAGES_MAX = 8,
    PAGE_PATHS_MAX = 2
};

typedef struct page {
    const char *paths[PAGE_PATHS_MAX];
    const unsigned char *html; // With a NUL after it.
    const unsigned char *gzip;
    const size_t *gzip_size;
    bool has_engine;
    bool is_framed; // By any site.
    bool is_alone;  // Not even its own site may frame it.
} page;

// The build writes these. The game comes first.
extern const page pages[];
extern const size_t page_count;

// A short hash of the game's page, which is also its ETag.
const char *page_build_id(void);
// False, with no answer, if no page has the request's path. A page is compressed if the client takes that,
// and is only a 304 if the client has this build already.
bool page_respond(net_exchange *exchange, const net_request *request);
