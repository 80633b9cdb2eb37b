// Reviews, as the lobby has to do with them.
#pragma once

#include "server/lobby/session/player.h"

// Charges a result's review in the background to its player's address, if that has plenty left for the
// reviews that players ask for. Returns whether it did.
bool reviews_pay_ahead(const lobby_player *player, const store_result *result);
