// Runs in progress: their memory, their deadlines and their moves.
#pragma once

#include <stdalign.h>

#include "server/lobby/session/player.h"

// For a run that is played with others. Each is given the run's `context`, and none is optional.
typedef struct run_observer {
    // The run has logged `move`, or with null has changed or ended without one.
    void (*changed)(void *context, const timed_move *move);
    void (*awaits_move)(void *context);
    // Its result is being saved, and it is about to be freed.
    void (*finished)(void *context);
    // Its clock is to stop or go on, and those of the others with it: see pause.h.
    void (*pause)(void *context);
    void (*unpause)(void *context);
    void (*write_started)(json_writer *out, const void *context);
    // Who pays for what the run costs.
    payer *(*payer)(const void *context);
} run_observer;

typedef struct run_company {
    const run_observer *observer; // Null for a solo run.
    void *context;
    const char *race_id; // Is stored with the result, whose seed is then a secret.
    int64_t cut_off_ms;  // When the run is abandoned, on its own clock; 0 for never.
} run_company;

typedef struct live_run {
    game_run run;
    lobby_player *player;
    given_board *board;
    char *notes; // Its player's own marks; null for none.
    run_company company;
    int64_t wall_lead_ms; // Of the date over the lobby's clock, at its last move. It grows in a stall.
    timer deadline;
    timer absence;
    alignas(max_align_t) unsigned char state[];
} live_run;

// What a contest that is played alone hands to runs, in its lobby_part. None is optional.
typedef struct solo_policy {
    // Returns whether the `play` is the contest's, which then answers it, as with runs_start_solo.
    bool (*takes)(const lobby_request *request, const play_request *play);
    // Of every run, a restored one included.
    void (*began)(live_run *live);
    void (*ended)(live_run *live);
} solo_policy;

// Refuses the request if its player may not start a game now.
bool runs_may_start(const lobby_request *request);
// Answers the request with `started`, or with why not.
void runs_start_solo(const lobby_request *request, const play_request *play, const solo_context *context);
// Gives the player a run of what is planned, from a copy of its state if it has been dealt. Says why it
// cannot be played; null on success.
const char *runs_begin(lobby_player *player, const game_run *planned);
// Gives the player the run that a snapshot holds, with its clock stopped, from a copy of `dealt` if that is
// its first state. False if this build cannot play it.
bool runs_restore(lobby_player *player, const game_def *game, const char *snapshot, const void *dealt);
// After either, for a run that is played with others.
void runs_join(live_run *live, run_company company);
// After runs_begin: sends `started`, and sets the run going.
void runs_launch(live_run *live, int64_t request_id);
void runs_send_update(const live_run *live);
// How long a move that has come is to wait for runs_move, which counts against the run's pace.
int64_t runs_hold_move(live_run *live);
// Plays a move and sends `moved`. A run that ends, as with ERROR_NO_RUN, is freed.
error_code runs_move(live_run *live, const move_request *move, int64_t request_id);
// Gives a battle's run what its rival has sent, and sends `update`. A run that ends is freed.
void runs_receive(live_run *live, timed_move arrival);
// Ends the run, hands it to the results, and frees it.
void runs_stop(live_run *live, end_reason reason);
// For the observer of a finished run. The caller frees the moves, and takes back their STAKE_MOVE.
move_log runs_take_log(live_run *live);
void runs_pause(live_run *live);
void runs_unpause(live_run *live);
// Copies them, in place of any others. Null changes nothing.
void runs_keep_notes(live_run *live, const char *notes);
// Hands the run to the shelf, and frees it.
void runs_put_aside(live_run *live, int64_t request_id);
// Frees a run with no result, as one that has been suspended.
void runs_discard(live_run *live);
