// All that there is to a game of Falling Blocks.
#pragma once

#include "common/engine/game.h"
#include "common/games/blocks/well.h"

enum {
    BLOCKS_NEXT_COUNT = 5,
    BLOCKS_LOCK_DELAY_MS = 500,
    BLOCKS_RESETS_MAX = 15,
    BLOCKS_MOVES_MAX = 5000,
    BLOCKS_SRS_REVISION = 1, // Rules version 2: the Super Rotation System, and the sprint.
};

// The order of game_rules.
typedef enum blocks_rule {
    BLOCKS_SPEED,
    BLOCKS_LINES_TARGET,
    BLOCKS_WIDTH,
    BLOCKS_HEIGHT,
    BLOCKS_SPRINT,
    BLOCKS_RULE_COUNT
} blocks_rule;

// The piece that locked last, so that a client can show it whether a key or time did it.
typedef struct blocks_lock {
    int64_t at_ms;
    blocks_row_set cleared; // As they were numbered before they went.
    int32_t count;          // Of the pieces locked so far.
    int32_t points;
    int32_t dropped; // The rows that a hard drop took it down.
    blocks_piece piece;
} blocks_lock;

typedef struct blocks_state {
    blocks_well well;
    blocks_lock lock;
    game_seed seed;
    int64_t score;
    int64_t ready_ms;
    int64_t fall_ms; // When the piece next falls; 0 while it rests.
    int64_t lock_ms; // When it locks, if it is resting then; 0 until it lands.
    int32_t speed_ms;
    int32_t lines_target;
    int32_t level;
    int32_t ply;
    int32_t lines;
    int32_t resets; // How often the lock delay may yet start again.
    int32_t lowest; // The greatest y that the piece has had.
    uint32_t dealt;
    blocks_piece piece; // Of no kind once the game is won or lost, or the known pieces have run out.
    uint8_t next[BLOCKS_NEXT_COUNT];
    uint8_t hold;
    uint8_t over;
    bool has_srs;
    bool is_sprint;
    bool can_hold;
    bool seeded; // A game that was loaded has no seed, and deals no more.
} blocks_state;
