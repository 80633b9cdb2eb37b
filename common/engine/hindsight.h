// Looking back, with no server, on a finished run of which a snapshot was kept: the player's, or in a battle
// the house bot's.
#pragma once

#include "common/engine/replay.h"
#include "common/engine/sparring.h"

typedef struct hindsight {
    const char *snapshot; // The whole, of which `side` is this run's part.
    const char *side;
    replay replay;
    game_run run;
    given_board board;
    timed_move moves[LOCAL_LOG_MAX];
    _Alignas(max_align_t) char state[GAME_STATE_MAX];
} hindsight;

// False unless the snapshot has that run, of that game. It must outlast the writing.
bool hindsight_open(hindsight *self, const char *snapshot, const game_def *game, const char *run_id);
// The fields of a playback, as a server's route has them.
void hindsight_write_playback(hindsight *self, json_writer *out);
