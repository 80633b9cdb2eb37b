// What a chat app shows of a link: a tiny page of Open Graph tags, and the pictures that those name.
#pragma once

#include "common/base/buffer.h"
#include "server/api/call.h"

enum {
    PREVIEW_ADDRESS_SIZE = 1024,
    PREVIEW_TEXT_SIZE = 512,
};

typedef struct preview_picture {
    const char *name; // A game's id, or "gemrace".
    const unsigned char *png;
    const size_t *size;
} preview_picture;

// The build writes these, from client/assets/previews.
extern const preview_picture preview_pictures[];
extern const size_t preview_picture_count;

// Its texts are plain, and are escaped as they are written.
typedef struct preview {
    const char *server_name;
    char site[PREVIEW_ADDRESS_SIZE]; // The game's address, without its last slash. Empty if it is unknown.
    char path[PREVIEW_TEXT_SIZE];    // The link's own, after that slash.
    char onward[PREVIEW_TEXT_SIZE];  // Where a browser is sent, relative to the link. Optional.
    bool is_for_unfurler;            // Some would follow the page onward, and show what they found there.
    const game_def *game;            // Whose picture it has. Optional.
    char title[PREVIEW_TEXT_SIZE];
    char description[PREVIEW_TEXT_SIZE];
} preview;

// Describes the server as a whole, until the caller knows better.
void preview_begin(preview *self, const api_call *call);
// The response's body is in `page`, which the caller clears.
net_response preview_write(const preview *self, int status, byte_buffer *page);
void preview_respond(const preview *self, net_exchange *exchange, int status);

// The game's page is the same for every address, so a chat app is given a preview in its place. False, with
// no answer, for any other request.
bool preview_stand_in(const api_call *call);
void route_preview_picture(api_call *call);
