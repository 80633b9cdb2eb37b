// A room's round from lobby to countdown to race and back, and how long it waits for anyone.
#pragma once

#include "server/lobby/rooms/room.h"

// Moves the room on to the phase it is ready for and tells everyone, answering `cause` if there is one. A
// room with no people seated closes, and is freed, once it has no race.
void rounds_review(game_room *room, const lobby_request *cause);
// Has those who are not ready watch the next race. rounds_review must follow.
void rounds_bench_unready(game_room *room);
// After `room`: tells a member who has just come of the countdown or race under way.
void rounds_catch_up(const room_member *member);
// Takes the player out of their room, if they are in one, resigning a race.
void rounds_leave(lobby_player *player);
// For a room with no race: tells its players that it has finished, and frees it.
void rounds_dismiss(game_room *room);
// Its contest now calls someone by another name.
void rounds_relabel(game_room *room);
// For a moderator: aborts any race, and once that has been told, shows everyone out and frees the room.
void rounds_shut(game_room *room);
// Makes the connection one of its onlookers, and tells it how the room stands.
void rounds_look_on(game_room *room, lobby_client *client);
