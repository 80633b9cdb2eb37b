// The rooms that anyone may be shown: those that hosts have made public, and duels being played. Each is
// filed as it changes, so that a look costs the same however many there are.
#pragma once

#include "server/lobby/rooms/room.h"

enum {
    DIRECTORY_ROOMS_MAX = 20
};

// After any change to the room.
void directory_file(game_room *room);
void directory_remove(game_room *room);
// The fields `duel` and `rooms` of `activity`.
void directory_write(json_writer *out, lobby *self);
