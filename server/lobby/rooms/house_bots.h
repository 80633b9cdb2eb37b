// House bots: players with no connection, whose moves come from a timer.
#pragma once

#include "server/lobby/rooms/racers.h"

void house_bots_seat(game_room *room, bot_strength strength);
// Has a bot's live run make its next move, once the board is ready and it has had time to think.
void house_bots_think(race_entrant *racer);
// Harmless for a person.
void house_bots_rest(race_entrant *racer);
