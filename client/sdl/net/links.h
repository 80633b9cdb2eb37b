// Links to share, and reading them back.
#pragma once

#include "client/sdl/net/queries.h"

enum {
    MODEL_LINK_SIZE = 1024
};

typedef enum model_code_kind {
    CODE_NONE,
    CODE_ROOM,
    CODE_TOURNAMENT,
    CODE_INVITE,
    CODE_CLUB, // A club's id, which only a link holds.
} model_code_kind;

// The page's address for a `kind` such as "room", "replay" or "ghost": https://host/#/room/CODE. `id` may be
// "". Returns `link`.
const char *model_link(const client_model *model, const char *kind, const char *id,
                       char link[MODEL_LINK_SIZE]);
// These read what was typed or pasted, a whole link included. False if it holds none.
model_code_kind model_read_code(const char *text, char code[MODEL_ID_SIZE]);
bool model_read_room_code(const char *text, char code[MODEL_ID_SIZE]);
bool model_read_run_id(const char *text, char id[MODEL_ID_SIZE]);
