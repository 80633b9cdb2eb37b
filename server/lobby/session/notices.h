// What the operator tells everyone: who runs the server, and announcements.
#pragma once

#include "server/lobby/session/host.h"

const server_about *lobby_about(const lobby *self);
// Sends everyone what has been announced since the last look. Call it about once a second.
void lobby_check_notices(lobby *self);
// Acts on a STORE_READ_NOTICE that has been done, and releases it. Returns whether it had one.
bool lobby_hear_notice(lobby *self, store_job *job);
// Null if there is none.
const char *notices_standing(const lobby *self);
