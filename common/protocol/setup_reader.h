// Reads the parts that a `play` request and a replay share.
#pragma once

#include "common/engine/game.h"
#include "common/protocol/json_reader.h"

// Lays an object of rules over `rules`, checking each one's name and range, but not that they go together.
bool setup_read_rules(const cJSON *object, const game_def *game, game_rules *rules, json_fault *fault);
// Reads `{rows, specials?}`. Whether it is a board of the game's is for the game to say.
bool setup_read_board(const cJSON *object, given_board *board, json_fault *fault);
// Returns whether the object has a good `seed`.
bool setup_read_seed(const cJSON *object, game_seed *seed, json_fault *fault);
// Reads `game`, which has a default. Null for an unknown one.
const game_def *setup_read_game(const cJSON *object, json_fault *fault);
// Reads `game` and `mode`, each of which has a default.
bool setup_read_mode(const cJSON *object, const game_def **game, const game_mode **mode, json_fault *fault);

// Sets one rule; false if the item won't do for it.
bool setup_take_rule(const cJSON *item, const game_def *game, size_t index, game_rules *rules);
// What would do, such as "a whole number from 5 to 8". Returns `text`.
const char *setup_describe_rule(const rule_spec *spec, bool is_text, char text[JSON_FAULT_SIZE]);
