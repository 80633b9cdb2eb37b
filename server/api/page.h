// The game's one HTML file, compiled in. For the loop's thread only.
#pragma once

#include "server/net/net.h"

// A short hash of the page, which is also its ETag.
const char *page_build_id(void);
// Compressed if the client takes that, and only as 304 if it has this build already.
void page_respond(net_exchange *exchange, const net_request *request);
