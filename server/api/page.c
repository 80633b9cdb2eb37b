#include "server/api/page.h"

#include <assert.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

extern const unsigned char page_html[];
extern const size_t page_html_size;
extern const unsigned char page_gzip[];
extern const size_t page_gzip_size;

enum {
    BUILD_ID_BYTES = 8,
    POLICY_SIZE = 512,
    HEADERS_SIZE = POLICY_SIZE + 256,
    HASH_TEXT_SIZE = sodium_base64_ENCODED_LEN(crypto_hash_sha256_BYTES, sodium_base64_VARIANT_ORIGINAL)
};

static void hash_element(const char *opening, const char *closing, char text[HASH_TEXT_SIZE]) {
    const char *start = strstr((const char *)page_html, opening);
    assert(start);
    start += strlen(opening);
    const char *end = strstr(start, closing);
    assert(end);
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)start, (size_t)(end - start));
    sodium_bin2base64(text, HASH_TEXT_SIZE, hash, sizeof hash, sodium_base64_VARIANT_ORIGINAL);
}

const char *page_build_id(void) {
    static char id[2 * BUILD_ID_BYTES + 1];
    if (!id[0]) {
        unsigned char hash[crypto_hash_sha256_BYTES];
        crypto_hash_sha256(hash, page_html, page_html_size);
        sodium_bin2hex(id, sizeof id, hash, BUILD_ID_BYTES);
    }
    return id;
}

// Lets the page's own script and style run, and nothing else.
static const char *security_policy(void) {
    static char policy[POLICY_SIZE];
    if (policy[0]) {
        return policy;
    }
    char script[HASH_TEXT_SIZE];
    char style[HASH_TEXT_SIZE];
    hash_element("<script>", "</script>", script);
    hash_element("<style>", "</style>", style);
    (void)snprintf(policy, sizeof policy,
                   "default-src 'none'; script-src 'sha256-%s' 'wasm-unsafe-eval'; "
                   "style-src 'sha256-%s'; img-src data: blob:; "
                   "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'",
                   script, style);
    return policy;
}

static bool has_this_build(const char *tags) {
    char tag[2 * (size_t)BUILD_ID_BYTES + sizeof "\"\""];
    (void)snprintf(tag, sizeof tag, "\"%s\"", page_build_id());
    return tags && (strcmp(tags, "*") == 0 || strstr(tags, tag));
}

// The ETag is weak because it stands for the page both with and without compression.
void page_respond(net_exchange *exchange, const net_request *request) {
    bool unchanged = has_this_build(request->if_none_match);
    bool compressed = request->accepts_gzip && !unchanged;
    char headers[HEADERS_SIZE];
    (void)snprintf(headers, sizeof headers,
                   "ETag: W/\"%s\"\r\nVary: Accept-Encoding\r\nContent-Security-Policy: %s\r\n%s",
                   page_build_id(), security_policy(), compressed ? "Content-Encoding: gzip\r\n" : "");
    net_respond(exchange, &(net_response){.status = unchanged ? 304 : 200,
                                          .content_type = "text/html; charset=utf-8",
                                          .body = (const char *)(compressed ? page_gzip : page_html),
                                          .length = compressed ? page_gzip_size : page_html_size,
                                          .body_is_static = true,
                                          .headers = headers});
}
