#include "server/api/page.h"

#include <assert.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

extern const unsigned char page_html[];
extern const size_t page_html_size;

enum {
    BUILD_ID_BYTES = 8,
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

void page_write_policy(char policy[PAGE_POLICY_SIZE]) {
    char script[HASH_TEXT_SIZE];
    char style[HASH_TEXT_SIZE];
    hash_element("<script>", "</script>", script);
    hash_element("<style>", "</style>", style);
    (void)snprintf(policy, PAGE_POLICY_SIZE,
                   "default-src 'none'; script-src 'sha256-%s' 'wasm-unsafe-eval'; "
                   "style-src 'sha256-%s'; img-src data: blob:; "
                   "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'",
                   script, style);
}

void page_respond(net_exchange *exchange, const char *policy) {
    net_respond(exchange, &(net_response){.status = 200,
                                          .content_type = "text/html; charset=utf-8",
                                          .body = (const char *)page_html,
                                          .length = page_html_size,
                                          .body_is_static = true,
                                          .content_security_policy = policy});
}
