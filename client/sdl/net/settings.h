// What settings.json holds:
//   {"version": 1, "server": "games.example", "muted": false, "fullScreen": false, "resultSeen": true,
//    "volume": 80, "reducedMotion": false, "hints": true, "repeatDelayMs": 160, "repeatMs": 40,
//    "keys": {"left": ["ArrowLeft", "KeyA"], …}, "window": [1280, 760],
//    "servers": {"ws://games.example:8080/ws": {"token": "…", "retryKey": "…", "ended": true, "best": 1200,
//                                               "notes": {"ghost": "…"}}}}
#pragma once

#include "client/link/address.h"
#include "client/sdl/net/message.h"
#include "client/sdl/net/saved_file.h"

#define SETTINGS_FILE "settings.json"

// What is kept for one server, or with a null `server` for all. Null if nothing is. It lasts until a change.
const cJSON *settings_of(const saved_file *settings, const link_address *server);
// Begins several changes to it, which saved_commit makes all at once.
cJSON *settings_edit(saved_file *settings, const link_address *server);
// Takes `value`, and saves if it is a change; null removes the key.
void settings_set(saved_file *settings, const link_address *server, const char *key, cJSON *value);
