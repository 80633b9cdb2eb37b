#include "tests/unit/support/blocks_play.h"

#include <stdio.h>

#include "tests/unit/support/test.h"

game_rules blocks_rules(int32_t speed_ms, int32_t lines, int32_t width, int32_t height) {
    return (game_rules){.values = {speed_ms, lines, width, height},
                        .revision = blocks_game.rules_version - 1};
}

blocks_state blocks_dealt(game_rules rules, uint32_t seed) {
    blocks_state game;
    blocks_game.init(&game, &rules, 1);
    assert_null(blocks_game.start(&game, &(game_seed){{(uint8_t)seed, (uint8_t)(seed >> 8)}}, NULL));
    return game;
}

blocks_text blocks_written(const blocks_state *game) {
    blocks_text written;
    json_writer out = json_writer_over(written.text, sizeof written.text);
    blocks_game.write_state(game, false, &out);
    json_finish(&out);
    assert_false(out.overflowed);
    return written;
}

void blocks_play(blocks_state *game, const char *moves, int64_t at_ms) {
    char move[MOVE_TEXT_SIZE];
    for (int used = 0; sscanf(moves, "%11s%n", move, &used) == 1; moves += used) {
        assert_int_equal(blocks_game.move(game, move, at_ms, NULL), ERROR_NONE);
    }
}
