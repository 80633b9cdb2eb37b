// Finished runs on their way to the disk. A player hears `saved: true` only once theirs is there.
#pragma once

#include "server/lobby/session/client.h"

// What a held connection is owed once its player's `over` can be sent.
typedef enum owed_reply {
    OWED_NOTHING,
    OWED_OVER,   // The `over` itself, in answer to `resign`.
    OWED_NO_RUN, // An error, which must follow it.
    OWED_TURN,   // Only that its later requests go on.
} owed_reply;

// Starts saving a run that is over, of a race if `race_id` is not empty. Its `over` follows, never from
// inside this call.
void results_record(lobby_player *player, const game_run *run, const char *race_id);
// Holds the request's connection until its player's `over` is sent, and answers it then.
void results_owe(const lobby_request *request, owed_reply reply);
// Whether the player has a ranked run on that day's seed that the store doesn't know of yet.
bool results_hold_ranked(const lobby_player *player, const game_def *game, int64_t day);
