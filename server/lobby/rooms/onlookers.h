// Connections that are sent what a room's watchers are, and that the room neither counts nor waits for.
#pragma once

#include "server/lobby/rooms/room.h"

// In place of any other room.
void onlookers_add(game_room *room, lobby_client *client);
// Harmless for one that is none.
void onlookers_remove(lobby_client *client);
void onlookers_send(const game_room *room, const json_writer *out);
void onlookers_remove_all(game_room *room);
