// The requests that make, join, run and leave rooms.
#pragma once

#include "server/lobby/rooms/room.h"

void rooms_on_create(lobby_request *request);
void rooms_on_join(lobby_request *request);
void rooms_on_ready(lobby_request *request);
void rooms_on_leave(lobby_request *request);
void rooms_on_set(lobby_request *request);
void rooms_on_add_bot(lobby_request *request);
void rooms_on_remove_player(lobby_request *request);
void rooms_on_start_race(lobby_request *request);
void rooms_on_end_race(lobby_request *request);

// Works out what races would be played by, or says why a room cannot have that.
error_cause rooms_plan(const lobby *self, const play_request *play, room_terms *terms);
