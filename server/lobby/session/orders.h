// Players who are taken out of the game: by an operator's command, or at their own wish.
#pragma once

#include "server/lobby/session/host.h"

// Looks for what an operator's commands have changed, logs them, and lifts bans that have ended. Call it
// about once a second.
void lobby_check_orders(lobby *self);
// After lobby_resume: shows out those who have been erased or banned meanwhile.
void lobby_expel_resumed(lobby *self, const store_suspended *suspended);
// Before a suspension. They are shown out once the store has erased them, and by then their place would be
// written down.
void orders_withdraw_those_erasing(lobby *self);
