// Runs in progress: their memory, their deadlines, and the requests that play them.
#pragma once

#include <stdalign.h>

#include "server/lobby/client.h"

typedef struct live_run {
    game_run run;
    lobby_player *player;
    given_board *board;
    timer deadline;
    alignas(max_align_t) unsigned char state[];
} live_run;

void runs_on_play(lobby_request *request);
void runs_on_move(lobby_request *request);
void runs_on_resign(lobby_request *request);
void runs_on_ping(lobby_request *request);

void runs_send_started(const live_run *live, int64_t request_id, bool resumed);
// Ends the run, hands it to the results, and frees it.
void runs_stop(live_run *live, end_reason reason);
