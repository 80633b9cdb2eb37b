// Finished runs on their way to the disk. A player hears `saved: true` only once theirs is there.
#pragma once

#include "server/lobby/client.h"

// Starts saving a run that is over. Its `over` follows, never from inside this call.
void results_record(lobby_player *player, const game_run *run);
// Holds the request's connection until its player's `over` is sent, and answers it then.
void results_owe(const lobby_request *request, owed_reply reply);
// Whether so many are waiting that no more runs should start.
bool results_are_backed_up(const lobby *self);
// Tries again at once those that have failed.
void results_retry_all(lobby *self);
