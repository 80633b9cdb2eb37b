// What a room tells its members.
#pragma once

#include "server/lobby/rooms/room.h"

// Sends a closed message to each of the members but `except`, which may be null.
void room_send_to(const list *members, const json_writer *out, const lobby_player *except);
// To its onlookers too.
void room_send_to_watchers(const game_room *room, const json_writer *out);
void room_reply_state(const game_room *room, const lobby_request *request);
// `room`: as the reply to `cause`, to newcomers, and if it has changed to everyone. Within a phase, a flood
// of changes is merged.
void room_send_state(game_room *room, const lobby_request *cause);
// The member's connection has changed, so they count as a newcomer.
void room_brief_again(room_member *member);
void room_drop_news(game_room *room);
void room_brief_onlooker(const game_room *room, lobby_client *onlooker);
// To one connection, or with null to everyone.
void room_send_countdown(const game_room *room, lobby_client *to);
// `left`, to its watchers; and to its players too, if a moderator has closed it.
void room_send_closed(const game_room *room);
void room_send_left(const lobby_player *player, int64_t request_id, const char *reason);
