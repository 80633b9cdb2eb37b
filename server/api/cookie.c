// A second copy of the page's token, in a cookie, which browsers keep when they clear local storage.
//
// The cookie opens nothing by itself: only this route reads it, and only for a page of the same origin. No
// other can send the route's header, since that takes a preflight, which is refused outside /api/.
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "common/engine/fields.h"
#include "server/api/routes.h"
#include "server/lobby/session/codes.h"

#define COOKIE_HEADERS PRIVATE_HEADERS "Vary: Cookie, Gemrace-Cookie\r\n"

enum {
    LIFE_SECONDS = 400 * 24 * 60 * 60, // The longest that browsers allow.
    PAGE_TAG_BYTES = 4,
    COOKIE_NAME_SIZE = sizeof COOKIE_SECURE_PREFIX + 2 * (size_t)PAGE_TAG_BYTES,
    HEADERS_SIZE = 512,
    BODY_SIZE = 64,
};

typedef struct page_cookie {
    char name[COOKIE_NAME_SIZE];
    bool is_secure;
} page_cookie;

static bool begins(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

// Behind a proxy only the page knows its scheme, port and path. They go into the name, because a host's
// servers all share its cookies.
static page_cookie choose_cookie(api_call *call) {
    span page = span_of(call_text(call, "page"));
    page_cookie cookie = {.is_secure = begins(page.start, "https://")};
    if (!cookie.is_secure && !begins(page.start, "http://")) {
        json_fail(&call->fault, "\"page\" must be the page's address");
    }
    unsigned char hash[crypto_hash_sha256_BYTES];
    char tag[2 * PAGE_TAG_BYTES + 1];
    crypto_hash_sha256(hash, (const unsigned char *)page.start, page.length);
    sodium_bin2hex(tag, sizeof tag, hash, PAGE_TAG_BYTES);
    (void)snprintf(cookie.name, sizeof cookie.name, "%s%s",
                   cookie.is_secure ? COOKIE_SECURE_PREFIX : COOKIE_PLAIN_PREFIX, tag);
    return cookie;
}

static void answer(api_call *call, const char *token, const char *headers) {
    json_writer out = call_body_of(BODY_SIZE);
    json_string_field(&out, FIELD(token), token);
    call_respond_with(call->exchange, (net_response){.status = 200, .headers = headers}, &out);
}

static void read_cookie(api_call *call, const page_cookie *cookie) {
    char value[TOKEN_SIZE];
    char token[TOKEN_SIZE];
    bool found = span_copy(cookies_find(&call->request->cookies, cookie->name), value, sizeof value) &&
                 code_read_typed(value, token, sizeof token);
    answer(call, found ? token : NULL, COOKIE_HEADERS);
}

// A null token removes it. With no Path, a plain cookie is sent to this route's folder alone.
static void set_cookie(api_call *call, const page_cookie *cookie, const char *token) {
    char headers[HEADERS_SIZE];
    (void)snprintf(headers, sizeof headers,
                   COOKIE_HEADERS "Set-Cookie: %s=%s; Max-Age=%d; HttpOnly; SameSite=Lax%s\r\n", cookie->name,
                   token ? token : "", token ? LIFE_SECONDS : 0, cookie->is_secure ? "; Secure; Path=/" : "");
    answer(call, token, headers);
}

void route_cookie(api_call *call) {
    const char *order = call->request->cookie_order;
    if (!order || call->request->is_cross_origin) {
        call_refuse(call->exchange, 403, ERROR_FOREIGN_COOKIE);
        return;
    }
    page_cookie cookie = choose_cookie(call);
    char token[TOKEN_SIZE];
    bool reads = text_equal(order, "read");
    bool forgets = text_equal(order, "forget");
    if (!reads && !forgets && !code_read_typed(order, token, sizeof token)) {
        json_fail(&call->fault, "Gemrace-Cookie must be read, forget or a token");
    }
    if (call_is_malformed(call)) {
        return;
    }
    if (reads) {
        read_cookie(call, &cookie);
    } else {
        set_cookie(call, &cookie, forgets ? NULL : token);
    }
}
