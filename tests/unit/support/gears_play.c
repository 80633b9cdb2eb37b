#include "tests/unit/support/gears_play.h"

#include <stdio.h>

#include "tests/unit/support/test.h"

game_rules gears_rules(const char *layout, const char *palette, int32_t target_speed) {
    game_rules rules = {.values = {[GEARS_DRIVE_TEETH] = 12,
                                   [GEARS_DRIVE_SPEED] = 30,
                                   [GEARS_TARGET_TEETH] = 12,
                                   [GEARS_TARGET_SPEED] = target_speed,
                                   [GEARS_TARGET_DIVISOR] = 1,
                                   [GEARS_PAR] = 1,
                                   [GEARS_QUICK_SECONDS] = 60}};
    text_copy(rules.texts[GEARS_LAYOUT], RULE_TEXT_SIZE, layout);
    text_copy(rules.texts[GEARS_PALETTE], RULE_TEXT_SIZE, palette);
    return rules;
}

gears_state gears_begun(game_rules rules) {
    gears_state game;
    assert_null(gears_game.check_rules(&rules));
    gears_game.init(&game, &rules, 1);
    assert_null(gears_game.start(&game, &(game_seed){{0}}, NULL));
    return game;
}

gears_text gears_written(const gears_state *game) {
    gears_text written;
    json_writer out = json_writer_over(written.text, sizeof written.text);
    gears_game.write_state(game, false, &out);
    json_finish(&out);
    assert_false(out.overflowed);
    return written;
}

void gears_play(gears_state *game, const char *moves, int64_t at_ms) {
    char move[MOVE_TEXT_SIZE];
    for (int used = 0; sscanf(moves, "%11s%n", move, &used) == 1; moves += used) {
        assert_int_equal(gears_game.move(game, move, at_ms, NULL), ERROR_NONE);
    }
}

gear_train gears_traced(const gears_puzzle *puzzle) {
    gear_train train;
    gears_trace(puzzle, &train);
    return train;
}
