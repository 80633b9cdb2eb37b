// A game's levels, and how far a player has come. The engine keeps these; a game only says won or lost.
#pragma once

#include "common/engine/game.h"

enum {
    LEVELS_MAX = 1000,
    DESCRIPTION_BYTES_MAX = 400,
    TUTORIAL_LEVEL = 0, // In a progress_entry: the tutorial has been finished or skipped.
};

typedef struct campaign_level {
    game_rules rules;
    const char *description; // Optional.
} campaign_level;

typedef struct game_campaign {
    const campaign_level *levels; // Level 1 is the first.
    int32_t count;
} game_campaign;

// A level that has been won.
typedef struct progress_entry {
    const game_def *game;
    int32_t level;
    int32_t stars;
    int64_t best;
} progress_entry;

// One player's, in every game. The caller owns `entries`, and makes room for one more before progress_add.
typedef struct player_progress {
    progress_entry *entries;
    uint32_t count;
    uint32_t capacity;
} player_progress;

const progress_entry *progress_find(const player_progress *progress, const game_def *game, int32_t level);
// Keeps the higher stars and the higher score, if the level is there already.
void progress_add(player_progress *progress, progress_entry entry);
// The highest level that may be played: the first unbeaten, or the last.
int32_t progress_reached(const player_progress *progress, const game_def *game,
                         const game_campaign *campaign);
