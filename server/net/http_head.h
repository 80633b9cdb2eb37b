// Reads the head of an HTTP/1 request. There is no I/O here, and no request has a body that we read.
#pragma once

#include "server/net/http_reply.h"
#include "server/net/net.h"
#include "server/net/origins.h"
#include "server/net/proxies.h"

enum {
    HTTP_HEAD_MAX = 8192,
    HTTP_SUBPROTOCOL_MAX = 128,
};

// Its texts point into the bytes that it was read from.
typedef struct http_head {
    net_request request; // All but the address.
    http_manner manner;
    forwarded_lines forwarded;
    origin_claim claim;
    const char *socket_key;  // Null unless this is a valid WebSocket handshake.
    const char *subprotocol; // The first that the handshake offers, or null.
} http_head;

// The length of the head with its closing blank line, or 0 while that has not come.
size_t http_head_measure(const char *bytes, size_t length);
// Reads a measured head, in place. `manner` is good even if the request is refused.
http_refusal http_head_read(char *bytes, size_t length, http_head *head);
