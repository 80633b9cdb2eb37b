// Players who are taken out of the game: by an operator's command, or at their own wish.
#pragma once

#include "server/lobby/session/client.h"

// Looks for what an operator's commands have changed.
void orders_check(lobby *self);
// Shows out the resumed who have been erased or banned meanwhile.
void orders_expel_resumed(lobby *self, const table *people);
// Before a suspension. They are shown out once the store has erased them, and by then their place would be
// written down.
void orders_withdraw_those_erasing(lobby *self);
