#include "client/web/offline/predict.h"

#include "common/engine/fields.h"
#include "common/engine/json_lookup.h"
#include "common/engine/predictor.h"
#include "common/engine/rules.h"
#include "common/games/games.h"

enum {
    TEXT_SIZE = 8192,
    GAME_ID_SIZE = 65,
};

static game_predictor predictor;
static char text[TEXT_SIZE];

void *predict_self(void) {
    return &predictor;
}

size_t predict_self_size(void) {
    return sizeof predictor;
}

char *predict_text(void) {
    return text;
}

size_t predict_text_size(void) {
    return sizeof text;
}

static bool read_rule(const char *json, const game_def *game, size_t index, game_rules *rules) {
    const char *name = game->rules[index].name;
    if (rules_is_text(game, index)) {
        char rule[RULE_TEXT_SIZE];
        return json_lookup_text(json, name, rule, sizeof rule) && rules_set_text(game, rules, index, rule);
    }
    int64_t value = 0;
    bool found = json_lookup_int(json, name, INT32_MIN, INT32_MAX, &value);
    rules->values[index] = (int32_t)value;
    return found;
}

bool predict_init(void) {
    char id[GAME_ID_SIZE];
    const game_def *game = json_lookup_text(text, FIELD(game), id, sizeof id) ? games_find(id) : NULL;
    game_rules rules = {0};
    for (size_t i = 0; game && i < game->rule_count; i++) {
        if (!read_rule(json_lookup(text, FIELD(rules)), game, i, &rules)) {
            return false;
        }
    }
    return game && predictor_init(&predictor, game, &rules);
}

bool predict_confirm(void) {
    return predictor_confirm(&predictor, text);
}

bool predict_move(double at_ms) {
    return predictor_move(&predictor, text, (int64_t)at_ms);
}

void predict_forget(void) {
    predictor_forget(&predictor);
}

size_t predict_guess(double clock_ms) {
    _Alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
    if (!predictor_guess(&predictor, (int64_t)clock_ms, state)) {
        return 0;
    }
    json_writer out = json_writer_over(text, sizeof text);
    predictor.game->write_state(state, false, &out);
    return out.overflowed ? 0 : out.length;
}
