// Live leaderboards. A board that someone follows is read and encoded once a change, at most once a second,
// for all its followers.
#pragma once

#include "server/lobby/session/client.h"

void feeds_on_follow(lobby_request *request);
void feeds_on_unfollow(lobby_request *request);
void feeds_leave(lobby_client *client);

void feeds_board_changed(lobby *self, const board_key *board);
void feeds_all_changed(lobby *self);
