// What the lobby still holds of a player who has been erased: their place in a race, under no name.
#pragma once

#include "server/lobby/session/context.h"

#define ERASED_NAME "Erased player"

// Takes their name out of everything that is yet to be sent, or may be sent again.
void erased_forget_name(lobby *self, const char *player_id);
