#include "common/engine/rules.h"

#include "common/engine/json_lookup.h"

static bool has_rule(const game_def *game, const game_rules *rules, size_t index) {
    return game->rule_revisions[index] <= rules->revision;
}

void rules_set_version(const game_def *game, game_rules *rules, int32_t version) {
    rules->revision = version - 1;
    for (size_t i = 0; i < game->rule_count; i++) {
        rules->values[i] = has_rule(game, rules, i) ? rules->values[i] : 0;
    }
}

game_rules rules_no_changes(void) {
    game_rules changes = {.revision = INT32_MAX}; // They may name any rule.
    for (size_t i = 0; i < RULES_MAX; i++) {
        changes.values[i] = RULE_UNCHANGED;
    }
    return changes;
}

void rules_apply(game_rules *rules, const game_rules *changes) {
    for (size_t i = 0; i < RULES_MAX; i++) {
        if (changes->values[i] == RULE_UNCHANGED) {
            continue;
        }
        rules->values[i] = changes->values[i];
        if (i < RULE_TEXTS_MAX) {
            __builtin_memcpy(rules->texts[i], changes->texts[i], RULE_TEXT_SIZE);
        }
    }
}

bool rules_in_range(const rule_spec *spec, int64_t value) {
    return (value >= spec->min && value <= spec->max) || (value == 0 && spec->optional);
}

bool rules_is_set_well(const game_def *game, const game_rules *rules, size_t index) {
    int64_t value =
        rules_is_text(game, index) ? (int64_t)text_length(rules->texts[index]) : rules->values[index];
    return has_rule(game, rules, index) ? rules_in_range(&game->rules[index], value) : value == 0;
}

const char *rules_fault(const game_def *game, const game_rules *rules) {
    for (size_t i = 0; i < game->rule_count; i++) {
        if (!rules_is_set_well(game, rules, i)) {
            return has_rule(game, rules, i) ? "a rule is missing or out of range"
                                            : "a rule is set that this mode's rules version doesn't have";
        }
    }
    return game->check_rules(rules);
}

void rules_write(const game_def *game, const game_rules *rules, json_writer *out) {
    json_open(out, '{');
    for (size_t i = 0; i < game->rule_count; i++) {
        if (rules->values[i] == RULE_UNCHANGED || !has_rule(game, rules, i)) {
            continue;
        }
        if (rules_is_text(game, i)) {
            json_string_field(out, game->rules[i].name, rules->texts[i]);
        } else {
            json_int_field(out, game->rules[i].name, rules->values[i]);
        }
    }
    json_close(out, '}');
}

size_t rules_index(const game_def *game, const char *name) {
    size_t index = 0;
    while (index < game->rule_count && !text_equal(game->rules[index].name, name)) {
        index++;
    }
    return index;
}

bool rules_set_text(const game_def *game, game_rules *rules, size_t index, const char *text) {
    size_t length = 0;
    while (text[length] >= ' ' && text[length] <= '~') {
        length++;
    }
    if (text[length] || length >= RULE_TEXT_SIZE || !rules_in_range(&game->rules[index], (int64_t)length)) {
        return false;
    }
    rules->values[index] = 0;
    __builtin_memset(rules->texts[index], 0, RULE_TEXT_SIZE);
    __builtin_memcpy(rules->texts[index], text, length);
    return true;
}

bool rules_look_up(const char *json, const game_def *game, game_rules *rules) {
    for (size_t i = 0; i < game->rule_count; i++) {
        const char *given = json_lookup(json, game->rules[i].name);
        char text[RULE_TEXT_SIZE];
        int64_t value = 0;
        if (!rules_is_text(game, i) && json_lookup_int(given, "", RULE_UNCHANGED + 1, INT32_MAX, &value)) {
            rules->values[i] = (int32_t)value;
        } else if (given && !(rules_is_text(game, i) && json_lookup_text(given, "", text, sizeof text) &&
                              rules_set_text(game, rules, i, text))) {
            return false;
        }
    }
    return true;
}
