// Plays Match-3 through its table, for the tests of its rules.
#pragma once

#include "common/games/match3/match3.h"
#include "common/games/match3/state.h"
#include "common/protocol/json_reader.h"
#include "tests/unit/support/test.h"

enum {
    PLAY_TEXT_SIZE = 65536
};

// JSON in these arguments may use ' for ".

// Classic's rules with `changes` laid over them.
game_rules play_rules(const char *changes);
given_board play_board(const char *json);
game_seed play_seed(uint32_t number);
// A started game; with a null `board`, a dealt one.
match3_state play_start(const char *rule_changes, uint32_t seed, const char *board);
// A dealt game with a size, palette and way of scoring that vary with the seed, and 40 moves.
match3_state play_varied(uint32_t seed);

// Plays a legal move as early as it may be made.
void play_move(match3_state *game, const char *move, json_writer *effects);
void play_suggestion(match3_state *game, bot_strength strength, json_writer *effects);

// These return a static text that lasts until the next call of either.
const char *play_state_text(const match3_state *game);
// Plays a legal move, and gives an object of its effects.
const char *play_effects_text(match3_state *game, const char *move);

// Every cell holds one gem of the palette or a hypercube, there is no line, and there is a legal move.
void assert_full_and_stable(const match3_state *game);
