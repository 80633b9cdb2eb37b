// The bot's command line.
#pragma once

#include "client/bot/usage.h"
#include "client/link/address.h"
#include "common/engine/game.h"

typedef struct bot_options {
    link_address address; // Its port is 0 if none was given.
    long games;
    long timeout_s;
    bot_strength strength;
    const char *name; // These two point into the arguments, or are null.
    const char *token;
    char **files; // Of `run`, within the arguments; else null.
    int file_count;
    const char *junit; // A path, or null.
} bot_options;

// Exits after --help or --version, and on wrong usage.
bot_options options_read(int count, char **arguments);
