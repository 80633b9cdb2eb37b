#include "server/net/http_reply.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/engine/base.h"
#include "server/net/span.h"
#include "server/system.h"

enum {
    // More than a head needs besides its content type and further headers.
    HEAD_FIXED_MAX = 512,
    UNREAD_REQUEST_MAX = 8192,
    NOT_MODIFIED = 304,
};

#define REFUSAL(status, code, message, headers)                                                              \
    { status, "{\"code\":\"" code "\",\"message\":\"" message "\"}", headers }

static const struct {
    int status;
    const char *body;
    const char *headers;
} REFUSALS[] = {
    [HTTP_MALFORMED] = REFUSAL(400, "bad_request", "That is not an HTTP/1.1 request.", ""),
    [HTTP_BAD_ESCAPE] = REFUSAL(400, "bad_request", "The URL has a malformed percent escape.", ""),
    [HTTP_TOO_MANY_PARAMETERS] = REFUSAL(400, "bad_request", "The URL has too many parameters.", ""),
    [HTTP_BAD_HANDSHAKE] = REFUSAL(400, "bad_request", "The WebSocket handshake is malformed.", ""),
    [HTTP_FOREIGN_ORIGIN] = REFUSAL(403, "bad_request", "Pages from that origin may not connect here.", ""),
    [HTTP_NO_SOCKET_HERE] = REFUSAL(404, "not_found", "The WebSocket is at /ws.", ""),
    [HTTP_BAD_METHOD] = REFUSAL(405, "bad_request", "Only GET and HEAD are served.", "Allow: GET, HEAD\r\n"),
    [HTTP_UPGRADE_NEEDED] = REFUSAL(426, "bad_request", "Connect here with a WebSocket, version 13.",
                                    "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"),
    [HTTP_TOO_MANY_REQUESTS] =
        REFUSAL(429, "rate_limited", "Too many requests from your address.", "Retry-After: 1\r\n"),
    [HTTP_TOO_MANY_CONNECTIONS] =
        REFUSAL(429, "rate_limited", "Too many connections from your address.", "Retry-After: 5\r\n"),
    [HTTP_HEAD_TOO_LONG] = REFUSAL(431, "bad_request", "The request's headers are too long.", ""),
    [HTTP_SERVER_FULL] = REFUSAL(503, "unavailable", "The server is full.", "Retry-After: 5\r\n"),
};

static const struct {
    int status;
    const char *phrase;
} PHRASES[] = {
    {200, "OK"},
    {304, "Not Modified"},
    {400, "Bad Request"},
    {403, "Forbidden"},
    {404, "Not Found"},
    {405, "Method Not Allowed"},
    {426, "Upgrade Required"},
    {429, "Too Many Requests"},
    {431, "Request Header Fields Too Large"},
    {500, "Internal Server Error"},
    {503, "Service Unavailable"},
};

// A status line may do without its phrase.
static const char *phrase_of(int status) {
    for (size_t i = 0; i < COUNT_OF(PHRASES); i++) {
        if (PHRASES[i].status == status) {
            return PHRASES[i].phrase;
        }
    }
    return "";
}

static size_t write_head(char *head, size_t size, const net_response *response, http_manner manner) {
    int length = snprintf(head, size, "HTTP/1.1 %d %s\r\n", response->status, phrase_of(response->status));
    if (response->status != NOT_MODIFIED) {
        length += snprintf(head + length, size - length, "Content-Type: %s\r\nContent-Length: %zu\r\n",
                           response->content_type, response->length);
    }
    length += snprintf(head + length, size - length,
                       "Connection: %s\r\nCache-Control: no-cache\r\nX-Content-Type-Options: nosniff\r\n"
                       "Referrer-Policy: no-referrer\r\n%s\r\n",
                       manner.keep_alive ? "keep-alive" : "close", span_of(response->headers).start);
    return (size_t)length;
}

http_reply http_reply_make(const net_response *response, http_manner manner) {
    size_t head_size = HEAD_FIXED_MAX + strlen(response->content_type) + span_of(response->headers).length;
    bool omit_body = manner.omit_body || response->status == NOT_MODIFIED;
    http_reply reply = {.body = response->body, .body_length = omit_body ? 0 : response->length};
    size_t copy_length = response->body_is_static ? 0 : reply.body_length;
    reply.head = system_allocate(head_size + copy_length);
    reply.head_length = write_head(reply.head, head_size, response, manner);
    if (copy_length > 0) {
        reply.body = memcpy(reply.head + head_size, response->body, copy_length);
    }
    return reply;
}

http_reply http_reply_refuse(http_refusal refusal, http_manner manner) {
    const net_response response = {
        .status = REFUSALS[refusal].status,
        .content_type = "application/json",
        .body = REFUSALS[refusal].body,
        .length = strlen(REFUSALS[refusal].body),
        .body_is_static = true,
        .headers = REFUSALS[refusal].headers,
    };
    return http_reply_make(&response, manner);
}

http_progress http_reply_send(http_reply *reply, int descriptor) {
    size_t head_sent = reply->sent_length < reply->head_length ? reply->sent_length : reply->head_length;
    size_t body_sent = reply->sent_length - head_sent;
    struct iovec parts[2] = {{reply->head + head_sent, reply->head_length - head_sent}};
    if (reply->body_length > 0) {
        parts[1] = (struct iovec){(char *)reply->body + body_sent, reply->body_length - body_sent};
    }
    const struct msghdr message = {.msg_iov = parts, .msg_iovlen = COUNT_OF(parts)};
    ssize_t length = sendmsg(descriptor, &message, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (length < 0) {
        return errno == EAGAIN || errno == EINTR ? HTTP_SENDING : HTTP_BROKEN;
    }
    reply->sent_length += (size_t)length;
    return reply->sent_length == reply->head_length + reply->body_length ? HTTP_SENT : HTTP_SENDING;
}

void http_reply_free(http_reply *reply) {
    free(reply->head);
    *reply = (http_reply){0};
}

void http_reply_turn_away(int descriptor, http_refusal refusal) {
    http_reply reply = http_reply_refuse(refusal, (http_manner){0});
    (void)http_reply_send(&reply, descriptor);
    http_reply_free(&reply);
    // Closing with input unread resets the connection, and the client may never see why it was refused.
    (void)shutdown(descriptor, SHUT_WR);
    char unread[UNREAD_REQUEST_MAX];
    (void)recv(descriptor, unread, sizeof unread, MSG_DONTWAIT);
    close(descriptor);
}
