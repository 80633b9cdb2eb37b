// The leading boards that a round's watchers are shown.
#include "server/lobby/rooms/gallery.h"
#include "tests/unit/support/racing.h"

enum {
    ENTRANTS = 6,
    NEWS_MS = 1000,
};

typedef struct test_round {
    visitor *host;
    const char *code;
    visitor *in[ENTRANTS];
    const cJSON *watching; // The host's first.
} test_round;

static test_round round_of(test_world *world, const char *game) {
    test_round round = {.host = newcomer(world)};
    say(round.host, "{'type':'create_tournament','format':'rounds','game':'%s'}", game);
    round.code = text_at(hear(round.host, "tournament"), "code");
    for (size_t i = 0; i < ENTRANTS; i++) {
        round.in[i] = newcomer(world);
        say(round.in[i], "{'type':'join_tournament','code':'%s'}", round.code);
    }
    say(round.host, "{'type':'start_tournament'}");
    world_pass(world, COUNTDOWN_LENGTH_MS);
    round.watching = hear_until(round.host, "watching");
    return round;
}

// One whose board is shown, or else one whose board is not.
static visitor *find(const test_round *round, bool shown) {
    for (size_t i = 0; i < ENTRANTS; i++) {
        bool is_shown = false;
        for (const cJSON *racer = item_at(round->watching, "racers")->child; racer; racer = racer->next) {
            is_shown |= text_equal(text_at(racer, "playerId"), id_of(round->in[i]));
        }
        if (is_shown == shown) {
            return round->in[i];
        }
    }
    fail();
    return NULL;
}

static void a_shown_board_moves_at_once_for_watchers_alone(void **state) {
    test_round round = round_of(*state, "match3");
    assert_int_equal(count_at(round.watching, "racers"), GALLERY_BOARDS_MAX);
    play_hint(find(&round, false));
    assert_int_equal(heard_count(round.host, "rival"), 0);
    const cJSON *moved = play_hint(find(&round, true));
    const cJSON *rival = hear_until(round.host, "rival");
    assert_true(cJSON_Compare(item_at(rival, "state.board"), item_at(moved, "state.board"), true));
    assert_true(count_at(rival, "steps") > 0);
    assert_int_equal(heard_count(find(&round, false), "rival"), 0);
}

static void a_new_leader_takes_one_position_once_the_boards_have_stood(void **state) {
    test_round round = round_of(*state, "match3");
    visitor *riser = find(&round, false);
    int64_t score = int_at(play_hint(riser), "state.score");
    world_pass(*state, GALLERY_CHANGE_GAP_MS - 1);
    assert_int_equal(heard_count(round.host, "watching"), 0);
    world_pass(*state, 2 * NEWS_MS);
    const cJSON *watching = hear_latest(round.host, "watching");
    assert_int_equal(int_at(entry_of(watching, "racers", riser), "state.score"), score);
    int kept = 0;
    for (int i = 0; i < GALLERY_BOARDS_MAX; i++) {
        kept += text_equal(text_at(cJSON_GetArrayItem(item_at(watching, "racers"), i), "playerId"),
                           text_at(cJSON_GetArrayItem(item_at(round.watching, "racers"), i), "playerId"));
    }
    assert_int_equal(kept, GALLERY_BOARDS_MAX - 1);
    const cJSON *moved = play_hint(riser);
    assert_true(cJSON_Compare(item_at(hear_until(round.host, "rival"), "state.board"),
                              item_at(moved, "state.board"), true));
}

static void a_puzzle_is_shown_with_no_board_also_to_one_who_comes_late(void **state) {
    test_round round = round_of(*state, "sudoku");
    assert_false(cJSON_HasObjectItem(item_at(round.watching, "racers.0.state"), "board"));
    visitor *screen = world_connect(*state);
    say(screen, "{'type':'join_tournament','code':'%s','watch':true}", round.code);
    assert_false(cJSON_HasObjectItem(item_at(hear_until(screen, "watching"), "racers.0.state"), "board"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_shown_board_moves_at_once_for_watchers_alone),
        world_test(a_new_leader_takes_one_position_once_the_boards_have_stood),
        world_test(a_puzzle_is_shown_with_no_board_also_to_one_who_comes_late),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
