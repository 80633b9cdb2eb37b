// An HTTP response on its way out, and the answers that the network layer gives by itself.
#pragma once

#include "common/engine/errors.h"
#include "server/net/net.h"

typedef enum http_verdict {
    HTTP_ACCEPTED,
    HTTP_PREFLIGHT,
    HTTP_MALFORMED,
    HTTP_BAD_HOST,
    HTTP_BAD_BODY_LENGTH,
    HTTP_BAD_ESCAPE,
    HTTP_BAD_HANDSHAKE,
    HTTP_FOREIGN_ORIGIN,
    HTTP_NO_SOCKET_HERE,
    HTTP_BAD_METHOD,
    HTTP_UPGRADE_NEEDED,
    HTTP_TOO_MANY_CONNECTIONS,
    HTTP_HEAD_TOO_LONG,
    HTTP_SERVER_FULL,
} http_verdict;

// What the request asked of its response.
typedef struct http_manner {
    bool omit_body;
    bool keep_alive;
    bool same_origin_only; // It is known not to be for the public API, which any site may read.
} http_manner;

// It owns `head`, and its body unless that is static. A zeroed one is empty.
typedef struct http_reply {
    char *head;
    size_t head_length;
    const char *body;
    size_t body_length;
    size_t sent_length;
    void (*release)(void *owner); // As net_response has them.
    void *owner;
} http_reply;

typedef enum http_progress {
    HTTP_SENT,
    HTTP_SENDING,
    HTTP_BROKEN,
} http_progress;

http_reply http_reply_make(const net_response *response, http_manner manner);
http_reply http_reply_to(http_verdict verdict, http_manner manner);
http_reply http_reply_over_limit(error_code excess, int64_t wait_ms, http_manner manner);
// Sends as much as the socket takes without waiting.
http_progress http_reply_send(http_reply *reply, int descriptor);
void http_reply_free(http_reply *reply);
// Refuses a connection that was just accepted, and closes it.
void http_reply_turn_away(int descriptor, http_verdict verdict);
