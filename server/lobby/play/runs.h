// Runs in progress: their memory, their deadlines, and the requests that play them.
#pragma once

#include <stdalign.h>

#include "server/lobby/session/client.h"

typedef struct live_run {
    game_run run;
    lobby_player *player;
    given_board *board;
    struct race_entrant *racer; // Null for a solo run.
    list_link daily_link;       // Of a ranked daily run.
    timer deadline;
    timer absence;
    timer thought; // Of a house bot.
    alignas(max_align_t) unsigned char state[];
} live_run;

// With thousands playing, a run has left the cache by its next move. This has all of it on its way at once,
// while the request is read. `player` may be null.
void runs_prefetch(const lobby_player *player);

void runs_on_play(lobby_request *request);
void runs_on_move(lobby_request *request);
void runs_on_resign(lobby_request *request);
void runs_on_ping(lobby_request *request);

// Refuses the request if its player may not start a game now.
bool runs_may_start(const lobby_request *request);
// Answers the request with `started`, or with why not.
void runs_start_solo(const lobby_request *request, const play_request *play, const solo_context *context);
// Gives the player a run of what is planned, from a copy of its state if it has been dealt. Says why it
// cannot be played; null on success.
const char *runs_begin(lobby_player *player, const game_run *planned);
// Gives the player the run that a snapshot holds, with its clock stopped. False if this build cannot play it.
bool runs_restore(lobby_player *player, const game_def *game, const char *snapshot);
// The run in progress, unless the request is malformed or names another: then it is refused.
live_run *runs_named_by(lobby_request *request);
// After runs_begin: sends `started`, and sets the run going.
void runs_launch(live_run *live, int64_t request_id);
void runs_send_started(const live_run *live, int64_t request_id, bool resumed);
void runs_send_update(const live_run *live);
// Plays a move and sends `moved`. A run that ends, as with ERROR_NO_RUN, is freed.
error_code runs_move(live_run *live, const move_request *move, int64_t request_id);
// Ends the run, hands it to the results, and frees it.
void runs_stop(live_run *live, end_reason reason);
void runs_pause(live_run *live);
void runs_unpause(live_run *live);
// Frees a run with no result, as one that has been suspended.
void runs_discard(live_run *live);
