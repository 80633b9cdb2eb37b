// Rooms that a moderator closes, at awkward moments.
#include "server/lobby/rooms/rounds.h"
#include "tests/unit/support/racing.h"

static void shut(const rivals *pair) {
    rounds_shut(table_get(room_table(pair->world->lobby), pair->code));
    world_settle(pair->world);
}

static void a_duel_that_one_has_finished_is_not_rated(void **state) {
    rivals pair = rivals_duelling(*state);
    play_hint(pair.bob);
    play_out(pair.ada);
    shut(&pair);
    assert_has(hear_until(pair.ada, "standings"), "", "{'rated':false,'unrated':'aborted'}");
    assert_has(hear_until(pair.ada, "left"), "", "{'reason':'closed','byModerator':true}");
    assert_int_equal(rows_of(*state, "ratings"), 0);
    assert_int_equal(lobby_census(pair.world->lobby).rooms, 0);
}

static void nobody_comes_in_while_its_race_waits_on_storage(void **state) {
    rivals pair = rivals_racing(*state, "");
    visitor *late = newcomer(*state);
    pair.world->storage = STORAGE_HANGS;
    shut(&pair);
    assert_refused(late, "no_room", "{'type':'join_room','code':'%s','watch':true}", pair.code);
    world_pass(*state, STORAGE_PATIENCE_MS);
    hear_until(pair.bob, "left");
    pair.world->storage = STORAGE_WORKS;
    world_settle(*state);
    assert_int_equal(lobby_census(pair.world->lobby).unsaved, 0);
}

static void a_stop_meanwhile_does_not_bring_it_back(void **state) {
    rivals pair = rivals_racing(*state, "");
    rounds_shut(table_get(room_table(pair.world->lobby), pair.code));
    world_upgrade(*state, 0);
    assert_has(world_rejoin(pair.ada)->welcome, "", "{'roomCode':null,'runId':null}");
    assert_int_equal(lobby_census(pair.world->lobby).rooms, 0);
}

static void a_race_that_is_paused_for_its_racers_can_be_closed(void **state) {
    rivals pair = rivals_racing(*state, ",'mode':'battle'");
    world_upgrade(*state, 0);
    shut(&pair);
    visitor *ada = world_rejoin(pair.ada);
    assert_has(ada->welcome, "", "{'roomCode':null,'runId':null}");
    assert_has(hear_until(ada, "over"), "", "{'reason':'aborted'}");
}

static void house_bots_go_with_their_room(void **state) {
    rivals pair = rivals_seated(*state, ",'seats':3");
    say(pair.ada, "{'type':'add_bot'}");
    rivals_ready(&pair);
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    assert_int_equal(lobby_census(pair.world->lobby).runs, 3);
    assert_int_equal(lobby_census(pair.world->lobby).games, 2);
    shut(&pair);
    assert_int_equal(lobby_census(pair.world->lobby).runs, 0);
    assert_int_equal(pair.world->lobby->players.count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_duel_that_one_has_finished_is_not_rated),
        world_test(nobody_comes_in_while_its_race_waits_on_storage),
        world_test(a_stop_meanwhile_does_not_bring_it_back),
        world_test(a_race_that_is_paused_for_its_racers_can_be_closed),
        world_test(house_bots_go_with_their_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
