// What holds of every game of Falling Blocks, tried on seeded random ones.
#include "common/engine/house.h"
#include "common/engine/replay.h"
#include "common/engine/rules.h"
#include "common/games/blocks/bag.h"
#include "tests/unit/support/blocks_play.h"
#include "tests/unit/support/test.h"

enum {
    GAMES = 60,
    MOVES_MAX = 250,
};

typedef struct dice {
    uint32_t lane;
    uint32_t rolls;
} dice;

static int32_t roll(dice *self, int32_t least, int32_t most) {
    static const game_seed seed = {{42}};
    return least + (int32_t)random_draw(&seed, self->lane, &self->rolls, (uint32_t)(most - least + 1));
}

static game_rules any_rules(dice *self) {
    int32_t speed_ms = roll(self, 0, 1) ? roll(self, 0, 30) : roll(self, 100, 900);
    int32_t lines = roll(self, 1, 6);
    int32_t width = roll(self, BLOCKS_WIDTH_MIN, roll(self, 0, 1) ? 6 : BLOCKS_WIDTH_MAX);
    game_rules rules = blocks_rules(speed_ms, lines, width, roll(self, BLOCKS_HEIGHT_MIN, BLOCKS_HEIGHT_MAX));
    rules.revision = self->lane % 3 != 0;
    rules.values[BLOCKS_SPRINT] = self->lane % 3 == 2 && speed_ms;
    return rules;
}

static timed_move any_move(dice *self, const blocks_state *game) {
    int32_t wait_ms = roll(self, 0, 9) ? roll(self, 0, 150) : roll(self, 0, 2000);
    timed_move move = {.at_ms = game->ready_ms + wait_ms};
    text_copy(move.text, sizeof move.text, blocks_key_name((blocks_key)roll(self, 0, BLOCKS_KEY_COUNT - 1)));
    return move;
}

static void each_bag_has_all_seven_and_any_may_come_anywhere(void **state) {
    (void)state;
    int counts[BLOCKS_KINDS][BLOCKS_KINDS + 1] = {{0}};
    for (uint32_t bag = 0; bag < 7000; bag++) {
        unsigned seen = 0;
        for (uint32_t place = 0; place < BLOCKS_KINDS; place++) {
            blocks_kind kind = blocks_bag_piece(&(game_seed){{(uint8_t)bag}}, bag * BLOCKS_KINDS + place);
            seen |= 1U << kind;
            counts[place][kind]++;
        }
        assert_int_equal(seen, 0xfe);
    }
    for (int i = 0; i < BLOCKS_KINDS * BLOCKS_KINDS; i++) {
        assert_in_range(counts[i / BLOCKS_KINDS][1 + i % BLOCKS_KINDS], 870, 1130);
    }
}

static void assert_sound(const blocks_state *game) {
    int cells = game->lines * game->well.width;
    for (int y = 0; y < game->well.height; y++) {
        cells += blocks_well_count_row(&game->well, y);
    }
    if (!game->over) {
        assert_int_equal(cells, BLOCKS_PIECE_CELLS * game->lock.count);
        assert_true(blocks_well_fits(&game->well, game->piece));
        assert_true(game->speed_ms ? blocks_change_ms(game) > game->ready_ms : !blocks_change_ms(game));
    }
}

static void time_cut_up_any_way_gives_one_game_and_no_cell_is_lost(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < GAMES; seed++) {
        dice luck = {seed, 0};
        blocks_state whole = blocks_dealt(any_rules(&luck), seed);
        blocks_state cut = whole;
        for (int made = 0; made < MOVES_MAX && !whole.over; made++) {
            timed_move move = any_move(&luck, &whole);
            for (int64_t ms = cut.ready_ms; ms < move.at_ms; ms += roll(&luck, 1, 90)) {
                blocks_advance(&cut, ms);
            }
            replay_step(&blocks_game, &whole, &move, NULL);
            replay_step(&blocks_game, &cut, &move, NULL);
            assert_string_equal(blocks_written(&cut).text, blocks_written(&whole).text);
            assert_sound(&whole);
        }
    }
}

static blocks_state reloaded(const blocks_state *game, const game_rules *rules) {
    blocks_state loaded;
    blocks_game.init(&loaded, rules, 0);
    assert_true(blocks_game.load(&loaded, blocks_written(game).text));
    return loaded;
}

// But for the end of the queue, which the guess cannot know.
static void assert_guessed(const blocks_state *guess, blocks_state real) {
    for (size_t i = 0; i < BLOCKS_NEXT_COUNT; i++) {
        real.next[i] = guess->next[i] ? real.next[i] : 0;
    }
    assert_string_equal(blocks_written(guess).text, blocks_written(&real).text);
}

static void a_loaded_game_plays_on_alike_while_it_knows_the_pieces(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < GAMES; seed++) {
        dice luck = {seed, 0};
        game_rules rules = any_rules(&luck);
        blocks_state real = blocks_dealt(rules, seed);
        blocks_state guess = reloaded(&real, &rules);
        for (int made = 0; made < MOVES_MAX && !real.over; made++) {
            timed_move move = any_move(&luck, &real);
            replay_step(&blocks_game, &real, &move, NULL);
            replay_step(&blocks_game, &guess, &move, NULL);
            if (guess.piece.kind || guess.over) {
                assert_guessed(&guess, real);
            }
            blocks_state fresh = reloaded(&real, &rules);
            assert_string_equal(blocks_written(&fresh).text, blocks_written(&real).text);
            guess = guess.piece.kind && roll(&luck, 0, 9) ? guess : fresh;
        }
    }
}

static void a_loaded_game_waits_once_its_pieces_run_out(void **state) {
    (void)state;
    game_rules rules = blocks_rules(10, 5, 10, 40);
    blocks_state real = blocks_dealt(rules, 1);
    blocks_state guess = reloaded(&real, &rules);
    blocks_advance(&guess, 1000000);
    blocks_play(&guess, "left cw hold drop", 1000000);
    assert_int_equal(guess.lock.count, 1 + BLOCKS_NEXT_COUNT);
    assert_int_equal(guess.over, END_NONE);
    assert_int_equal(blocks_change_ms(&guess), 0);
}

// Each new depth, and each reset, can buy at most a delay and the fall back from a kick.
static void no_keys_keep_a_piece_from_locking(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < GAMES; seed++) {
        dice luck = {seed, 0};
        game_rules rules = blocks_rules(200, 9, 6, 12);
        rules.revision = seed % 3 != 0;
        blocks_state game = blocks_dealt(rules, seed);
        blocks_play(&game, "drop left drop", 0);
        int64_t deeper_ms = 0;
        for (int64_t now_ms = 0; game.lock.count == 2; now_ms += 90) {
            int32_t lowest = game.lowest;
            blocks_play(&game, blocks_key_name((blocks_key)roll(&luck, seed % 2 ? 0 : BLOCKS_CW, BLOCKS_CCW)),
                        now_ms);
            deeper_ms = game.lowest > lowest ? now_ms : deeper_ms;
            assert_true(now_ms - deeper_ms <= (BLOCKS_RESETS_MAX + 1) * (BLOCKS_LOCK_DELAY_MS + 2 * 200));
        }
    }
}

static uint32_t signature_of(int32_t version) {
    uint32_t signature = 0;
    for (uint32_t seed = 0; seed < GAMES; seed++) {
        dice luck = {seed, 0};
        game_rules rules = any_rules(&luck);
        rules_set_version(&blocks_game, &rules, version);
        blocks_state game = blocks_dealt(rules, seed);
        for (int made = 0; made < MOVES_MAX && !game.over; made++) {
            timed_move move = any_move(&luck, &game);
            replay_step(&blocks_game, &game, &move, NULL);
        }
        blocks_text end = blocks_written(&game);
        for (const char *letter = end.text; *letter; letter++) {
            signature = signature * 31 + (uint8_t)*letter;
        }
    }
    return signature;
}

// If one changes, stored replays no longer hold, and the rules need a new version.
static void the_rules_have_their_signatures(void **state) {
    (void)state;
    assert_int_equal(signature_of(1), 0x8515e936U);
    assert_int_equal(signature_of(2), 0x296e4e1bU);
}

static void the_strong_bot_wins_under_the_fastest_gravity_and_its_replay_is_exact(void **state) {
    (void)state;
    game_rules rules = blocks_rules(130, 25, 10, 20);
    blocks_state game = blocks_dealt(rules, 3);
    blocks_state replayed = game;
    while (!game.over) {
        int64_t think_ms = house_think_ms(BOT_STRONG, (uint64_t)game.ply * 331);
        timed_move move = {.at_ms = game.ready_ms + think_ms * blocks_game.think_percent / 100};
        blocks_advance(&game, move.at_ms);
        blocks_game.suggest(&game, BOT_STRONG, 0, move.text);
        blocks_play(&game, move.text, move.at_ms);
        assert_null(replay_step(&blocks_game, &replayed, &move, NULL));
    }
    assert_int_equal(game.over, END_WON);
    assert_string_equal(blocks_written(&replayed).text, blocks_written(&game).text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bag_has_all_seven_and_any_may_come_anywhere),
        cmocka_unit_test(time_cut_up_any_way_gives_one_game_and_no_cell_is_lost),
        cmocka_unit_test(a_loaded_game_plays_on_alike_while_it_knows_the_pieces),
        cmocka_unit_test(a_loaded_game_waits_once_its_pieces_run_out),
        cmocka_unit_test(no_keys_keep_a_piece_from_locking),
        cmocka_unit_test(the_rules_have_their_signatures),
        cmocka_unit_test(the_strong_bot_wins_under_the_fastest_gravity_and_its_replay_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
