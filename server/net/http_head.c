#include "server/net/http_head.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/net/span.h"

#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

static const char TOKEN_CHARACTERS[] = LETTERS_AND_DIGITS "!#$%&'*+-.^_`|~";
static const char BASE64_DIGITS[] = LETTERS_AND_DIGITS "+/";
static const char SOCKET_PATH[] = "/ws";

enum {
    SOCKET_KEY_DIGITS = 22
};

// What we need of a request line and its headers. A header that is absent is null.
typedef struct head_fields {
    const char *method;
    char *target;
    bool is_version_1_0;
    bool has_body;
    bool connection_close;
    bool connection_keep_alive;
    bool connection_upgrade;
    bool upgrade_websocket;
    const char *socket_key;
    const char *socket_version;
    char *subprotocols;
} head_fields;

size_t http_head_measure(const char *bytes, size_t length) {
    for (size_t i = 2; i < length; i++) {
        if (bytes[i] == '\n' && (bytes[i - 1] == '\n' || (bytes[i - 1] == '\r' && bytes[i - 2] == '\n'))) {
            return i + 1;
        }
    }
    return 0;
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

// The nearest proxies write last, so it is the first lines that give way.
static void add_forwarded(forwarded_lines *forwarded, const char *line) {
    if (forwarded->count == FORWARDED_LINES_MAX) {
        forwarded->count--;
        memmove(forwarded->lines, forwarded->lines + 1, forwarded->count * sizeof forwarded->lines[0]);
    }
    forwarded->lines[forwarded->count++] = line;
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
    if (strcasecmp(name, "Host") == 0) {
        head->claim.host = value;
    } else if (strcasecmp(name, "Origin") == 0) {
        head->claim.origin = value;
    } else if (strcasecmp(name, "X-Forwarded-Host") == 0) {
        head->claim.forwarded_host = value;
    } else if (strcasecmp(name, "X-Forwarded-For") == 0) {
        add_forwarded(&head->forwarded, value);
    } else if (strcasecmp(name, "Accept-Encoding") == 0) {
        head->request.accepts_gzip |= accepts_gzip(value);
    } else if (strcasecmp(name, "If-None-Match") == 0) {
        head->request.if_none_match = value;
    }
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
    } else if (strcasecmp(name, "Content-Length") == 0 || strcasecmp(name, "Transfer-Encoding") == 0) {
        fields->has_body |= strcmp(value, "0") != 0;
    } else if (strcasecmp(name, "Upgrade") == 0) {
        fields->upgrade_websocket |= list_has(value, "websocket");
    } else if (strcasecmp(name, "Sec-WebSocket-Key") == 0) {
        fields->socket_key = value;
    } else if (strcasecmp(name, "Sec-WebSocket-Version") == 0) {
        fields->socket_version = value;
    } else if (strcasecmp(name, "Sec-WebSocket-Protocol") == 0 && !fields->subprotocols) {
        fields->subprotocols = value;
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

// Decodes in place, with `plus` for each "+". An escaped NUL would cut the text short, so it is malformed.
static bool percent_decode(char *text, char plus) {
    char *to = text;
    for (const char *from = text; *from; from++, to++) {
        if (*from == '+') {
            *to = plus;
        } else if (*from != '%') {
            *to = *from;
        } else if (isxdigit((unsigned char)from[1]) && isxdigit((unsigned char)from[2])) {
            const char digits[] = {from[1], from[2], '\0'};
            *to = (char)strtol(digits, NULL, 16);
            from += 2;
        } else {
            return false;
        }
        if (*to == '\0') {
            return false;
        }
    }
    *to = '\0';
    return true;
}

static http_refusal read_query(char *query, net_request *request) {
    char *rest = NULL;
    for (char *value = strtok_r(query, "&", &rest); value; value = strtok_r(NULL, "&", &rest)) {
        if (request->query_count == NET_QUERY_MAX) {
            return HTTP_TOO_MANY_PARAMETERS;
        }
        char *name = strsep(&value, "=");
        if (!percent_decode(name, ' ') || (value && !percent_decode(value, ' '))) {
            return HTTP_BAD_ESCAPE;
        }
        request->query[request->query_count].name = name;
        request->query[request->query_count].value = value ? value : "";
        request->query_count++;
    }
    return HTTP_ACCEPTED;
}

static http_refusal read_target(char *target, net_request *request) {
    char *path = strsep(&target, "?");
    // A proxy may send a whole URL.
    static const char SCHEME[] = "http://";
    if (strncasecmp(path, SCHEME, strlen(SCHEME)) == 0) {
        path += strlen(SCHEME);
        path += strcspn(path, "/");
    } else if (*path != '/') {
        return HTTP_MALFORMED;
    }
    if (!percent_decode(path, '+')) {
        return HTTP_BAD_ESCAPE;
    }
    request->path = *path ? path : "/";
    return target ? read_query(target, request) : HTTP_ACCEPTED;
}

static bool is_socket_key(const char *key) {
    return key && strspn(key, BASE64_DIGITS) == SOCKET_KEY_DIGITS &&
           strcmp(key + SOCKET_KEY_DIGITS, "==") == 0;
}

static http_refusal read_handshake(head_fields *fields, http_head *head) {
    if (!fields->upgrade_websocket || !fields->socket_version || strcmp(fields->socket_version, "13") != 0) {
        return HTTP_UPGRADE_NEEDED;
    }
    if (head->manner.omit_body || fields->has_body || !fields->connection_upgrade ||
        !is_socket_key(fields->socket_key)) {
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

http_refusal http_head_read(char *bytes, size_t length, http_head *head) {
    *head = (http_head){0};
    head_fields fields = {0};
    if (!read_fields(bytes, length, &fields, head)) {
        return HTTP_MALFORMED;
    }
    head->manner.omit_body = strcmp(fields.method, "HEAD") == 0;
    // A body is never read, so it must not be taken for the next request.
    head->manner.keep_alive = !fields.has_body && !fields.connection_close &&
                              (!fields.is_version_1_0 || fields.connection_keep_alive);
    if (!head->manner.omit_body && strcmp(fields.method, "GET") != 0) {
        return HTTP_BAD_METHOD;
    }
    http_refusal refusal = read_target(fields.target, &head->request);
    if (refusal != HTTP_ACCEPTED) {
        return refusal;
    }
    if (strcmp(head->request.path, SOCKET_PATH) == 0) {
        return read_handshake(&fields, head);
    }
    return fields.upgrade_websocket ? HTTP_NO_SOCKET_HERE : HTTP_ACCEPTED;
}
