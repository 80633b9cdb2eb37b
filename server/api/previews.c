#include "server/api/previews.h"

#include <stdio.h>
#include <string.h>

#include "server/lobby/session/notices.h"

#define GENERAL_PICTURE "gemrace"

static const char HEAD[] = "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                           "<meta name=\"color-scheme\" content=\"dark\">\n"
                           "<meta name=\"theme-color\" content=\"#ffd25e\">\n"
                           "<meta name=\"twitter:card\" content=\"summary_large_image\">\n"
                           "<meta property=\"og:type\" content=\"website\">\n"
                           "<link rel=\"icon\" href=\"data:,\">\n";

static const char HEADERS[] =
    "Vary: User-Agent\r\nContent-Security-Policy: default-src 'none'; img-src data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'self'\r\n";

// Messages, on Apple's devices, gives the first two.
static const char *const UNFURLERS[] = {"facebookexternalhit", "Twitterbot", "Discordbot",  "Slackbot",
                                        "TelegramBot",         "WhatsApp/",  "LinkedInBot", "Mastodon/",
                                        "SkypeUriPreview",     "Cardyb",     "Synapse",     "redditbot"};

static bool is_unfurler(const char *user_agent) {
    for (size_t i = 0; user_agent && i < COUNT_OF(UNFURLERS); i++) {
        if (strstr(user_agent, UNFURLERS[i])) {
            return true;
        }
    }
    return false;
}

static const preview_picture *picture_named(const char *name, size_t length) {
    for (size_t i = 0; i < preview_picture_count; i++) {
        if (strlen(preview_pictures[i].name) == length &&
            memcmp(preview_pictures[i].name, name, length) == 0) {
            return &preview_pictures[i];
        }
    }
    return NULL;
}

void preview_begin(preview *self, const api_call *call) {
    const server_about *about = lobby_about(call->api->lobby);
    *self = (preview){.server_name = about->name ? about->name : "Gemrace",
                      .is_for_unfurler = is_unfurler(call->request->user_agent)};
    text_copy(self->site, sizeof self->site, about->public_url ? about->public_url : call->request->site);
    size_t length = strlen(self->site);
    if (length > 0 && self->site[length - 1] == '/') {
        self->site[length - 1] = '\0';
    }
    text_copy(self->title, sizeof self->title, self->server_name);
    text_copy(self->description, sizeof self->description,
              "Race friends and strangers at Match-3 and other quick puzzles, right in your browser.");
}

static void put(byte_buffer *out, const char *markup) {
    buffer_append(out, markup, strlen(markup));
}

static void put_text(byte_buffer *out, const char *text) {
    for (; *text; text++) {
        if (strchr("&<>\"'", *text)) {
            char entity[sizeof "&#-128;"];
            (void)snprintf(entity, sizeof entity, "&#%d;", *text);
            put(out, entity);
        } else {
            buffer_append(out, text, 1);
        }
    }
}

// Open Graph's tags are properties, and the others are names.
static void put_tag(byte_buffer *out, const char *tag, const char *content) {
    put(out, text_starts_with(tag, "og:") ? "<meta property=\"" : "<meta name=\"");
    put(out, tag);
    put(out, "\" content=\"");
    put_text(out, content);
    put(out, "\">\n");
}

static void put_addresses(byte_buffer *out, const preview *self) {
    char address[PREVIEW_ADDRESS_SIZE + PREVIEW_TEXT_SIZE];
    (void)snprintf(address, sizeof address, "%s/%s", self->site, self->path);
    put_tag(out, "og:url", address);
    bool has_picture = self->game && picture_named(self->game->id, strlen(self->game->id));
    (void)snprintf(address, sizeof address, "%s/previews/%s.png", self->site,
                   has_picture ? self->game->id : GENERAL_PICTURE);
    put_tag(out, "og:image", address);
    put_tag(out, "og:image:type", "image/png");
    put_tag(out, "og:image:width", "1200");
    put_tag(out, "og:image:height", "630");
    put_tag(out, "og:image:alt", has_picture ? self->game->title : "Gemrace");
    put_tag(out, "twitter:image", address);
}

// A refresh with no delay takes the place of this page in the browser's history.
static void put_page(byte_buffer *out, const preview *self) {
    put(out, HEAD);
    if (self->onward[0] && !self->is_for_unfurler) {
        put(out, "<meta http-equiv=\"refresh\" content=\"0; url=");
        put_text(out, self->onward);
        put(out, "\">\n");
    }
    if (self->onward[0]) {
        put_tag(out, "robots", "noindex");
    }
    put_tag(out, "og:site_name", self->server_name);
    put_tag(out, "og:title", self->title);
    put_tag(out, "og:description", self->description);
    put_tag(out, "twitter:title", self->title);
    put_tag(out, "twitter:description", self->description);
    put_tag(out, "description", self->description);
    if (self->site[0]) {
        put_addresses(out, self);
    }
    put(out, "<title>");
    put_text(out, self->title);
    put(out, "</title>\n</head>\n<body>\n<p><a href=\"");
    put_text(out, self->onward[0] ? self->onward : "gemrace.html");
    put(out, "\">");
    put_text(out, self->title);
    put(out, "</a></p>\n</body>\n</html>\n");
}

net_response preview_write(const preview *self, int status, byte_buffer *page) {
    put_page(page, self);
    return (net_response){.status = status,
                          .content_type = "text/html; charset=utf-8",
                          .body = page->bytes,
                          .length = page->length,
                          .headers = HEADERS};
}

void preview_respond(const preview *self, net_exchange *exchange, int status) {
    byte_buffer page = {0};
    net_response response = preview_write(self, status, &page);
    net_respond(exchange, &response);
    buffer_clear(&page);
}

bool preview_stand_in(const api_call *call) {
    if (!text_equal(call->request->path, "/") || !is_unfurler(call->request->user_agent)) {
        return false;
    }
    preview general;
    preview_begin(&general, call);
    preview_respond(&general, call->exchange, 200);
    return true;
}

void route_preview_picture(api_call *call) {
    const char *name = call->parts[0];
    size_t length = strcspn(name, ".");
    const preview_picture *found = text_equal(name + length, ".png") ? picture_named(name, length) : NULL;
    if (!found) {
        call_refuse(call->exchange, 404, ERROR_NOT_FOUND);
        return;
    }
    net_respond(call->exchange, &(net_response){.status = 200,
                                                .content_type = "image/png",
                                                .body = (const char *)found->png,
                                                .length = *found->size,
                                                .body_is_static = true});
}
