// House bots: players with no connection, whose moves come from a timer.
#pragma once

#include "server/lobby/play/runs.h"
#include "server/lobby/rooms/room.h"

void house_bots_seat(game_room *room, bot_strength strength);
// Has a bot's live run make its next move, once the board is ready and it has had time to think.
void house_bots_think(live_run *live);
