// Solo play, the same with or without a server: what a `play` request starts, and what a run comes to.
#pragma once

#include "common/engine/campaign.h"
#include "common/engine/run.h"

typedef struct play_request {
    const game_def *game;
    const game_mode *mode;
    int32_t level;            // 0 if not given.
    const game_seed *seed;    // Optional.
    const game_rules *rules;  // Optional changes to the mode's.
    const given_board *board; // Optional.
    const char *rival;        // Offline, the strength of the house bot to battle. Optional.
    int32_t rules_version;    // 0 for the mode's.
} play_request;

// What a request is played against, which only the caller can know.
typedef struct solo_context {
    game_seed seed; // A fresh one, or the day's if the request wants that.
    int64_t day;    // If it is the day's.
    bool tried;     // The player has had their ranked try at the day's.
    const game_campaign *campaign;
    const player_progress *progress; // Null opens every level, as in a room.
} solo_context;

// Why a run that began ranked does not rank.
typedef enum unranked_reason {
    UNRANKED_NONE,
    UNRANKED_NO_MOVE,
    UNRANKED_NOT_WON, // Only wins rank on a level's board.
} unranked_reason;

// What `over` tells.
typedef struct run_outcome {
    char run_id[ID_SIZE];
    char commitment[COMMITMENT_SIZE];
    const game_def *game;
    const game_mode *mode;
    game_seed seed;
    end_reason reason;
    int64_t score;
    int64_t given_back_ms;
    int64_t day;
    int32_t level;
    int32_t stars;
    int32_t next_level; // In a campaign; 0 elsewhere, and after winning its last.
    game_highlights highlights;
    bool ranked;
    unranked_reason unranked;
    bool was_aside;
    bool gave_up_rank;
    bool bots;    // Its leaderboard.
    bool hurried; // Its pace alone has put it there.
    // Whoever stores the result fills in the rest.
    bool moved;  // The operator has put its player among the bots.
    bool secret; // The seed may not be told yet.
    bool saved;
    bool new_best;
    bool has_best;
    int64_t best;
    int64_t rank; // 0 while unknown.
    bool offline; // It is on no leaderboard.
} run_outcome;

bool solo_wants_day(const play_request *request);
// Plans a run, not yet started, or says why the request cannot be played.
error_cause solo_plan_run(const play_request *request, const solo_context *context, game_run *run);
// Plans the run that a snapshot holds, for snapshot_read_progress once it is dealt. False if it cannot be
// read.
bool solo_plan_again(const char *snapshot, const game_def *game, const game_campaign *campaign, game_run *run,
                     given_board *board);
// Says why the run cannot be put aside with these notes, which may be null; null if it can.
const char *solo_pause_fault(const game_run *run, const char *notes);
// For a run that is over. `by_bot` is whether its player has said that they are one.
run_outcome solo_outcome(const game_run *run, bool by_bot);
// Takes the rank from an outcome that may not have one, and says why. solo_outcome has done so.
void solo_judge_rank(run_outcome *outcome, bool has_moved);

// Then it has used up a daily try, and is kept as long as a ranked run.
static inline bool solo_began_ranked(const run_outcome *outcome) {
    return outcome->ranked || outcome->unranked;
}

// Whether the outcome earns an entry in its player's progress, and which.
bool solo_earns(const run_outcome *outcome, progress_entry *entry);
