// What the store keeps of reviews, and what it makes of them, as plain data. docs/suspects.md has the rules.
#pragma once

#include "server/store/records.h"

enum {
    REVIEW_BATCH_MAX = 16,
    REVIEW_MOVES_MIN = 8, // Fewer tell nothing, so such a run's figures are not kept.
    NO_FIGURE = -1,
};

// `accuracy` and `spread` may be NO_FIGURE.
typedef struct run_figures {
    int64_t moves;
    int64_t accuracy;
    int64_t think_ms; // The median, from when a move could be made until it was.
    int64_t spread;   // Of the middle 80% of its times, as a percentage of their median.
} run_figures;

// The runs that are next to be reviewed. Reading fills in all but their figures; saving takes those.
typedef struct store_reviews {
    struct due_review {
        int64_t run;
        char run_id[ID_SIZE];
        char *replay;
        run_figures figures;
    } * items;
    size_t count;
    size_t reviewed; // How many, from the first, are to be saved.
} store_reviews;

void store_reviews_release(store_reviews *batch);

// One run that speaks against a player.
typedef struct suspect_evidence {
    player_record player;
    const char *ground; // accuracy, timing or newcomers
    const char *run_id;
    const char *game;
    const char *mode;
    int64_t score;
    int64_t at_ms;
    run_figures figures;  // For the first two grounds.
    int64_t rival_age_ms; // For the third: how long the loser had been a player, unless erased,
    int64_t wins;         // and how many of the winner's latest wins were looked at.
} suspect_evidence;
