// Links to share, and reading them back.
#pragma once

#include "client/sdl/net/queries.h"

enum {
    MODEL_LINK_SIZE = 1024
};

// The page's address for a `kind` such as "room", "replay" or "ghost": https://host/#/room/CODE. Returns
// `link`.
const char *model_link(const client_model *model, const char *kind, const char *id,
                       char link[MODEL_LINK_SIZE]);
// These read what was typed or pasted, a whole link included. False if it holds none.
bool model_read_room_code(const char *text, char code[MODEL_ID_SIZE]);
bool model_read_run_id(const char *text, char id[MODEL_ID_SIZE]);
