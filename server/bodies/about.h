// What its operator says of the server.
#pragma once

#include "common/engine/json_writer.h"

// Each may be null.
typedef struct server_about {
    const char *name;
    const char *contact;
    const char *privacy_url;
    const char *public_url; // Where players open the game. It may or may not end with a slash.
} server_about;

// The field `server`.
void about_write(json_writer *out, const server_about *about);
