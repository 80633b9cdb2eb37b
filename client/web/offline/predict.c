// What games/predictor.js asks of the WebAssembly module: common/engine/predictor.h, for any game. The module
// has room for one predictor; the page copies its own in before each call, and out after.
#include "client/web/offline/glue.h"
#include "common/engine/fields.h"
#include "common/engine/json_lookup.h"
#include "common/engine/predictor.h"
#include "common/engine/rules.h"

static game_predictor predictor;

EXPORTED void *predict_self(void) {
    return &predictor;
}

EXPORTED size_t predict_self_size(void) {
    return sizeof predictor;
}

// The text is {game, rules, rulesVersion?}. Without a version, the rules are of the newest.
EXPORTED bool predict_init(void) {
    const game_def *game = glue_game();
    if (!game) {
        return false;
    }
    int64_t version = game->rules_version;
    const char *named = json_lookup(glue_text(), FIELD(rulesVersion));
    if (named && !json_lookup_int(named, "", 1, game->rules_version, &version)) {
        return false;
    }
    game_rules rules = {0};
    rules_set_version(game, &rules, (int32_t)version);
    return rules_look_up(json_lookup(glue_text(), FIELD(rules)), game, &rules) &&
           predictor_init(&predictor, game, &rules);
}

// The text is a state.
EXPORTED bool predict_confirm(void) {
    return predictor_confirm(&predictor, glue_text());
}

// The text is a move.
EXPORTED bool predict_move(double at_ms) {
    return predictor_move(&predictor, glue_text(), (int64_t)at_ms);
}

EXPORTED void predict_forget(void) {
    predictor_forget(&predictor);
}

// Writes a state to the text, and returns its length; 0 if there is none.
EXPORTED size_t predict_guess(double clock_ms) {
    _Alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
    if (!predictor_guess(&predictor, (int64_t)clock_ms, state)) {
        return 0;
    }
    json_writer out = json_writer_over(glue_text(), glue_text_size());
    predictor.game->write_state(state, false, &out);
    return out.overflowed ? 0 : out.length;
}
