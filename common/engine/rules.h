// Working with any game's rules.
#pragma once

#include "common/engine/game.h"

// In a set of changes, a rule that is left as it is.
#define RULE_UNCHANGED INT32_MIN

static inline int32_t rules_version(const game_rules *rules) {
    return rules->revision + 1;
}

// Makes them the rules of that version, without those that came later.
void rules_set_version(const game_def *game, game_rules *rules, int32_t version);
game_rules rules_no_changes(void);
void rules_apply(game_rules *rules, const game_rules *changes);
// Says why the game cannot be played by these rules; null if it can.
const char *rules_fault(const game_def *game, const game_rules *rules);
// Writes every rule, zeros included, as an object; of a set of changes, those that it changes.
void rules_write(const game_def *game, const game_rules *rules, json_writer *out);

// The rule's place among the game's; rule_count if there is no such rule.
size_t rules_index(const game_def *game, const char *name);

static inline bool rules_is_text(const game_def *game, size_t index) {
    return index < game->text_rule_count;
}

// Sets a rule that is a text. False, changing nothing, if the text is not printable ASCII of a length in
// range.
bool rules_set_text(const game_def *game, game_rules *rules, size_t index, const char *text);
bool rules_in_range(const rule_spec *spec, int64_t value);
// Whether that one rule is in its range.
bool rules_is_set_well(const game_def *game, const game_rules *rules, size_t index);
// Takes those of the rules that a JSON object has. False if one is of the wrong kind, or is a text out of
// range.
bool rules_look_up(const char *json, const game_def *game, game_rules *rules);
