// Reads the head of an HTTP/1 request. There is no I/O here, and no request has a body that we read.
#pragma once

#include "common/base/buffer.h"
#include "server/net/http_target.h"
#include "server/net/net.h"
#include "server/net/origins.h"
#include "server/net/proxies.h"
#include "server/net/site.h"

enum {
    HTTP_HEAD_MAX = HTTP_TARGET_MAX, // Without others' cookies.
    HTTP_COOKIES_MAX = 256 * 1024,
    HTTP_SUBPROTOCOL_MAX = 128,
};

// Its texts point into the bytes that it was read from.
typedef struct http_head {
    net_request request; // All but who it is from.
    http_manner manner;
    proxy_traces traces;
    site_forwarding forwarding;
    origin_claim claim;
    bool is_trifle;          // A health check or a preflight, which costs no more to answer than to refuse.
    const char *socket_key;  // Null unless this is a valid WebSocket handshake.
    const char *subprotocol; // The first that the handshake offers, or null.
} http_head;

// The length of the head with its closing blank line, or 0 while that has not come. Others' cookies are cut
// out as they come, and counted.
size_t http_head_measure(byte_buffer *input, size_t *cookie_length);
// Reads a measured head of at most HTTP_HEAD_MAX, in place. `manner` is good even if the request is refused.
http_verdict http_head_read(char *bytes, size_t length, http_head *head);
