// Working with any game's rules.
#pragma once

#include "common/engine/game.h"

// In a set of changes, a rule that is left as it is.
#define RULE_UNCHANGED INT32_MIN

game_rules rules_no_changes(void);
void rules_apply(game_rules *rules, const game_rules *changes);
// Says why the game cannot be played by these rules; null if it can.
const char *rules_fault(const game_def *game, const game_rules *rules);
// Writes every rule, zeros included, as an object.
void rules_write(const game_def *game, const game_rules *rules, json_writer *out);
