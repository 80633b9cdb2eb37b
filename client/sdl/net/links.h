// Links to share, and reading them back.
#pragma once

#include "client/link/address.h"
#include "client/sdl/net/queries.h"

enum {
    MODEL_LINK_SIZE = 1024
};

typedef enum model_code_kind {
    CODE_NONE,
    CODE_ROOM,
    CODE_TOURNAMENT,
    CODE_INVITE,
    CODE_LINK, // Lets this device in as another's player.
    // Ids, which only a link holds.
    CODE_CLUB,
    CODE_RUN,
    CODE_PLAYER,
} model_code_kind;

// An address below the server's page. Returns `link`.
const char *model_page_link(const client_model *model, const char *path, char link[MODEL_LINK_SIZE]);
// The address for one of the page's routes, such as "room", "replay" or "ghost". It is one that unfurls where
// there is such (https://host/r/CODE), and else https://host/#/ghost/ID. `id` may be "".
const char *model_link(const client_model *model, const char *kind, const char *id,
                       char link[MODEL_LINK_SIZE]);
// These read what was typed or pasted, a whole link included. False if it holds none.
model_code_kind model_read_code(const char *text, char code[MODEL_ID_SIZE]);
bool model_read_room_code(const char *text, char code[MODEL_ID_SIZE]);
bool model_read_run_id(const char *text, char id[MODEL_ID_SIZE]);
// Whether the text has a device's link for a server other than this one, and if so its address.
bool model_read_other_server(const client_model *model, const char *text, char server[LINK_URL_SIZE]);

// Whether it is an http, https or plain mailto address. Nothing else is handed to the system to open.
bool link_is_safe(const char *link);
// Where an operator's contact leads. False if it is only words.
bool link_of_contact(const char *contact, char link[MODEL_LINK_SIZE]);
