// Each game's pace, which catches a script and never a person; and which runs rank.
#include <string.h>

#include "server/lobby/session/context.h"
#include "tests/unit/support/any_game.h"
#include "tests/unit/support/racing.h"

enum {
    JITTER_MS = 150,
    BUNCH_FROM_MS = 200,
    BUNCH_UNTIL_MS = 4000,
};

// How long an act takes someone quicker than any champion. In Falling Blocks an act is a whole piece.
static const struct champion {
    const char *game;
    int64_t act_ms;
} champions[] = {{"match3", 150}, {"sudoku", 200}, {"blocks", 100}, {"gears", 130}};

static bool is_live(const visitor *who) {
    return null_at(who->state, "over");
}

static visitor *starts(test_world *world, const char *game) {
    visitor *who = newcomer(world);
    say(who, "{'type':'play','game':'%s','mode':'campaign'}", game);
    hear(who, "started");
    return who;
}

static const cJSON *act(visitor *who, const char *game) {
    const cJSON *moved = play_suggested(who);
    while (text_equal(game, "blocks") && is_live(who) && !text_equal(text_at(moved, "move"), "drop")) {
        moved = play_suggested(who);
    }
    return moved;
}

static const cJSON *rush(visitor *who) {
    while (is_live(who)) {
        // The strong bot may win Match-3's first level with one swap, which has no pace.
        (cJSON_HasObjectItem(who->state, "hint") ? play_hint : play_suggested)(who);
    }
    return hear_until(who, "over");
}

static void assert_won_as_a_person(visitor *who) {
    assert_has(hear_until(who, "over"), "", "{'reason':'won','leaderboard':'people','hurried':false}");
}

static void a_script_that_wins_at_once_is_on_the_bots_board(void **state) {
    for (size_t i = 0; i < COUNT_OF(champions); i++) {
        assert_has(rush(starts(*state, champions[i].game)), "",
                   "{'reason':'won','ranked':true,'leaderboard':'bots','hurried':true,'rank':1}");
    }
}

static void one_that_says_it_is_a_bot_is_not_called_hurried(void **state) {
    visitor *tin = world_join_bot(*state, "Tin");
    say(tin, "{'type':'play','game':'sudoku'}");
    hear(tin, "started");
    assert_has(rush(tin), "", "{'leaderboard':'bots','hurried':false}");
}

static void waiting_afterwards_or_a_restart_does_not_clear_a_script(void **state) {
    visitor *ada = starts(*state, "sudoku");
    for (int digit = 0; digit < 20; digit++) {
        play_suggested(ada);
    }
    world_upgrade(*state, 1000);
    ada = world_rejoin(ada);
    world_pass(*state, 60000);
    assert_has(rush(ada), "", "{'hurried':true}");
}

// `arrival_ms` says when an act that was made at some time reaches the server.
static void play_as_champions(test_world *world, int64_t (*arrival_ms)(int64_t made_ms)) {
    for (const struct champion *who = champions; who < champions + COUNT_OF(champions); who++) {
        visitor *ada = starts(world, who->game);
        int64_t began_ms = world->now_ms;
        for (int64_t made_ms = who->act_ms; is_live(ada); made_ms += who->act_ms) {
            world_pass(world, max_i64(0, began_ms + arrival_ms(made_ms) - world->now_ms));
            const cJSON *moved = act(ada, who->game);
            // Nobody can swap gems that they have not seen fall.
            if (text_equal(who->game, "match3")) {
                made_ms = world->now_ms - began_ms + int_at(moved, "state.readyMs") - int_at(moved, "atMs");
            }
        }
        assert_won_as_a_person(ada);
    }
}

static int64_t at_once(int64_t made_ms) {
    return made_ms;
}

static int64_t with_jitter(int64_t made_ms) {
    return made_ms + made_ms * made_ms % JITTER_MS;
}

static int64_t in_a_bunch(int64_t made_ms) {
    return made_ms < BUNCH_FROM_MS ? made_ms : max_i64(made_ms, BUNCH_UNTIL_MS);
}

static void a_champion_is_a_person_on_any_network(void **state) {
    play_as_champions(*state, at_once);
    play_as_champions(*state, with_jitter);
    play_as_champions(*state, in_a_bunch);
}

static void time_in_which_the_server_stood_still_was_the_players(void **state) {
    test_world *world = *state;
    for (size_t i = 0; i < COUNT_OF(champions); i++) {
        visitor *ada = starts(world, champions[i].game);
        world->lobby->date_moved_ms += 9000;
        world_wake(world);
        assert_has(rush(ada), "", "{'reason':'won','leaderboard':'people'}");
    }
}

static void stalls_too_short_to_tell_of_do_not_add_up(void **state) {
    test_world *world = *state;
    visitor *ada = newcomer(world);
    say(ada, "{'type':'play'}");
    hear(ada, "started");
    for (int move = 0; move < 12; move++) {
        const cJSON *moved = play_hint(ada);
        int64_t settling_ms = int_at(moved, "state.readyMs") - int_at(moved, "atMs");
        world->lobby->date_moved_ms += min_i64(settling_ms, 900);
        world_pass(world, max_i64(0, settling_ms - 900));
    }
    say(ada, "{'type':'resign'}");
    assert_has(hear_until(ada, "over"), "", "{'leaderboard':'people'}");
}

static void the_time_before_a_restart_still_counts(void **state) {
    test_world *world = *state;
    visitor *ada = starts(world, "sudoku");
    world->lobby->date_moved_ms += 3000;
    play_suggested(ada);
    world_pass(world, 3000);
    world_upgrade(world, 1000);
    assert_has(rush(world_rejoin(ada)), "", "{'leaderboard':'people'}");
}

static void hold_key(visitor *who, const char *move, int repeats) {
    for (int repeat = 0; repeat < repeats && is_live(who); repeat++) {
        say(who, "{'type':'move','move':'%s'}", move);
        hear_until(who, "moved");
    }
}

static void win_calmly(visitor *who, const char *game) {
    while (is_live(who)) {
        world_pass(who->world, 200);
        act(who, game);
    }
    assert_won_as_a_person(who);
}

static void a_held_key_costs_nothing(void **state) {
    visitor *ada = starts(*state, "blocks");
    hold_key(ada, "left", 100);
    hold_key(ada, "right", 100);
    hold_key(ada, "cw", 100);
    win_calmly(ada, "blocks");

    ada = starts(*state, "gears");
    hold_key(ada, "run", 100);
    win_calmly(ada, "gears");

    ada = starts(*state, "sudoku");
    const char *row = text_at(ada->state, "board.rows.0");
    char wrong[] = {(char)('a' + strcspn(row, ".")), '1', '=', row[strspn(row, ".")], '\0'};
    hold_key(ada, wrong, 4);
    win_calmly(ada, "sudoku");
}

static void hammering_drop_until_the_well_is_full_is_no_scripts_work(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'play','game':'blocks','mode':'sprint'}");
    hear(ada, "started");
    hold_key(ada, "drop", 100);
    assert_has(hear_until(ada, "over"), "", "{'reason':'lost','leaderboard':'people'}");
}

#define NOWHERE "'ranked':false,'leaderboard':null,'rank':null,'newBest':false,'hurried':false"

static void a_run_with_no_move_does_not_rank(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'play'}");
    say(ada, "{'type':'resign'}");
    assert_has(hear_until(ada, "over"), "", "{" NOWHERE ",'unranked':'no_move'}");
    say(ada, "{'type':'play'}");
    world_pass(*state, 2 * (int64_t)CLASSIC_LENGTH_MS);
    assert_has(hear_until(ada, "over"), "", "{" NOWHERE ",'unranked':'no_move','reason':'time'}");
    say(ada, "{'type':'play','rules':{'moves':3}}");
    say(ada, "{'type':'resign'}");
    assert_has(hear_until(ada, "over"), "", "{" NOWHERE ",'unranked':null}");
    assert_int_equal(rows_of(*state, "runs"), 3);
    assert_int_equal(rows_of(*state, "bests"), 0);
}

static void only_a_win_ranks_on_a_levels_board(void **state) {
    for (size_t i = 0; i < COUNT_OF(champions); i++) {
        visitor *ada = starts(*state, champions[i].game);
        play_suggested(ada);
        if (is_live(ada)) {
            say(ada, "{'type':'resign'}");
            assert_has(hear_until(ada, "over"), "", "{" NOWHERE ",'unranked':'not_won'}");
        }
    }
    assert_true(rows_of(*state, "runs WHERE reason = 'resigned'") >= 3);
    assert_int_equal(rows_of(*state, "bests JOIN runs ON runs.id = run WHERE reason != 'won'"), 0);
}

static void a_daily_try_with_no_move_is_used_up_also_through_the_rescue_file(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    say(ada, "{'type':'play','mode':'daily'}");
    world->storage = STORAGE_FAILS;
    say(ada, "{'type':'resign'}");
    assert_has(hear_until(ada, "over"), "", "{'unranked':'no_move','saved':false}");
    world_upgrade(world, 1000);
    ada = world_rejoin(ada);
    say(ada, "{'type':'daily'}");
    assert_has(hear_until(ada, "daily"), "", "{'tried':true,'mine':null,'total':0}");
    say(ada, "{'type':'play','mode':'daily'}");
    assert_has(hear_until(ada, "started"), "", "{'ranked':false}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_script_that_wins_at_once_is_on_the_bots_board),
        world_test(one_that_says_it_is_a_bot_is_not_called_hurried),
        world_test(waiting_afterwards_or_a_restart_does_not_clear_a_script),
        world_test(a_champion_is_a_person_on_any_network),
        world_test(time_in_which_the_server_stood_still_was_the_players),
        world_test(stalls_too_short_to_tell_of_do_not_add_up),
        world_test(the_time_before_a_restart_still_counts),
        world_test(a_held_key_costs_nothing),
        world_test(hammering_drop_until_the_well_is_full_is_no_scripts_work),
        world_test(a_run_with_no_move_does_not_rank),
        world_test(only_a_win_ranks_on_a_levels_board),
        world_test(a_daily_try_with_no_move_is_used_up_also_through_the_rescue_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
