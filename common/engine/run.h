// A run is one player's game: a setup, and a list of timed moves. This is its life and its clock.
// `now_ms` is the caller's own monotonic time; a `clock_ms` or `at_ms` is on the run's clock.
#pragma once

#include "common/engine/game.h"

enum {
    ID_SIZE = 13,
    COMMITMENT_SIZE = 65,
    LAG_PER_MOVE_MAX_MS = 300,
    LAG_PER_RUN_MAX_MS = 3000,
    // How long a deadline waits for a move on its way. The rest of the 300 ms in which `over` is due is
    // left for storing the result.
    LAG_AT_DEADLINE_MAX_MS = 220,
    PUSH_FREE_MS = 250,
    PUSH_HUMAN_MAX_MS = 2000,
    PACE_SLACK_MS = 500, // For a lucky start. A run that is won gets none.
    LOG_ROOM_MIN = 2,    // A lesson's move may bring an arrival.
    RUN_IDLE_MAX_MS = 30 * 60 * 1000,
    // How long a run that can be put aside goes on without its player: if time can end it, and if not.
    RUN_AWAY_HURRIED_MS = 10 * 1000,
    RUN_AWAY_CALM_MS = 60 * 1000,
};

// Every game limits its moves, so no run comes near this, even with the longest rest before each.
#define RUN_CLOCK_MAX_MS (INT64_C(1) << 40)

typedef struct run_setup {
    const game_def *game;
    const game_mode *mode;
    game_rules rules;
    int32_t level; // The campaign's, or 0.
    game_seed seed;
    const given_board *board; // Optional. The caller keeps it for as long as the run.
} run_setup;

typedef struct timed_move {
    int64_t at_ms;
    char text[MOVE_TEXT_SIZE];
} timed_move;

static inline bool is_arrival(const timed_move *entry) {
    return entry->text[0] == ARRIVAL_MARK;
}

// The caller owns `moves`, and makes room for LOG_ROOM_MIN more before each run_move or run_receive.
typedef struct move_log {
    timed_move *moves;
    uint32_t count;
    uint32_t capacity;
} move_log;

typedef struct game_run {
    char id[ID_SIZE];
    char commitment[COMMITMENT_SIZE];
    bool ranked;
    int64_t day;             // Whose daily seed it is on, since 1970; else 0.
    const char *description; // The campaign level's, if it has one.
    bool last_level;
    bool observed_end; // By the telemetry, as is the level.
    int32_t observed_level;
    run_setup setup;
    void *state; // The caller's, of the game's state_size.
    move_log log;
    int64_t origin_ms; // The `now_ms` at which the run's clock read 0.
    int64_t end_ms;    // Of the run, or until then of its last move.
    int64_t latest_ms; // Of its last move, arrival or change by time.
    bool paused;       // Then `origin_ms` is minus the reading at which the clock stands.
    int64_t pushed_ms; // How far early moves have pushed the clock, beyond what is free.
    int64_t given_back_ms;
    // The time that its player has had, less the clock's reading. The caller adds any that `now_ms` missed.
    int64_t unclocked_ms;
    bool outpaced;       // It has been ahead of its game's least_ms.
    bool pausable;       // Its player may put it aside.
    bool is_aside;       // They have, or have been idle: the caller is to store it, and let it go.
    bool was_aside;      // At any time.
    bool gave_up_rank;   // It was ranked until then, and still earns its stars.
    int64_t taken_up_ms; // The clock when it last came back, which ends any idleness before.
} game_run;

typedef struct move_request {
    const char *text;
    const char *run_id;    // Optional.
    int64_t ply;           // Negative if not given.
    int64_t made_at_ms;    // Negative if not given.
    int64_t round_trip_ms; // As the server measured it.
} move_request;

// Prepares `state` for a game. Says why the setup cannot be played; null on success.
const char *run_deal(const run_setup *setup, void *state);
// Deals the run's setup, and starts its clock.
const char *run_start(game_run *run, int64_t now_ms);

static inline game_status run_status(const game_run *run) {
    return run->setup.game->status(run->state);
}

static inline int64_t run_clock_ms(const game_run *run, int64_t now_ms) {
    return (run->paused ? 0 : now_ms) - run->origin_ms;
}

// Its clock is then its rival's too, so no move pushes it or sets it back.
static inline bool run_is_battle(const game_run *run) {
    return run->setup.mode->kind == MODE_BATTLE;
}

// Stops the clock at that reading. Moves get ERROR_BUSY until it runs again.
void run_pause(game_run *run, int64_t clock_ms);
void run_unpause(game_run *run, int64_t now_ms);

// Whether putting it aside would cost a ranked run its place.
bool run_counts_time(const game_run *run);
// For a live, pausable run. A reading earlier than the game's last change is taken as that.
void run_put_aside(game_run *run, int64_t clock_ms);
int64_t run_away_max_ms(const game_run *run);

// Plays a move, and writes the fields of `moved` to `out`; on an error `out` is to be thrown away. A move
// that comes too late ends the run and gets ERROR_NO_RUN. Time passes up to the move even if it is refused.
error_code run_move(game_run *run, const move_request *request, int64_t now_ms, json_writer *out);
// How long a move that comes now is to be held before run_move: in a battle, until the game is ready.
int64_t run_hold_ms(const game_run *run, int64_t now_ms);
// Counts a move that came that early against the run's pace. run_move does, but for one that was held.
void run_count_early(game_run *run, int64_t early_ms);
// What the move that a battle's run has just made brings its rival.
timed_move run_sent(const game_run *run);
// Logs an arrival, no earlier than what has happened already. False if the run is over by then.
bool run_receive(game_run *run, timed_move arrival);
// The closest reason for the error that run_move gave.
error_code run_reason(const game_run *run, error_code error, const char *move);
// When run_catch_up is next needed, for a player that far away.
int64_t run_due_ms(const game_run *run, int64_t round_trip_ms);
// Lets time pass, but for as long as a move of that player's may still be on its way. Returns whether that
// changed or ended the game. A pausable run that has been idle too long is put aside, not abandoned.
bool run_catch_up(game_run *run, int64_t now_ms, int64_t round_trip_ms);
// Ends the run for this reason, unless time already has.
void run_stop(game_run *run, end_reason reason, int64_t now_ms);
// For a campaign level that is won; else 0.
int32_t run_stars(const game_run *run);
// Whether its moves came faster than a person could make them. Once true, it stays so.
bool run_was_hurried(const game_run *run);
