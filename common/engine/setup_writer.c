#include "common/engine/setup_writer.h"

#include "common/engine/fields.h"
#include "common/engine/rules.h"

void message_setup_fields(json_writer *out, const run_setup *setup) {
    json_string_field(out, FIELD(game), setup->game->id);
    json_string_field(out, FIELD(mode), setup->mode->id);
    json_optional_int_field(out, FIELD(level), setup->level != 0, setup->level);
    json_int_field(out, FIELD(rulesVersion), rules_version(&setup->rules));
    json_key(out, FIELD(rules));
    rules_write(setup->game, &setup->rules, out);
}

void message_seed_field(json_writer *out, const game_seed *seed) {
    char text[SEED_TEXT_SIZE];
    if (seed) {
        seed_format(seed, text);
    }
    json_string_field(out, FIELD(seed), seed ? text : NULL);
}
