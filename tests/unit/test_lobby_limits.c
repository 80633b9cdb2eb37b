// What one connection or address may ask.
#include "tests/unit/support/racing.h"

static void a_connection_has_15_s_to_be_welcomed(void **state) {
    visitor *ada = world_join(*state, "Ada");
    visitor *silent = world_connect(*state);
    world_pass(*state, 14999);
    assert_refused(silent, "bad_token", "{'type':'hello','protocol':1,'token':'x'}");
    world_pass(*state, 1);
    hear_error(silent, "hello_first");
    assert_int_equal(silent->close_code, 1008);
    assert_int_equal(ada->close_code, 0);
}

static void wrong_room_codes_are_limited_and_right_ones_are_not(void **state) {
    rivals pair = rivals_seated(*state, "");
    for (int i = 0; i < 250; i++) {
        room_of(pair.bob, pair.code);
    }
    visitor *guesser = world_join(*state, "Guesser");
    for (int i = 0; i < 20; i++) {
        assert_refused(guesser, "no_room", "{'type':'join_room','code':'00000'}");
    }
    assert_refused(guesser, "rate_limited", "{'type':'join_room','code':'%s','watch':true}", pair.code);
    hear(watcher_of(&pair, "Neighbour"), "room");
    world_pass(*state, 2000);
    assert_refused(guesser, "no_room", "{'type':'join_room','code':'00000'}");
}

static void new_connections_give_an_address_no_more_than_200_guesses(void **state) {
    visitor *ada = world_join(*state, "Ada");
    for (int connection = 0; connection <= 10; connection++) {
        visitor *guesser = world_connect_from(*state, "school");
        for (int i = 0; i < 20; i++) {
            assert_refused(guesser, connection < 10 ? "bad_token" : "rate_limited",
                           "{'type':'hello','protocol':1,'recoveryCode':'%024d'}", i);
        }
    }
    // A neighbour's token still lets them back in.
    visitor *neighbour = world_connect_from(*state, "school");
    say(neighbour, "{'type':'hello','protocol':1,'token':'%s'}", text_at(ada->welcome, "token"));
    hear(neighbour, "welcome");
}

static void an_address_makes_360_rooms_at_once(void **state) {
    visitor *ada = world_join(*state, "Ada");
    for (int i = 0; i < 360; i++) {
        say(ada, "{'type':'create_room'}");
        hear(ada, "room");
    }
    assert_refused(ada, "rate_limited", "{'type':'create_room'}");
    assert_int_equal(lobby_census(ada->world->lobby).rooms, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_connection_has_15_s_to_be_welcomed),
        world_test(wrong_room_codes_are_limited_and_right_ones_are_not),
        world_test(new_connections_give_an_address_no_more_than_200_guesses),
        world_test(an_address_makes_360_rooms_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
