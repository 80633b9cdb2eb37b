// The load's command line.
#pragma once

#include "client/bot/load/wire.h"
#include "client/link/address.h"

typedef struct load_settings {
    link_address url;
    wire_address address; // Always on loopback.
    uint32_t players;
    uint32_t pace_ms;
    uint32_t measure_s;
    uint32_t warm_up_s;
    uint32_t racing_percent;
    uint32_t following_percent;
    bool practice;
    bool json;
} load_settings;

// Exits after --help, and on wrong usage. It opens no socket, and looks up no name.
load_settings load_settings_read(const char *command, int count, char **arguments);
