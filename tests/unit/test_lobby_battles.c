// Battles between two runs on the server, and deals that wait for another thread.
#include <stdlib.h>

#include "common/protocol/battle_check.h"
#include "tests/unit/support/racing.h"
#include "tests/unit/support/store_jobs.h"

#define BATTLE ",'mode':'battle'"
// Its first hint makes a striped gem.
#define FROSTY BATTLE ",'seed':'00000000000000000000000000000041'"
#define PLAIN_MOVE "e7e8" // On that board.

enum {
    BATTLE_LENGTH_MS = 120000,
    WARNING_LENGTH_MS = 2000,
};

static const cJSON *move_when_ready(visitor *who) {
    say(who, "{'type':'ping'}");
    int64_t clock_ms = int_at(hear_latest(who, "pong"), "clockMs");
    world_pass(who->world, max_i64(0, int_at(who->state, "readyMs") - clock_ms));
    return play_hint(who);
}

static void knock_out(visitor *winner) {
    while (null_at(winner->state, "over")) {
        move_when_ready(winner);
    }
}

static replay_document *replay_of_place(test_world *world, const cJSON *place) {
    store_job job = {.kind = STORE_READ_REPLAY};
    text_copy(job.replay.run_id, sizeof job.replay.run_id, text_at(place, "runId"));
    run_one(world->db, &job);
    json_fault fault = {0};
    cJSON *root = cJSON_Parse(job.replay.replay);
    replay_document *document = replay_read(root, &fault);
    assert_true(document && replay_verify(&document->replay, &fault));
    cJSON_Delete(root);
    store_job_release(&job);
    return document;
}

static void assert_replays_agree(test_world *world, const cJSON *standings) {
    replay_document *first = replay_of_place(world, item_at(standings, "places.0"));
    replay_document *second = replay_of_place(world, item_at(standings, "places.1"));
    json_fault fault = {0};
    battle_check(&first->replay, &second->replay, &fault);
    battle_check(&second->replay, &first->replay, &fault);
    assert_string_equal(fault.message, "");
    free(first);
    free(second);
}

static void a_lead_ends_both_runs_at_once(void **state) {
    rivals pair = rivals_racing(*state, BATTLE);
    knock_out(pair.ada);
    assert_has(hear_until(pair.ada, "over"), "", "{'reason':'won','ranked':false,'leaderboard':null}");
    assert_has(hear_until(pair.bob, "over"), "", "{'reason':'lost','score':0,'bestMove':null}");
    const cJSON *standings = hear_until(pair.bob, "standings");
    assert_has(entry_of(standings, "places", pair.ada), "", "{'place':1,'reason':'won'}");
    assert_int_equal(int_at(standings, "places.0.endMs"), int_at(standings, "places.1.endMs"));
    assert_replays_agree(*state, standings);
}

static void at_the_deadline_the_leader_wins(void **state) {
    rivals pair = rivals_racing(*state, BATTLE);
    world_pass(*state, BATTLE_LENGTH_MS - 1);
    assert_true(null_at(play_hint(pair.bob), "state.over"));
    world_pass(*state, 1);
    const cJSON *standings = hear_until(pair.ada, "standings");
    assert_has(entry_of(standings, "places", pair.bob), "", "{'place':1,'reason':'time'}");
    assert_has(entry_of(standings, "places", pair.ada), "", "{'place':2,'reason':'time'}");
    assert_replays_agree(*state, standings);
}

static void whoever_resigns_or_leaves_loses_at_once(void **state) {
    static const char *const ways[] = {"resign", "leave"};
    rivals pair = rivals_racing(*state, BATTLE);
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        play_hint(pair.bob);
        say(pair.bob, "{'type':'%s'}", ways[i]);
        assert_has(hear_until(pair.ada, "over"), "", "{'reason':'won','score':0}");
        const cJSON *standings = hear_until(pair.ada, "standings");
        assert_string_equal(text_at(standings, "places.0.playerId"), id_of(pair.ada));
        assert_replays_agree(*state, standings);
        if (i == 0) {
            rivals_ready(&pair);
            rivals_start(&pair);
        }
    }
}

static void frost_is_warned_of_and_then_lands(void **state) {
    rivals pair = rivals_racing(*state, FROSTY);
    world_pass(*state, 1000);
    assert_has(play_hint(pair.ada), "frost", "{'sent':1,'cancelled':[]}");
    const cJSON *warned = hear_until(pair.bob, "update");
    assert_int_equal(int_at(warned, "state.rivalScore"), int_at(pair.ada->state, "score"));
    assert_int_equal(int_at(warned, "state.incoming.0.atMs"), 1000 + WARNING_LENGTH_MS);
    world_pass(*state, WARNING_LENGTH_MS - 1);
    assert_int_equal(heard_count(pair.bob, "update"), 0);
    world_pass(*state, 1);
    const char *cell = text_at(hear_until(pair.bob, "update"), "state.board.frozen.0");
    assert_string_equal(cell, text_at(warned, "state.incoming.0.cell"));
    say(pair.bob, "{'type':'move','move':'%s%c%c'}", cell, cell[0], cell[1] == '1' ? '2' : cell[1] - 1);
    assert_has(hear_until(pair.bob, "error"), "", "{'code':'bad_move','reason':'match3_frozen'}");
}

static void frost_that_is_answered_in_time_is_cancelled(void **state) {
    rivals pair = rivals_racing(*state, FROSTY);
    play_hint(pair.ada);
    world_pass(*state, WARNING_LENGTH_MS - 1);
    world_forget(*state);
    const cJSON *moved = play_hint(pair.bob);
    assert_int_equal(count_at(moved, "frost.cancelled"), 1);
    assert_int_equal(int_at(moved, "frost.sent"), 0);
    assert_int_equal(count_at(hear_until(pair.ada, "update"), "state.incoming"), 0);
    world_pass(*state, 2 * (int64_t)WARNING_LENGTH_MS);
    assert_int_equal(heard_count(pair.bob, "update"), 0);
}

static void a_client_cannot_send_an_arrival(void **state) {
    rivals pair = rivals_racing(*state, BATTLE);
    assert_refused(pair.ada, "bad_move", "{'type':'move','move':'+left'}");
    assert_refused(pair.ada, "bad_move", "{'type':'move','move':'+1:50'}");
}

static void an_early_move_is_held_and_pushes_no_clock(void **state) {
    rivals pair = rivals_racing(*state, BATTLE);
    int64_t ready_ms = int_at(play_hint(pair.ada), "state.readyMs");
    say(pair.ada, "{'type':'move','id':5,'move':'%s'}", text_at(pair.ada->state, "hint"));
    say(pair.ada, "{'type':'ping'}");
    world_pass(*state, ready_ms - 1);
    assert_int_equal(heard_count(pair.ada, "moved") + heard_count(pair.ada, "pong"), 0);
    world_pass(*state, 1);
    const cJSON *moved = hear_until(pair.ada, "moved");
    assert_int_equal(int_at(moved, "id"), 5);
    assert_int_equal(int_at(moved, "atMs"), ready_ms);
    assert_int_equal(int_at(hear_until(pair.ada, "pong"), "clockMs"), ready_ms);
}

static void a_held_move_is_answered_if_the_run_ends_and_dropped_with_its_connection(void **state) {
    rivals pair = rivals_racing(*state, BATTLE);
    play_hint(pair.ada);
    say(pair.ada, "{'type':'move','move':'%s'}", text_at(pair.ada->state, "hint"));
    visitor *back = world_rejoin(pair.ada);
    assert_has(hear_until(back, "started"), "state", "{'ply':1}");
    say(back, "{'type':'move','move':'%s'}", text_at(back->state, "hint"));
    say(pair.bob, "{'type':'resign'}");
    world_pass(*state, 10000);
    assert_int_equal(heard_count(back, "moved"), 0);
    assert_has(hear_until(back, "error"), "", "{'code':'no_run'}");
}

static void a_late_move_is_dated_back_without_setting_the_clock_back(void **state) {
    rivals pair = rivals_racing(*state, BATTLE);
    lobby_round_trip(pair.ada->client, 200);
    // Far more in all than a solo run is given back.
    for (int64_t clock_ms = 5000; clock_ms <= 100000 && null_at(pair.ada->state, "over"); clock_ms += 5000) {
        world_pass(*state, 5000);
        say(pair.ada, "{'type':'move','move':'%s','atMs':0}", text_at(pair.ada->state, "hint"));
        const cJSON *moved = hear_until(pair.ada, "moved");
        assert_int_equal(int_at(moved, "atMs"), clock_ms - 200);
        assert_int_equal(int_at(moved, "clockMs"), clock_ms);
    }
    assert_true(int_at(pair.ada->state, "ply") > 15);
}

static void a_battle_goes_on_through_a_restart_with_its_warnings(void **state) {
    rivals pair = rivals_racing(*state, FROSTY);
    play_hint(pair.ada);
    const cJSON *before = item_at(hear_until(pair.bob, "update"), "state");
    world_pass(*state, 500);
    world_upgrade(*state, 60000);
    visitor *ada = world_rejoin(pair.ada);
    world_pass(*state, 9000);
    visitor *bob = world_rejoin(pair.bob);
    assert_true(cJSON_Compare(item_at(hear_until(bob, "started"), "state"), before, true));
    world_pass(*state, WARNING_LENGTH_MS - 500);
    assert_int_equal(count_at(hear_latest(bob, "update"), "state.board.frozen"), 1);
    world_upgrade(*state, 0);
    bob = world_rejoin(bob);
    assert_int_equal(count_at(hear_until(bob, "started"), "state.board.frozen"), 1);
    ada = world_rejoin(ada);
    hear_until(ada, "started");
    knock_out(ada);
    assert_replays_agree(*state, hear_until(bob, "standings"));
}

static void frost_that_lands_in_a_cascade_is_told_at_its_time(void **state) {
    rivals pair = rivals_racing(*state, FROSTY ",'rules':{'stepMs':1000,'warningMs':500}");
    play_hint(pair.ada);
    say(pair.bob, "{'type':'move','move':'%s'}", PLAIN_MOVE);
    world_pass(*state, 500);
    const cJSON *told = hear_latest(pair.ada, "rival");
    assert_true(int_at(told, "state.readyMs") > 1000);
    assert_int_equal(count_at(told, "state.board.frozen"), 1);
    assert_int_equal(int_at(told, "clockMs"), 500);
}

static void with_no_time_limit_whoever_stays_away_loses(void **state) {
    rivals pair = rivals_racing(*state, BATTLE ",'rules':{'seconds':0,'moves':3}");
    play_hint(pair.bob);
    visitor_drop(pair.bob);
    world_pass(*state, 60000);
    const cJSON *standings = hear_until(pair.ada, "standings");
    assert_has(entry_of(standings, "places", pair.ada), "", "{'place':1,'reason':'won'}");
    assert_replays_agree(*state, standings);
}

static void a_battle_that_the_host_ends_is_no_knockout_and_no_part_of_a_series(void **state) {
    rivals pair = rivals_racing(*state, BATTLE ",'bestOf':3");
    play_hint(pair.ada);
    say(pair.ada, "{'type':'end_race'}");
    const cJSON *standings = hear_until(pair.bob, "standings");
    assert_has(entry_of(standings, "places", pair.bob), "", "{'place':2,'reason':'abandoned'}");
    assert_has(standings, "series", "{'played':0}");
    assert_replays_agree(*state, standings);
}

static void house_bots_battle_a_player_through_restarts(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'create_room'" BATTLE "}");
    say(ada, "{'type':'add_bot','strength':'strong'}");
    say(ada, "{'type':'ready'}");
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    for (int restart = 0; restart < 4; restart++) {
        world_pass(*state, 1700);
        world_upgrade(*state, 0);
        ada = world_rejoin(ada);
    }
    world_pass(*state, BATTLE_LENGTH_MS);
    assert_has(hear_until(ada, "over"), "", "{'reason':'lost'}");
    assert_replays_agree(*state, hear_until(ada, "standings"));
}

static void a_battle_needs_a_rival_and_a_mode_its_own_rules(void **state) {
    visitor *ada = world_join(*state, "Ada");
    assert_refused(ada, "bad_request", "{'type':'play','mode':'battle'}");
    assert_refused(ada, "bad_request", "{'type':'play','mode':'battle','rival':'simple'}");
    assert_refused(ada, "bad_request", "{'type':'create_room','mode':'battle','rules':{'lead':0}}");
    assert_refused(ada, "bad_request",
                   "{'type':'play','mode':'blitz','rules':{'finale':0,'lead':9,'warningMs':100}}");
    assert_refused(ada, "bad_request", "{'type':'play','rules':{'finale':1}}");
    assert_refused(ada, "bad_request", "{'type':'play','mode':'blitz','rulesVersion':1}");
    assert_refused(ada, "bad_request", "{'type':'play','rulesVersion':2}");
    assert_refused(ada, "bad_request", "{'type':'play','game':'blocks','rules':{'sprint':1}}");
}

static void a_puzzle_is_dealt_aside_while_later_requests_wait(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    static const char *const requests[] = {"'type':'play'", "'type':'resume'",
                                           "'type':'play','mode':'daily'"};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        world->tasks_hang = true;
        say(ada, "{%s,'game':'sudoku'}", requests[i]);
        say(ada, "{'type':'%s'}", i == 0 ? "pause" : "resign");
        hear_nothing(ada);
        world->tasks_hang = false;
        world_settle(world);
        hear(ada, "started");
        hear(ada, i == 0 ? "paused" : "over");
    }
}

static void a_deal_that_nobody_waits_for_starts_nothing(void **state) {
    test_world *world = *state;
    visitor *cyd = world_join(world, "Cyd");
    rivals pair = rivals_counting_down(world, ",'game':'sudoku'");
    world->tasks_hang = true;
    say(cyd, "{'type':'play','game':'sudoku'}");
    world_pass(world, COUNTDOWN_LENGTH_MS);
    assert_int_equal(world->task_count, 2);
    visitor_drop(cyd);
    say(pair.bob, "{'type':'leave'}");
    world->tasks_hang = false;
    world_settle(world);
    assert_int_equal(lobby_census(world->lobby).runs, 0);
    assert_has(hear_latest(pair.ada, "room"), "", "{'phase':'lobby'}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_lead_ends_both_runs_at_once),
        world_test(at_the_deadline_the_leader_wins),
        world_test(whoever_resigns_or_leaves_loses_at_once),
        world_test(frost_is_warned_of_and_then_lands),
        world_test(frost_that_is_answered_in_time_is_cancelled),
        world_test(a_client_cannot_send_an_arrival),
        world_test(an_early_move_is_held_and_pushes_no_clock),
        world_test(a_held_move_is_answered_if_the_run_ends_and_dropped_with_its_connection),
        world_test(a_late_move_is_dated_back_without_setting_the_clock_back),
        world_test(a_battle_goes_on_through_a_restart_with_its_warnings),
        world_test(frost_that_lands_in_a_cascade_is_told_at_its_time),
        world_test(with_no_time_limit_whoever_stays_away_loses),
        world_test(a_battle_that_the_host_ends_is_no_knockout_and_no_part_of_a_series),
        world_test(house_bots_battle_a_player_through_restarts),
        world_test(a_battle_needs_a_rival_and_a_mode_its_own_rules),
        world_test(a_puzzle_is_dealt_aside_while_later_requests_wait),
        world_test(a_deal_that_nobody_waits_for_starts_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
