// How bots choose their moves.
#include <string.h>

#include "tests/unit/support/match3_play.h"

enum {
    GAMES = 24
};

// Of the legal moves here, only c1c2 makes a line of five.
#define FIVE_ON_OFFER "{'rows':['GGRGG','BYGYB','RPBPR','OYOBP','RPBYO']}"

static void the_seed_never_changes_a_suggestion(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < GAMES; seed++) {
        for (match3_state game = play_varied(seed); !game.over; play_suggestion(&game, BOT_SIMPLE, NULL)) {
            match3_state other = game;
            other.seed = play_seed(~seed - game.ply);
            for (bot_strength strength = 0; strength < BOT_STRENGTH_COUNT; strength++) {
                char move[MOVE_TEXT_SIZE];
                char other_move[MOVE_TEXT_SIZE];
                match3_game.suggest(&game, strength, game.ply, move);
                match3_game.suggest(&other, strength, game.ply, other_move);
                assert_string_equal(move, other_move);
            }
        }
    }
}

static void the_public_board_gives_the_same_suggestion(void **state) {
    (void)state;
    game_rules rules = play_rules("{}");
    for (match3_state game = play_start("{}", 5, NULL); !game.over;
         play_suggestion(&game, BOT_STRONG, NULL)) {
        const char *text = strstr(play_state_text(&game), "{\"rows\"");
        assert_non_null(text);
        given_board board = play_board(text);
        char local[MOVE_TEXT_SIZE];
        char remote[MOVE_TEXT_SIZE];
        match3_game.suggest(&game, BOT_STRONG, game.ply, local);
        assert_null(match3_suggest(&rules, &board, BOT_STRONG, game.ply, remote));
        assert_string_equal(local, remote);
    }
    char move[MOVE_TEXT_SIZE];
    given_board small = play_board(FIVE_ON_OFFER);
    assert_contains(match3_suggest(&rules, &small, BOT_STRONG, 0, move), "gridSize");
}

// Out of 100 whims.
static int times_chosen(const char *board, bot_strength strength, const char *move) {
    match3_state game = play_start("{'gridSize':5}", 1, board);
    int times = 0;
    for (uint64_t whim = 0; whim < 100; whim++) {
        char chosen[MOVE_TEXT_SIZE];
        match3_game.suggest(&game, strength, whim, chosen);
        times += text_equal(chosen, move);
    }
    return times;
}

static void medium_takes_the_most_points_and_simple_any_move(void **state) {
    (void)state;
    assert_int_equal(times_chosen(FIVE_ON_OFFER, BOT_MEDIUM, "c1c2"), 100);
    assert_in_range(times_chosen(FIVE_ON_OFFER, BOT_SIMPLE, "c1c2"), 1, 50);
}

// A cross clears the same number of cells wherever it is, but this one reaches the wrapped gem only from b1.
static void a_combo_is_aimed(void **state) {
    (void)state;
    const char *board = "{'rows':['RGBYR','BYRGB','RGBYR','BYRGB','RGBYR'],"
                        "'specials':{'b1':'row','c1':'row','b4':'wrapped'}}";
    assert_int_equal(times_chosen(board, BOT_MEDIUM, "c1b1"), 100);
}

static void each_strength_outscores_the_one_below(void **state) {
    (void)state;
    int64_t totals[BOT_STRENGTH_COUNT] = {0};
    for (bot_strength strength = 0; strength < BOT_STRENGTH_COUNT; strength++) {
        for (uint32_t seed = 0; seed < GAMES; seed++) {
            match3_state game = play_start("{}", seed, NULL);
            while (!game.over) {
                play_suggestion(&game, strength, NULL);
            }
            totals[strength] += game.score;
        }
    }
    assert_true(totals[BOT_MEDIUM] > totals[BOT_SIMPLE] * 5 / 4);
    assert_true(totals[BOT_STRONG] > totals[BOT_MEDIUM] * 5 / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_seed_never_changes_a_suggestion),
        cmocka_unit_test(the_public_board_gives_the_same_suggestion),
        cmocka_unit_test(medium_takes_the_most_points_and_simple_any_move),
        cmocka_unit_test(a_combo_is_aimed),
        cmocka_unit_test(each_strength_outscores_the_one_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
