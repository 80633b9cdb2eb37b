#include "server/net/http_head.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/engine/base.h"
#include "server/net/span.h"

#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

static const char TOKEN_CHARACTERS[] = LETTERS_AND_DIGITS "!#$%&'*+-.^_`|~";
static const char BASE64_DIGITS[] = LETTERS_AND_DIGITS "+/";
static const char SOCKET_PATH[] = "/ws";
static const char PUBLIC_PREFIX[] = "/api/";
static const char COOKIE_NAME[] = "Cookie:";

enum {
    SOCKET_KEY_DIGITS = 22
};

// What we need of a request line and its headers. A header that is absent is null.
typedef struct head_fields {
    const char *method;
    char *target;
    bool is_version_1_0;
    int host_count;
    const char *content_length;
    bool has_codings;
    bool is_chunked; // By its last coding.
    bool has_bad_length;
    bool connection_close;
    bool connection_keep_alive;
    bool connection_upgrade;
    bool upgrade_websocket;
    int socket_key_count;
    const char *socket_key;
    const char *socket_version;
    char *subprotocols;
    int authorization_count;
    const char *authorization;
} head_fields;

// Moves what is still needed of a line, or of the start of one, to its front, and returns how much that is.
static size_t sift(char *line, size_t length, bool is_whole) {
    size_t name_length = strlen(COOKIE_NAME);
    if (length <= name_length || strncasecmp(line, COOKIE_NAME, name_length) != 0) {
        return length;
    }
    return name_length + cookies_sift(line + name_length, length - name_length, is_whole);
}

size_t http_head_measure(byte_buffer *input, size_t *cookie_length) {
    size_t kept = 0;
    size_t at = 0;
    bool is_whole = false;
    while (at < input->length && !is_whole) {
        char *line = input->bytes + at;
        const char *feed = memchr(line, '\n', input->length - at);
        size_t length = feed ? (size_t)(feed - line) : input->length - at;
        size_t text_length = length > 0 && line[length - 1] == '\r' ? length - 1 : length;
        size_t ending_length = length - text_length + (feed ? 1 : 0);
        size_t needed = sift(line, text_length, feed != NULL);
        is_whole = feed && text_length == 0 && at > 0;
        memmove(input->bytes + kept, line, needed);
        memmove(input->bytes + kept + needed, line + text_length, ending_length);
        kept += needed + ending_length;
        at += text_length + ending_length;
    }
    if (kept < at) {
        memmove(input->bytes + kept, input->bytes + at, input->length - at);
        input->length -= at - kept;
        *cookie_length += at - kept;
    }
    return is_whole ? kept : 0;
}

static bool is_token(const char *text) {
    return *text && text[strspn(text, TOKEN_CHARACTERS)] == '\0';
}

static bool has_stray_control(const char *bytes, size_t length) {
    for (size_t i = 0; i + 1 < length; i++) {
        bool ends_line = bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] == '\n');
        if (iscntrl((unsigned char)bytes[i]) && bytes[i] != '\t' && !ends_line) {
            return true;
        }
    }
    return false;
}

static char *trim(char *text) {
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t')) {
        text[--length] = '\0';
    }
    return text;
}

static bool list_has(const char *list, const char *word) {
    size_t length = strlen(word);
    for (const char *item = list; *item; item += strspn(item, ", \t")) {
        size_t item_length = strcspn(item, ", \t");
        if (item_length == length && strncasecmp(item, word, length) == 0) {
            return true;
        }
        item += item_length;
    }
    return false;
}

static bool read_request_line(char *line, head_fields *fields) {
    fields->method = strsep(&line, " ");
    fields->target = strsep(&line, " ");
    if (!line) {
        return false;
    }
    fields->is_version_1_0 = strcmp(line, "HTTP/1.0") == 0;
    return is_token(fields->method) && (fields->is_version_1_0 || strcmp(line, "HTTP/1.1") == 0);
}

// A weight of zero, as in "gzip;q=0", refuses a coding. What is said of gzip itself outweighs a "*".
static bool accepts_gzip(char *codings) {
    bool accepts_any = false;
    while (codings) {
        char *parameter = strsep(&codings, ",");
        span coding = span_of(trim(strsep(&parameter, ";")));
        const char *weight = parameter ? strchr(parameter, '=') : NULL;
        bool accepted = !weight || strtod(weight + 1, NULL) > 0;
        if (span_equal(coding, span_of("gzip"))) {
            return accepted;
        }
        accepts_any |= accepted && span_equal(coding, span_of("*"));
    }
    return accepts_any;
}

// The headers that say who asks, and for which form of the answer.
static void read_client_header(const char *name, char *value, http_head *head) {
    proxies_note_header(&head->traces, name, value);
    site_note_header(&head->forwarding, name, value);
    if (strcasecmp(name, "Origin") == 0) {
        head->claim.origin = value;
        head->request.is_cross_origin = true; // A GET names its origin only to another.
    } else if (strcasecmp(name, "Sec-Fetch-Site") == 0) {
        head->request.is_cross_origin |= !text_equal(value, "same-origin");
    } else if (strcasecmp(name, "Cookie") == 0) {
        cookies_note(&head->request.cookies, value);
    } else if (strcasecmp(name, "Gemrace-Cookie") == 0) {
        head->request.cookie_order = value;
    } else if (strcasecmp(name, "X-Forwarded-Host") == 0) {
        head->claim.forwarded_host = value;
    } else if (strcasecmp(name, "Accept-Encoding") == 0) {
        head->request.accepts_gzip |= accepts_gzip(value);
    } else if (strcasecmp(name, "User-Agent") == 0) {
        head->request.user_agent = value;
    } else if (strcasecmp(name, "If-None-Match") == 0) {
        head->request.if_none_match = value;
    }
}

static void read_content_length(const char *value, head_fields *fields) {
    fields->has_bad_length |= !*value || value[strspn(value, "0123456789")] ||
                              (fields->content_length && !text_equal(fields->content_length, value));
    fields->content_length = value;
}

// Only "chunked" says where a body ends, so it must come last, and once.
static void read_codings(char *codings, head_fields *fields) {
    fields->has_codings = true;
    while (codings) {
        const char *coding = trim(strsep(&codings, ","));
        if (*coding) {
            fields->has_bad_length |= fields->is_chunked || !is_token(coding);
            fields->is_chunked = strcasecmp(coding, "chunked") == 0;
        }
    }
}

static bool has_body(const head_fields *fields) {
    const char *length = span_of(fields->content_length).start;
    return fields->has_codings || length[strspn(length, "0")];
}

static bool read_header(char *line, head_fields *fields, http_head *head) {
    const char *name = strsep(&line, ":");
    if (!line || !is_token(name)) {
        return false;
    }
    char *value = trim(line);
    if (strcasecmp(name, "Connection") == 0) {
        fields->connection_close |= list_has(value, "close");
        fields->connection_keep_alive |= list_has(value, "keep-alive");
        fields->connection_upgrade |= list_has(value, "upgrade");
    } else if (strcasecmp(name, "Host") == 0) {
        fields->host_count++;
        head->claim.host = value;
    } else if (strcasecmp(name, "Content-Length") == 0) {
        read_content_length(value, fields);
    } else if (strcasecmp(name, "Transfer-Encoding") == 0) {
        read_codings(value, fields);
    } else if (strcasecmp(name, "Upgrade") == 0) {
        fields->upgrade_websocket |= list_has(value, "websocket");
    } else if (strcasecmp(name, "Sec-WebSocket-Key") == 0) {
        fields->socket_key_count++;
        fields->socket_key = value;
    } else if (strcasecmp(name, "Sec-WebSocket-Version") == 0) {
        fields->socket_version = value;
    } else if (strcasecmp(name, "Sec-WebSocket-Protocol") == 0 && !fields->subprotocols) {
        fields->subprotocols = value;
    } else if (strcasecmp(name, "Authorization") == 0) {
        fields->authorization_count++;
        fields->authorization = value;
    } else {
        read_client_header(name, value, head);
    }
    return true;
}

static bool read_fields(char *bytes, size_t length, head_fields *fields, http_head *head) {
    if (has_stray_control(bytes, length)) {
        return false;
    }
    bytes[length - 1] = '\0';
    char *rest = NULL;
    char *line = strtok_r(bytes, "\r\n", &rest);
    bool valid = line && read_request_line(line, fields);
    while (valid && (line = strtok_r(NULL, "\r\n", &rest)) != NULL) {
        valid = read_header(line, fields, head);
    }
    return valid;
}

static bool is_socket_key(const char *key) {
    return key && strspn(key, BASE64_DIGITS) == SOCKET_KEY_DIGITS &&
           strcmp(key + SOCKET_KEY_DIGITS, "==") == 0;
}

static http_verdict read_handshake(head_fields *fields, http_head *head) {
    if (!fields->upgrade_websocket || !fields->socket_version || strcmp(fields->socket_version, "13") != 0) {
        return HTTP_UPGRADE_NEEDED;
    }
    if (head->manner.omit_body || fields->is_version_1_0 || has_body(fields) || !fields->connection_upgrade ||
        fields->socket_key_count > 1 || !is_socket_key(fields->socket_key)) {
        return HTTP_BAD_HANDSHAKE;
    }
    if (fields->subprotocols && *fields->subprotocols) {
        head->subprotocol = trim(strsep(&fields->subprotocols, ","));
        if (!is_token(head->subprotocol) || strlen(head->subprotocol) > HTTP_SUBPROTOCOL_MAX) {
            return HTTP_BAD_HANDSHAKE;
        }
    }
    head->socket_key = fields->socket_key;
    return HTTP_ACCEPTED;
}

// Two programs could take such a request differently, as to whom it is for or where it ends.
static http_verdict find_ambiguity(const head_fields *fields, const char *host) {
    if (fields->host_count > 1 || (host ? !http_target_is_authority(host) : !fields->is_version_1_0)) {
        return HTTP_BAD_HOST;
    }
    bool has_bad_codings =
        fields->has_codings && (!fields->is_chunked || fields->content_length || fields->is_version_1_0);
    return fields->has_bad_length || has_bad_codings ? HTTP_BAD_BODY_LENGTH : HTTP_ACCEPTED;
}

// Any origin may read what is public, so no route there is shown a token.
static const char *bearer_of(const head_fields *fields, const http_head *head) {
    static const char SCHEME[] = "Bearer ";
    if (fields->authorization_count != 1 || head->request.is_cross_origin || !head->manner.same_origin_only ||
        strncasecmp(fields->authorization, SCHEME, strlen(SCHEME)) != 0) {
        return NULL;
    }
    const char *token = fields->authorization + strlen(SCHEME);
    return token + strspn(token, " ");
}

static http_verdict read_purpose(head_fields *fields, http_head *head) {
    const char *path = head->request.path;
    head->manner.same_origin_only = strncmp(path, PUBLIC_PREFIX, strlen(PUBLIC_PREFIX)) != 0;
    head->request.bearer = bearer_of(fields, head);
    if (!head->manner.same_origin_only && text_equal(fields->method, "OPTIONS")) {
        head->is_trifle = true;
        return HTTP_PREFLIGHT;
    }
    if (!head->manner.omit_body && !text_equal(fields->method, "GET")) {
        return HTTP_BAD_METHOD;
    }
    if (text_equal(path, SOCKET_PATH)) {
        return read_handshake(fields, head);
    }
    head->is_trifle = text_equal(path, "/healthz") || text_equal(path, "/readyz");
    return fields->upgrade_websocket ? HTTP_NO_SOCKET_HERE : HTTP_ACCEPTED;
}

http_verdict http_head_read(char *bytes, size_t length, http_head *head) {
    *head = (http_head){0};
    head_fields fields = {0};
    if (!read_fields(bytes, length, &fields, head)) {
        return HTTP_MALFORMED;
    }
    head->manner.omit_body = text_equal(fields.method, "HEAD");
    http_verdict verdict = find_ambiguity(&fields, head->claim.host);
    if (verdict != HTTP_ACCEPTED) {
        return verdict;
    }
    // A body is never read, so it must not be taken for the next request.
    head->manner.keep_alive = !has_body(&fields) && !fields.connection_close &&
                              (!fields.is_version_1_0 || fields.connection_keep_alive);
    verdict = http_target_read(fields.target, &head->request, &head->claim.host);
    return verdict == HTTP_ACCEPTED ? read_purpose(&fields, head) : verdict;
}
