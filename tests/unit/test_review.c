// The review of a run. tests/bench/honesty.c measures it over many games.
#include "common/engine/messages.h"
#include "common/engine/review.h"
#include "tests/unit/support/match3_play.h"
#include "tests/unit/support/world.h"

// c1c2 makes a line of five, and d1c1 a plain three.
#define FIVE_OR_THREE "{'rows':['RRGRRY','BYRBYP','YPBPOB','POYOGY','BGGYPO','OPBOYB']}"

typedef struct played_game {
    replay replay;
    given_board board;
    match3_state state;
    timed_move moves[2 * REVIEW_TURNS_MAX];
} played_game;

static played_game game;
static char text[MESSAGE_SIZE_MAX];

static void begin(const char *mode_id, game_rules rules, uint32_t seed, const char *board) {
    game = (played_game){.replay.moves = game.moves};
    game.board = board ? play_board(board) : game.board;
    game.replay.setup = (run_setup){.game = &match3_game,
                                    .mode = game_mode_named(&match3_game, mode_id),
                                    .rules = rules,
                                    .seed = play_seed(seed),
                                    .board = board ? &game.board : NULL};
    assert_null(run_deal(&game.replay.setup, &game.state));
}

static void log_entry(const char *entry) {
    timed_move *move = &game.moves[game.replay.move_count++];
    move->at_ms = game.state.ready_ms;
    text_copy(move->text, sizeof move->text, entry);
    assert_null(replay_step(&match3_game, &game.state, move, NULL));
    game.replay.score = game.state.score;
}

static void play_on(bot_strength strength, int moves) {
    for (; moves > 0 && !game.state.over; moves--) {
        char move[MOVE_TEXT_SIZE];
        match3_game.suggest(&game.state, strength, (uint64_t)moves * 7919, move);
        log_entry(move);
    }
}

// It lasts until the next call.
static const cJSON *review(void) {
    static cJSON *kept;
    json_writer out = json_writer_over(text, sizeof text);
    json_open(&out, '{');
    review_summary summary = review_run(&game.replay, &out);
    json_close(&out, '}');
    assert_false(out.overflowed);
    cJSON_Delete(kept);
    kept = cJSON_Parse(json_finish(&out));
    assert_int_equal(summary.turns, count_at(kept, "turns"));
    assert_int_equal(summary.luck, int_at(kept, "luck"));
    return kept;
}

static void a_missed_five_is_a_miss_and_the_five_is_best(void **state) {
    (void)state;
    begin("classic", play_rules("{'gridSize':6}"), 1, FIVE_OR_THREE);
    log_entry("d1c1");
    const cJSON *missed = review();
    assert_has(missed, "turns.0", "{'move':'d1c1','best':'c1c2','grade':'miss'}");
    assert_int_equal(int_at(missed, "accuracy"), 0);
    assert_has(missed, "costliest.0", "{'turn':0}");
    assert_string_equal(text_at(missed, "costliest.0.state.board.rows.0"), "RRGRRY");
    begin("classic", play_rules("{'gridSize':6}"), 1, FIVE_OR_THREE);
    log_entry("c2c1");
    assert_has(review(), "", "{'accuracy':100,'costliest':[],'whole':true}");
    assert_has(review(), "turns.0", "{'move':'c2c1','best':'c2c1','loss':0,'grade':'best'}");
}

static void only_the_points_depend_on_the_real_seed(void **state) {
    (void)state;
    cJSON *first = NULL;
    int differing = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        begin("classic", play_rules("{'gridSize':6}"), seed, FIVE_OR_THREE);
        log_entry("d1c1");
        const cJSON *reviewed = review();
        first = first ? first : cJSON_Duplicate(reviewed, true);
        assert_true(cJSON_Compare(item_at(reviewed, "costliest"), item_at(first, "costliest"), true));
        assert_int_equal(int_at(reviewed, "luck"), game.state.score - int_at(first, "turns.0.expected"));
        differing += int_at(reviewed, "luck") != int_at(first, "luck");
    }
    assert_true(differing > 0);
    cJSON_Delete(first);
}

static void every_mode_adds_up_and_its_costliest_come_worst_first(void **state) {
    (void)state;
    static const char *const modes[] = {"classic", "goals", "blitz", "battle"};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        begin(modes[i], game_mode_named(&match3_game, modes[i])->rules, 3, NULL);
        for (int turn = 0; turn < 12; turn++) {
            play_on(BOT_SIMPLE, 1);
            if (game.state.rules.lead) {
                log_entry("+3:100");
            }
        }
        const cJSON *reviewed = review();
        int64_t points = 0;
        int64_t expected = 0;
        int64_t worst = 0;
        for (const cJSON *turn = item_at(reviewed, "turns")->child; turn; turn = turn->next) {
            points += int_at(turn, "points");
            expected += int_at(turn, "expected");
            worst = max_i64(worst, int_at(turn, "loss"));
        }
        assert_int_equal(count_at(reviewed, "turns"), 12);
        assert_int_equal(points, game.state.score);
        assert_int_equal(int_at(reviewed, "luck"), points - expected);
        assert_int_equal(count_at(reviewed, "costliest"), 3);
        for (const cJSON *costly = item_at(reviewed, "costliest")->child; costly; costly = costly->next) {
            int64_t loss =
                int_at(cJSON_GetArrayItem(item_at(reviewed, "turns"), (int)int_at(costly, "turn")), "loss");
            assert_true(costly == item_at(reviewed, "costliest.0") ? loss == worst : loss <= worst);
            assert_int_equal(int_at(costly, "state.ply"), int_at(costly, "turn"));
            worst = loss;
        }
    }
}

static void a_game_with_no_move_has_no_accuracy(void **state) {
    (void)state;
    begin("classic", play_rules("{}"), 1, NULL);
    assert_has(review(), "", "{'accuracy':null,'luck':0,'turns':[],'costliest':[],'whole':true}");
}

static void a_long_game_is_reviewed_as_far_as_the_limit(void **state) {
    (void)state;
    begin("classic", play_rules("{'gridSize':5,'moves':1000,'seconds':0}"), 1, NULL);
    play_on(BOT_SIMPLE, REVIEW_TURNS_MAX + 1);
    const cJSON *reviewed = review();
    assert_false(flag_at(reviewed, "whole"));
    assert_int_equal(count_at(reviewed, "turns"), REVIEW_TURNS_MAX);
}

static void positions_that_do_not_fit_are_left_out(void **state) {
    (void)state;
    begin("classic", play_rules("{}"), 3, NULL);
    play_on(BOT_SIMPLE, 12);
    json_writer out = json_writer_over(text, 4096);
    json_open(&out, '{');
    review_run(&game.replay, &out);
    json_close(&out, '}');
    assert_false(out.overflowed);
    cJSON *reviewed = cJSON_Parse(json_finish(&out));
    assert_int_equal(count_at(reviewed, "turns"), 12);
    assert_int_equal(count_at(reviewed, "costliest"), 0);
    cJSON_Delete(reviewed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missed_five_is_a_miss_and_the_five_is_best),
        cmocka_unit_test(only_the_points_depend_on_the_real_seed),
        cmocka_unit_test(every_mode_adds_up_and_its_costliest_come_worst_first),
        cmocka_unit_test(a_game_with_no_move_has_no_accuracy),
        cmocka_unit_test(a_long_game_is_reviewed_as_far_as_the_limit),
        cmocka_unit_test(positions_that_do_not_fit_are_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
