// A room's snapshot, for the next server.
#pragma once

#include "server/lobby/rooms/room.h"

// Its fields, but for a race's.
void saved_room_write(json_writer *out, const game_room *room, int32_t round);
// Null, unless the snapshot has had no fault so far and has none here.
game_room *saved_room_restore(resumption *from);
