#include "server/net/http_reply.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "common/base/system.h"
#include "common/engine/base.h"
#include "server/net/span.h"

enum {
    // More than a head needs besides its content type and further headers.
    HEAD_FIXED_MAX = 512,
    UNREAD_REQUEST_MAX = 8192,
    REFUSAL_SIZE = 256,
    // So that one response never holds the loop for long.
    SEND_MAX = 256 * 1024,
    NO_CONTENT = 204,
    NOT_MODIFIED = 304,
    TOO_MANY_REQUESTS = 429,
};

typedef struct own_answer {
    int status;
    error_code error;
    const char *headers;
    int64_t retry_after_ms;
} own_answer;

static const own_answer ANSWERS[] = {
    [HTTP_PREFLIGHT] = {NO_CONTENT, ERROR_NONE,
                        "Access-Control-Allow-Methods: GET, HEAD\r\nAccess-Control-Allow-Headers: *\r\n"
                        "Access-Control-Max-Age: 86400\r\n",
                        0},
    [HTTP_MALFORMED] = {400, ERROR_NOT_HTTP, "", 0},
    [HTTP_BAD_HOST] = {400, ERROR_BAD_HOST, "", 0},
    [HTTP_BAD_BODY_LENGTH] = {400, ERROR_BAD_BODY_LENGTH, "", 0},
    [HTTP_BAD_ESCAPE] = {400, ERROR_BAD_ESCAPE, "", 0},
    [HTTP_BAD_HANDSHAKE] = {400, ERROR_BAD_HANDSHAKE, "", 0},
    [HTTP_FOREIGN_ORIGIN] = {403, ERROR_FOREIGN_ORIGIN, "", 0},
    [HTTP_NO_SOCKET_HERE] = {404, ERROR_NO_SOCKET_HERE, "", 0},
    [HTTP_BAD_METHOD] = {405, ERROR_BAD_METHOD, "Allow: GET, HEAD\r\n", 0},
    [HTTP_UPGRADE_NEEDED] = {426, ERROR_UPGRADE_NEEDED,
                             "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n", 0},
    [HTTP_TOO_MANY_CONNECTIONS] = {429, ERROR_ADDRESS_CONNECTIONS, "", 5000},
    [HTTP_HEAD_TOO_LONG] = {431, ERROR_HEAD_TOO_LONG, "", 0},
    [HTTP_SERVER_FULL] = {503, ERROR_SERVER_FULL, "", 5000},
};

static const struct {
    int status;
    const char *phrase;
} PHRASES[] = {
    {200, "OK"},
    {204, "No Content"},
    {304, "Not Modified"},
    {400, "Bad Request"},
    {401, "Unauthorized"},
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

static bool has_content(const net_response *response) {
    return response->status != NO_CONTENT && response->status != NOT_MODIFIED;
}

static size_t write_date(char *line, size_t size) {
    time_t now = (time_t)(system_unix_ms() / 1000);
    struct tm parts;
    return strftime(line, size, "Date: %a, %d %b %Y %H:%M:%S GMT\r\n", gmtime_r(&now, &parts));
}

static size_t write_head(char *head, size_t size, const net_response *response, http_manner manner) {
    int length = snprintf(head, size, "HTTP/1.1 %d %s\r\n", response->status, phrase_of(response->status));
    length += (int)write_date(head + length, size - length);
    if (has_content(response)) {
        length += snprintf(head + length, size - length, "Content-Type: %s\r\nContent-Length: %zu\r\n",
                           response->content_type, response->length);
    }
    if (response->status == TOO_MANY_REQUESTS || response->retry_after_ms > 0) {
        length += snprintf(head + length, size - length, "Retry-After: %" PRId64 "\r\n",
                           max_i64(1, (response->retry_after_ms + 999) / 1000));
    }
    if (!manner.same_origin_only) {
        length +=
            snprintf(head + length, size - length,
                     "Access-Control-Allow-Origin: *\r\nAccess-Control-Expose-Headers: Retry-After\r\n");
    }
    length += snprintf(head + length, size - length,
                       "Connection: %s\r\nCache-Control: no-cache\r\nX-Content-Type-Options: nosniff\r\n"
                       "Referrer-Policy: no-referrer\r\n%s\r\n",
                       manner.keep_alive ? "keep-alive" : "close", span_of(response->headers).start);
    return (size_t)length;
}

http_reply http_reply_make(const net_response *response, http_manner manner) {
    size_t head_size = HEAD_FIXED_MAX + strlen(response->content_type) + span_of(response->headers).length;
    bool omit_body = manner.omit_body || !has_content(response);
    http_reply reply = {.body = response->body,
                        .body_length = omit_body ? 0 : response->length,
                        .release = response->release,
                        .owner = response->owner};
    size_t copy_length = response->body_is_static || response->release ? 0 : reply.body_length;
    reply.head = system_allocate(head_size + copy_length);
    reply.head_length = write_head(reply.head, head_size, response, manner);
    if (copy_length > 0) {
        reply.body = memcpy(reply.head + head_size, response->body, copy_length);
    }
    return reply;
}

static http_reply make_own(const own_answer *answer, http_manner manner) {
    char body[REFUSAL_SIZE];
    json_writer out = json_writer_over(body, sizeof body);
    if (answer->error) {
        json_open(&out, '{');
        error_write_fields(&out, (error_cause){.reason = answer->error}, NULL);
        json_close(&out, '}');
    }
    const net_response response = {
        .status = answer->status,
        .content_type = "application/json",
        .body = body,
        .length = out.length,
        .headers = answer->headers,
        .retry_after_ms = answer->retry_after_ms,
    };
    return http_reply_make(&response, manner);
}

http_reply http_reply_to(http_verdict verdict, http_manner manner) {
    return make_own(&ANSWERS[verdict], manner);
}

http_reply http_reply_over_limit(error_code excess, int64_t wait_ms, http_manner manner) {
    return make_own(&(own_answer){TOO_MANY_REQUESTS, excess, "", wait_ms}, manner);
}

http_progress http_reply_send(http_reply *reply, int descriptor) {
    size_t head_sent = reply->sent_length < reply->head_length ? reply->sent_length : reply->head_length;
    size_t body_sent = reply->sent_length - head_sent;
    struct iovec parts[2] = {{reply->head + head_sent, reply->head_length - head_sent}};
    if (reply->body_length > 0) {
        size_t unsent = reply->body_length - body_sent;
        parts[1] = (struct iovec){(char *)reply->body + body_sent, unsent < SEND_MAX ? unsent : SEND_MAX};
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
    if (reply->release) {
        reply->release(reply->owner);
    }
    free(reply->head);
    *reply = (http_reply){0};
}

void http_reply_turn_away(int descriptor, http_verdict verdict) {
    http_reply reply = http_reply_to(verdict, (http_manner){0});
    (void)http_reply_send(&reply, descriptor);
    http_reply_free(&reply);
    // Closing with input unread resets the connection, and the client may never see why it was refused.
    (void)shutdown(descriptor, SHUT_WR);
    char unread[UNREAD_REQUEST_MAX];
    (void)recv(descriptor, unread, sizeof unread, MSG_DONTWAIT);
    close(descriptor);
}
