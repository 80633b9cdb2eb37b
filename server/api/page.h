// The game's one HTML file, compiled in.
#pragma once

#include "server/net/net.h"

enum {
    PAGE_POLICY_SIZE = 512
};

// A short hash of the page, which is also its ETag. For the loop's thread only.
const char *page_build_id(void);
// A Content-Security-Policy that lets the page's own script and style run, and nothing else.
void page_write_policy(char policy[PAGE_POLICY_SIZE]);
// Compressed if the client takes that, and only as 304 if it has this build already.
void page_respond(net_exchange *exchange, const net_request *request, const char *policy);
