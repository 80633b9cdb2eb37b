#include "common/engine/rules.h"

game_rules rules_no_changes(void) {
    game_rules changes;
    for (size_t i = 0; i < RULES_MAX; i++) {
        changes.values[i] = RULE_UNCHANGED;
    }
    return changes;
}

void rules_apply(game_rules *rules, const game_rules *changes) {
    for (size_t i = 0; i < RULES_MAX; i++) {
        if (changes->values[i] != RULE_UNCHANGED) {
            rules->values[i] = changes->values[i];
        }
    }
}

const char *rules_fault(const game_def *game, const game_rules *rules) {
    for (size_t i = 0; i < game->rule_count; i++) {
        const rule_spec *spec = &game->rules[i];
        int32_t value = rules->values[i];
        if ((value < spec->min || value > spec->max) && !(value == 0 && spec->optional)) {
            return "a rule is missing or out of range";
        }
    }
    return game->check_rules(rules);
}

void rules_write(const game_def *game, const game_rules *rules, json_writer *out) {
    json_open(out, '{');
    for (size_t i = 0; i < game->rule_count; i++) {
        json_int_field(out, game->rules[i].name, rules->values[i]);
    }
    json_close(out, '}');
}
