// The connections that follow a tournament, one each, and what they are told.
#pragma once

#include "server/lobby/tournaments/tournament.h"

enum {
    TOURNAMENT_WATCHERS_MAX = 200
};

// Makes it the one that the client follows, and sends it with whatever is being played.
void following_begin(lobby_client *client, tournament *self, int64_t request_id);
void following_end(lobby_client *client);
// The entrant has entered or left, and so stopped or begun to be a watcher.
void following_review(const tournament_entrant *entrant);
// Sends `tournament` to one client, who need not follow it.
void following_send(lobby_client *client, tournament *self, int64_t request_id);
// Sends `left` for it, and ends the following.
void following_send_left(lobby_client *client, const tournament *self, int64_t request_id,
                         const char *reason);
