#include "server/net/http_target.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// An escaped NUL would cut the text short, so it counts as no escape.
static bool is_escape(const char *text) {
    return text[0] == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2]) &&
           strncmp(text, "%00", strlen("%00")) != 0;
}

// Decodes in place, with `plus` for each "+". A "%" that begins no escape stays, as it does in a browser;
// returns whether there was none.
static bool percent_decode(char *text, char plus) {
    bool is_clean = true;
    char *to = text;
    for (const char *from = text; *from; from++, to++) {
        if (is_escape(from)) {
            const char digits[] = {from[1], from[2], '\0'};
            *to = (char)strtol(digits, NULL, 16);
            from += 2;
        } else if (*from == '+') {
            *to = plus;
        } else {
            is_clean &= *from != '%';
            *to = *from;
        }
    }
    *to = '\0';
    return is_clean;
}

// Links gather parameters that are not ours, so none is refused here: a route judges those that it reads.
static void read_query(char *query, net_request *request) {
    static net_parameter parameters[HTTP_TARGET_MAX / 2]; // Each takes a character and an "&".
    request->query = parameters;
    char *rest = NULL;
    for (char *value = strtok_r(query, "&", &rest); value; value = strtok_r(NULL, "&", &rest)) {
        char *name = strsep(&value, "=");
        (void)percent_decode(name, ' ');
        if (value) {
            (void)percent_decode(value, ' ');
        }
        parameters[request->query_count++] = (net_parameter){name, value ? value : ""};
    }
}

bool http_target_is_authority(const char *text) {
    while (isalnum((unsigned char)*text) || (*text && strchr("-._~%!$&'()*+,;=:[]", *text))) {
        text++;
    }
    return *text == '\0';
}

// Moves the authority to the URL's start, where there is room to end it. Returns the path, or null.
static char *split_url(char *url) {
    size_t scheme_length = strcspn(url, ":");
    span scheme = {url, scheme_length};
    if ((!span_equal(scheme, span_of("http")) && !span_equal(scheme, span_of("https"))) ||
        strncmp(url + scheme_length, "://", strlen("://")) != 0) {
        return NULL;
    }
    char *authority = url + scheme_length + strlen("://");
    size_t length = strcspn(authority, "/");
    memmove(url, authority, length);
    url[length] = '\0';
    return length > 0 && http_target_is_authority(url) ? authority + length : NULL;
}

http_verdict http_target_read(char *target, net_request *request, const char **authority) {
    char *path = strsep(&target, "?");
    if (*path != '/') {
        *authority = path;
        path = split_url(path);
    }
    if (!path) {
        return HTTP_MALFORMED;
    }
    if (!percent_decode(path, '+')) {
        return HTTP_BAD_ESCAPE;
    }
    request->path = *path ? path : "/";
    if (target) {
        read_query(target, request);
    }
    return HTTP_ACCEPTED;
}
