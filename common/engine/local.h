// One player's game with no server: typed requests and the time in; the protocol's messages, records to
// save and telemetry events out. Like the rest of the engine it has no heap, clock or I/O of its own.
//
// Call local_init, local_restore for each saved record, and then the requests, each of which sends its
// reply before it returns. Call local_advance when local_due_ms says.
#pragma once

#include "common/engine/hindsight.h"
#include "common/engine/messages.h"
#include "common/engine/snapshot.h"
#include "common/engine/sparring.h"

enum {
    LOCAL_GAMES_MAX = 8,
    LOCAL_BESTS_MAX = 8 * LOCAL_GAMES_MAX,
    LOCAL_EVENT_SIZE = 4096, // An event's JSON and its terminator.
    LOCAL_KEEP_MS = 2000,    // How long a move may wait to be kept, so that a burst is one write.
};

// What outlasts the program: a seen tutorial, a won level, or a mode's high score. Its game, mode and level
// identify it.
typedef struct local_record {
    const game_def *game;
    const game_mode *mode;
    int32_t level; // The campaign's; else 0.
    int32_t stars;
    int64_t best;
} local_record;

// What the caller supplies. Whatever a function is given lasts only for the call, and none may call back in.
typedef struct local_host {
    void *context;
    const game_def *const *games;
    size_t game_count;
    // It outlasts the engine, and has no levels if the game has no campaign.
    const game_campaign *(*campaign)(void *context, const game_def *game);
    void (*random)(void *context, uint8_t *bytes, size_t count);
    // The SHA-256 of the seed's bytes, in hex.
    void (*commit)(void *context, const game_seed *seed, char text[COMMITMENT_SIZE]);
    void (*send)(void *context, const char *json);
    // Keep this in place of any record of the same game, mode and level.
    void (*save)(void *context, const local_record *record);
    // Keep this event. Only the latest EVENTS_LIMIT_MAX are ever recalled.
    void (*log_event)(void *context, const char *json);
    // Copies out a kept event, age 0 being the newest. False if there is none that old.
    bool (*recall_event)(void *context, int32_t age, char json[LOCAL_EVENT_SIZE]);
    // Keep this snapshot under the name, in place of any other; with null, keep none.
    void (*keep_run)(void *context, const char *name, const char *snapshot);
    // Copies it out. False if there is none, or it doesn't fit.
    bool (*recall_run)(void *context, const char *name, char *snapshot, size_t size);
} local_host;

// Which request this is, and when it came.
typedef struct local_call {
    int64_t request_id; // Or NO_REQUEST_ID.
    int64_t now_ms;     // Monotonic.
    int64_t unix_ms;
} local_call;

// The caller owns it, and neither reads nor moves it. It is too large for a stack.
typedef struct local_engine {
    local_host host;
    player_progress progress;
    progress_entry entries[LOCAL_GAMES_MAX * (LEVELS_MAX + 1)];
    local_record bests[LOCAL_BESTS_MAX];
    size_t best_count;
    bool playing;
    bool is_kept;        // The host has a snapshot of the run in progress.
    int64_t keep_due_ms; // When to renew it; 0 while it has every move.
    game_run run;
    sparring rival; // In a battle.
    hindsight past;
    given_board board;
    timed_move moves[LOCAL_LOG_MAX];
    _Alignas(max_align_t) char state[GAME_STATE_MAX];
    char text[MESSAGE_SIZE_MAX];
    char snapshot[MESSAGE_SIZE_MAX];
} local_engine;

void local_init(local_engine *self, const local_host *host);
// Merges a saved record, keeping the better of each figure, so it may be called at any time. Returns false,
// and changes nothing, for one that play could not have produced.
bool local_restore(local_engine *self, const local_record *record);

// A run in progress, also one that local_suspend kept, follows the `welcome` as a resumed `started`.
void local_hello(local_engine *self, const local_call *call);
void local_play(local_engine *self, const local_call *call, const play_request *request);
void local_move(local_engine *self, const local_call *call, const move_request *request);
// `run_id` is optional.
void local_resign(local_engine *self, const local_call *call, const char *run_id);
// `run_id` and `notes` are optional.
void local_pause(local_engine *self, const local_call *call, const char *run_id, const char *notes);
void local_resume(local_engine *self, const local_call *call, const game_def *game);
void local_ping(local_engine *self, const local_call *call);
void local_progress(local_engine *self, const local_call *call, const game_def *game, int32_t from);
void local_games(local_engine *self, const local_call *call);
void local_events(local_engine *self, const local_call *call, int32_t limit);
// Of the last run that ended and can be reviewed, or its rival's.
void local_review(local_engine *self, const local_call *call, const char *run_id);
void local_playback(local_engine *self, const local_call *call, const char *run_id);
// Answers a request that the caller could not read.
void local_refuse(local_engine *self, const local_call *call, error_code error, const char *detail);

// The `now_ms` at which the run next changes, ends or is to be kept; negative with no run.
int64_t local_due_ms(const local_engine *self);
// Lets time pass, which may send `rival`, `update` and `over`.
void local_advance(local_engine *self, const local_call *call);
// The program may be about to end: has the host keep the run in progress, which goes on meanwhile. The next
// local_hello takes it up as a server would after that long away.
void local_suspend(local_engine *self, const local_call *call);
