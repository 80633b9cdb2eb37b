#include "server/api/page.h"

#include <assert.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum {
    BUILD_ID_BYTES = 8,
    POLICY_SIZE = 512,
    HEADERS_SIZE = POLICY_SIZE + 256,
    HASH_TEXT_SIZE = sodium_base64_ENCODED_LEN(crypto_hash_sha256_BYTES, sodium_base64_VARIANT_ORIGINAL)
};

// What follows from a page's text.
typedef struct page_facts {
    size_t size;
    char build_id[2 * BUILD_ID_BYTES + 1];
    char policy[POLICY_SIZE];
} page_facts;

static void hash_element(const page *self, const char *opening, const char *closing,
                         char text[HASH_TEXT_SIZE]) {
    const char *start = strstr((const char *)self->html, opening);
    assert(start);
    start += strlen(opening);
    const char *end = strstr(start, closing);
    assert(end);
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)start, (size_t)(end - start));
    sodium_bin2base64(text, HASH_TEXT_SIZE, hash, sizeof hash, sodium_base64_VARIANT_ORIGINAL);
}

static const char *framers(const page *self) {
    if (self->is_framed) {
        return "*";
    }
    return self->is_alone ? "'none'" : "'self'";
}

// Lets the page's own script and style run, and nothing else.
static void write_policy(const page *self, char policy[POLICY_SIZE]) {
    char script[HASH_TEXT_SIZE];
    char style[HASH_TEXT_SIZE];
    hash_element(self, "<script>", "</script>", script);
    hash_element(self, "<style>", "</style>", style);
    (void)snprintf(policy, POLICY_SIZE,
                   "default-src 'none'; script-src 'sha256-%s'%s; "
                   "style-src 'sha256-%s'; img-src data: blob:; "
                   "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors %s",
                   script, self->has_engine ? " 'wasm-unsafe-eval'" : "", style, framers(self));
}

static const page_facts *facts_of(const page *self) {
    static page_facts known[PAGES_MAX];
    page_facts *facts = &known[self - pages];
    if (!facts->size) {
        facts->size = strlen((const char *)self->html);
        unsigned char hash[crypto_hash_sha256_BYTES];
        crypto_hash_sha256(hash, self->html, facts->size);
        sodium_bin2hex(facts->build_id, sizeof facts->build_id, hash, BUILD_ID_BYTES);
        write_policy(self, facts->policy);
    }
    return facts;
}

const char *page_build_id(void) {
    return facts_of(&pages[0])->build_id;
}

static const page *find_page(const char *path) {
    for (size_t i = 0; i < page_count; i++) {
        for (size_t at = 0; at < PAGE_PATHS_MAX && pages[i].paths[at]; at++) {
            if (strcmp(pages[i].paths[at], path) == 0) {
                return &pages[i];
            }
        }
    }
    return NULL;
}

static bool names_build(const char *tags, const char *build_id) {
    char tag[2 * (size_t)BUILD_ID_BYTES + sizeof "\"\""];
    (void)snprintf(tag, sizeof tag, "\"%s\"", build_id);
    return tags && (strcmp(tags, "*") == 0 || strstr(tags, tag));
}

// The ETag is weak because it stands for the page both with and without compression.
bool page_respond(net_exchange *exchange, const net_request *request) {
    const page *found = find_page(request->path);
    if (!found) {
        return false;
    }
    const page_facts *facts = facts_of(found);
    bool unchanged = names_build(request->if_none_match, facts->build_id);
    bool compressed = request->accepts_gzip && !unchanged;
    char headers[HEADERS_SIZE];
    (void)snprintf(headers, sizeof headers,
                   "ETag: W/\"%s\"\r\nVary: Accept-Encoding\r\nContent-Security-Policy: %s\r\n%s",
                   facts->build_id, facts->policy, compressed ? "Content-Encoding: gzip\r\n" : "");
    net_respond(exchange, &(net_response){.status = unchanged ? 304 : 200,
                                          .content_type = "text/html; charset=utf-8",
                                          .body = (const char *)(compressed ? found->gzip : found->html),
                                          .length = compressed ? *found->gzip_size : facts->size,
                                          .body_is_static = true,
                                          .headers = headers});
    return true;
}
