// Short codes that let another device in, once. Each stands for a token, so they are kept only in memory.
#pragma once

#include "server/lobby/session/codes.h"

enum {
    LINK_CODE_SIZE = 10
};

// What the code stands for; null if it is wrong, used or out of date.
const char *device_link_token(const lobby *self, const char *code);
// Ends the player's code, if they have one.
void device_link_end(lobby *self, const char *player_id);
