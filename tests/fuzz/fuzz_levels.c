// A levels file is refused with a cause, or else its levels can be played.
#include <stdalign.h>
#include <string.h>

#include "common/engine/rules.h"
#include "common/engine/run.h"
#include "common/games/games.h"
#include "common/protocol/levels_reader.h"
#include "tests/fuzz/support/fuzz.h"

static void check_level(const game_def *game, const campaign_level *level, int32_t number) {
    alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
    run_setup setup = {game, game_mode_of_kind(game, MODE_CAMPAIGN), level->rules, number, {{1}}, NULL};
    FUZZ_REQUIRE(!rules_fault(game, &level->rules) && !game->check_level(&level->rules));
    FUZZ_REQUIRE(!run_deal(&setup, state));
    if (level->description) {
        size_t length = strlen(level->description);
        FUZZ_REQUIRE(length <= DESCRIPTION_BYTES_MAX && fuzz_is_utf8(level->description, length));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    json_fault fault = {0};
    level_book *book = levels_load_bytes(data, size, &fault);
    FUZZ_REQUIRE(json_failed(&fault) == !book);
    if (!book) {
        return 0;
    }
    for (size_t i = 0; i < game_count; i++) {
        const game_campaign *campaign = levels_campaign(book, games[i]);
        for (int32_t level = 0; !levels_are_built_in(book, games[i]) && level < campaign->count; level++) {
            check_level(games[i], &campaign->levels[level], level + 1);
        }
    }
    levels_free(book);
    return 0;
}
