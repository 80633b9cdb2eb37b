// What the lobby refuses, merges and puts off, so that nobody takes more than their share.
#include <string.h>

#include "tests/unit/support/racing.h"

#define SECONDS_OF_WORK(count) (INT64_C(1000000000) * (count))
#define STILL_BLOCKS ",'game':'blocks','rules':{'speed':0}"

static void assert_limited(visitor *who, const char *request, const char *limit) {
    world_forget(who->world);
    say(who, "%s", request);
    const cJSON *error = hear(who, "error");
    assert_string_equal(text_at(error, "code"), "rate_limited");
    assert_non_null(strstr(text_at(error, "message"), limit));
}

static void a_spent_disk_starts_no_game_and_spoils_none(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'play'}");
    payer_charge(ada->payer, LIMIT_DISK, 3000000);
    world_forget(*state);
    play_hint(ada);
    say(ada, "{'type':'resign'}");
    assert_true(flag_at(hear(ada, "over"), "saved"));
    assert_limited(ada, "{'type':'play'}", "stored bytes");
    assert_limited(ada, "{'type':'create_room'}", "stored bytes");
    assert_limited(ada, "{'type':'queue'}", "stored bytes");
}

static void a_spent_store_is_asked_nothing(void **state) {
    visitor *ada = world_join(*state, "Ada");
    payer_charge(ada->payer, LIMIT_STORE, SECONDS_OF_WORK(1));
    assert_limited(ada, "{'type':'follow'}", "storage time");
    assert_limited(ada, "{'type':'events'}", "storage time");
    assert_limited(ada, "{'type':'rename','name':'Eve'}", "storage time");
    assert_limited(ada, "{'type':'erase','confirm':true}", "storage time");
    world_pass(*state, 30000);
    say(ada, "{'type':'follow'}");
    hear(ada, "leaderboard");
}

static void an_unchanged_room_is_sent_only_to_whoever_asks(void **state) {
    rivals pair = rivals_seated(*state, "");
    say(pair.ada, "{'type':'ready'}");
    world_forget(*state);
    say(pair.ada, "{'type':'ready'}");
    say(pair.ada, "{'type':'set_room','seats':2}");
    assert_int_equal(heard_count(pair.ada, "room"), 2);
    hear_nothing(pair.bob);
    hear_until(world_rejoin(pair.bob), "room");
}

static void a_flood_of_changes_to_a_room_is_merged_and_the_last_arrives(void **state) {
    rivals pair = rivals_seated(*state, "");
    for (int i = 0; i <= 300; i++) {
        say(pair.ada, "{'type':'ready','ready':%s}", i % 2 ? "false" : "true");
    }
    assert_int_equal(heard_count(pair.ada, "room"), 301);
    assert_in_range(heard_count(pair.bob, "room"), 1, 40);
    hear(watcher_of(&pair, "Newcomer"), "room");
    world_pass(*state, 250);
    assert_has(hear_latest(pair.bob, "room"), "", "{'watchers':1}");
    say(pair.bob, "{'type':'ready'}");
    assert_has(hear_latest(pair.ada, "room"), "", "{'phase':'countdown'}");
}

static void shuffle_sideways(visitor *who, int moves) {
    for (int i = 0; i < moves; i++) {
        say(who, "{'type':'move','move':'%s'}", i % 2 ? "left" : "right");
        world_pass(who->world, 5);
    }
}

static void a_flood_of_moves_reaches_a_rival_ten_times_a_second(void **state) {
    rivals pair = rivals_racing(*state, STILL_BLOCKS);
    shuffle_sideways(pair.ada, 1000);
    world_pass(*state, 100);
    assert_int_equal(heard_count(pair.ada, "moved"), 1000);
    assert_in_range(heard_count(pair.bob, "rival"), 50, 40 + 51);
    assert_true(cJSON_Compare(item_at(hear_latest(pair.bob, "rival"), "state"), pair.ada->state, true));
    world_pass(*state, 1000);
    shuffle_sideways(pair.ada, 1);
    assert_has(hear(pair.bob, "rival"), "", "{'move':'right'}");
    shuffle_sideways(pair.ada, 100);
    say(pair.ada, "{'type':'resign'}");
    assert_has(hear_latest(pair.bob, "rival"), "state", "{'over':'resigned'}");
}

static int bot_moves_in_ten_seconds(visitor *host) {
    world_forget(host->world);
    world_pass(host->world, 10000);
    return heard_count(host, "rival");
}

static void house_bots_wait_for_a_host_who_cannot_pay(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'create_room'" STILL_BLOCKS "}");
    say(ada, "{'type':'add_bot','strength':'strong'}");
    say(ada, "{'type':'ready'}");
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    assert_true(bot_moves_in_ten_seconds(ada) > 20);
    payer_charge(ada->payer, LIMIT_BOTS, SECONDS_OF_WORK(10));
    assert_true(bot_moves_in_ten_seconds(ada) <= 1);
    say(ada, "{'type':'resign'}");
    assert_limited(ada, "{'type':'add_bot'}", "thinking");
}

static void a_board_that_reads_the_same_is_not_sent_again(void **state) {
    visitor *ada = world_join(*state, "Ada");
    visitor *bob = world_join(*state, "Bob");
    say(ada, "{'type':'follow'}");
    for (int i = 0; i < 10; i++) {
        say(bob, "{'type':'rename','name':'Bob %d'}", i);
        world_pass(*state, 1000);
    }
    assert_in_range(heard_count(ada, "leaderboard"), 1, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_spent_disk_starts_no_game_and_spoils_none),
        world_test(a_spent_store_is_asked_nothing),
        world_test(an_unchanged_room_is_sent_only_to_whoever_asks),
        world_test(a_flood_of_changes_to_a_room_is_merged_and_the_last_arrives),
        world_test(a_flood_of_moves_reaches_a_rival_ten_times_a_second),
        world_test(house_bots_wait_for_a_host_who_cannot_pay),
        world_test(a_board_that_reads_the_same_is_not_sent_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
