// What the operator tells everyone: who runs the server, and announcements.
#pragma once

#include "server/lobby/session/host.h"

const server_about *lobby_about(const lobby *self);
