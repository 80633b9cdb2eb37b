#include "common/protocol/levels_entry.h"

#include <stdio.h>
#include <string.h>

#include "common/engine/fields.h"
#include "common/engine/rules.h"
#include "common/protocol/setup_reader.h"
#include "common/protocol/spelling.h"
#include "common/protocol/utf8.h"

enum {
    FOUND_SIZE = 48
};

static bool fail_unknown(const cJSON *item, const char *const *known, size_t count, const char *noun,
                         json_fault *fault) {
    const char *nearest = spelling_nearest(item->string, known, count);
    if (nearest) {
        return json_source_fail(fault, json_source_line(item), "unknown %s \"%.40s\"; did you mean \"%s\"?",
                                noun, item->string, nearest);
    }
    char list[JSON_FAULT_SIZE] = "";
    for (size_t i = 0; i < count; i++) {
        size_t used = strlen(list);
        (void)snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "", known[i]);
    }
    return json_source_fail(fault, json_source_line(item), "unknown %s \"%.30s\"; the %ss are %s", noun,
                            item->string, noun, list);
}

bool levels_check_keys(const cJSON *object, const char *const *known, size_t count, const char *noun,
                       json_fault *fault) {
    for (const cJSON *item = object->child; item; item = item->next) {
        size_t index = 0;
        while (index < count && !text_equal(known[index], item->string)) {
            index++;
        }
        if (index == count) {
            return fail_unknown(item, known, count, noun, fault);
        }
        const cJSON *first = cJSON_GetObjectItemCaseSensitive(object, item->string);
        if (first != item) {
            return json_source_fail(fault, json_source_line(item), "the %s \"%s\" is repeated from line %d",
                                    noun, item->string, json_source_line(first));
        }
    }
    return true;
}

static const char *describe(const cJSON *item, char text[FOUND_SIZE]) {
    if (cJSON_IsNumber(item)) {
        (void)snprintf(text, FOUND_SIZE, "%.15g", item->valuedouble);
        return text;
    }
    if (cJSON_IsString(item)) {
        (void)snprintf(text, FOUND_SIZE, "the text \"%.30s\"", item->valuestring);
        return text;
    }
    if (cJSON_IsBool(item)) {
        return cJSON_IsTrue(item) ? "true" : "false";
    }
    if (cJSON_IsNull(item)) {
        return "null";
    }
    return cJSON_IsArray(item) ? "a list" : "an object";
}

static bool fail_value(const cJSON *item, const char *wanted, json_fault *fault) {
    char found[FOUND_SIZE];
    return json_source_fail(fault, json_source_line(item), "\"%s\" must be %s, not %s", item->string, wanted,
                            describe(item, found));
}

static bool fail_rule(const cJSON *entry, const rule_spec *spec, bool is_text, json_fault *fault) {
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(entry, spec->name);
    char wanted[JSON_FAULT_SIZE];
    return item ? fail_value(item, setup_describe_rule(spec, is_text, wanted), fault)
                : json_source_fail(fault, json_source_line(entry), "\"%s\" is missing", spec->name);
}

// The rule comes with its default, which will do only if it is in range.
static bool read_rule(const cJSON *entry, const game_def *game, size_t index, game_rules *rules,
                      json_fault *fault) {
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(entry, game->rules[index].name);
    return (item ? setup_take_rule(item, game, index, rules) : rules_is_set_well(game, rules, index)) ||
           fail_rule(entry, &game->rules[index], rules_is_text(game, index), fault);
}

// 0 on a fault.
static int32_t read_number(const cJSON *entry, json_fault *fault) {
    static const rule_spec numbering = {"level", 1, LEVELS_MAX, false};
    int64_t number = 0;
    if (json_as_int(json_field(entry, numbering.name), &number) && rules_in_range(&numbering, number)) {
        return (int32_t)number;
    }
    fail_rule(entry, &numbering, false, fault);
    return 0;
}

static bool is_one_plain_line(const char *text) {
    for (size_t at = 0, length = strlen(text); at < length;) {
        UChar32 character = utf8_next(text, &at, length);
        if (character < 0 || character_breaks_line(character)) {
            return false;
        }
    }
    return true;
}

static bool read_description(const cJSON *item, campaign_level *level, json_fault *fault) {
    if (!cJSON_IsString(item)) {
        return fail_value(item, "text in double quotes", fault);
    }
    size_t length = strlen(item->valuestring);
    if (length > DESCRIPTION_BYTES_MAX) {
        return json_source_fail(fault, json_source_line(item),
                                "\"description\" is too long: %zu bytes, where %d is the most", length,
                                DESCRIPTION_BYTES_MAX);
    }
    level->description = length ? item->valuestring : NULL;
    return is_one_plain_line(item->valuestring) ||
           json_source_fail(fault, json_source_line(item),
                            "\"description\" holds a control character, such as a line break or a tab");
}

static bool check_shape(const cJSON *entry, const game_def *game, json_fault *fault) {
    if (!cJSON_IsObject(entry)) {
        char found[FOUND_SIZE];
        return json_source_fail(fault, json_source_line(entry),
                                "each level of \"%s\" must be an object, not %s", game->id,
                                describe(entry, found));
    }
    const char *keys[2 + RULES_MAX] = {"level", "description"};
    for (size_t i = 0; i < game->rule_count; i++) {
        keys[2 + i] = game->rules[i].name;
    }
    return levels_check_keys(entry, keys, 2 + game->rule_count, "key", fault);
}

static bool read_rules(const cJSON *entry, const game_def *game, int32_t number, game_rules *rules,
                       json_fault *fault) {
    for (size_t i = 0; i < game->rule_count; i++) {
        if (!read_rule(entry, game, i, rules, fault)) {
            return false;
        }
    }
    const char *cause = game->check_rules(rules);
    cause = cause ? cause : game->check_level(rules);
    return !cause || json_source_fail(fault, json_source_line(entry), "in level %d, %s", number, cause);
}

int32_t levels_read_entry(const cJSON *entry, const game_def *game, campaign_level *level,
                          json_fault *fault) {
    *level = (campaign_level){.rules = game_mode_of_kind(game, MODE_CAMPAIGN)->rules};
    int32_t number = check_shape(entry, game, fault) ? read_number(entry, fault) : 0;
    if (!number || !read_rules(entry, game, number, &level->rules, fault)) {
        return 0;
    }
    const cJSON *description = cJSON_GetObjectItemCaseSensitive(entry, FIELD(description));
    return !description || read_description(description, level, fault) ? number : 0;
}
