// What the menu is told of others: who is here and searching, a duel to watch, and public rooms. And emotes.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/unit/support/racing.h"

static const cJSON *activity_for(visitor *who) {
    say(who, "{'type':'activity'}");
    return hear_until(who, "activity");
}

static visitor *host_of(test_world *world, const char *name, const char *fields) {
    visitor *host = world_join(world, name);
    say(host, "{'type':'create_room'%s}", fields);
    return host;
}

static void assert_never_told(const visitor *who, const char *text) {
    const cJSON *const heard[] = {who->inbox, who->taken};
    for (size_t i = 0; i < COUNT_OF(heard); i++) {
        char *all = cJSON_PrintUnformatted(heard[i]);
        assert_null(strstr(all, text));
        free(all);
    }
}

static void people_are_counted_once_and_bots_not_at_all(void **state) {
    visitor *ada = world_join(*state, "Ada");
    visitor *bob = world_join(*state, "Bob");
    say(world_join_bot(*state, "Robo"), "{'type':'queue'}");
    world_connect(*state);
    say(ada, "{'type':'create_room'}");
    say(ada, "{'type':'add_bot'}");
    bob = world_rejoin(bob);
    assert_has(activity_for(ada), "", "{'online':2,'searching':[],'duel':null,'rooms':[]}");
    say(bob, "{'type':'erase','confirm':true}");
    assert_has(activity_for(ada), "", "{'online':1}");
}

static void the_queue_pairs_only_those_of_one_mode(void **state) {
    visitor *ada = world_join(*state, "Ada");
    visitor *bob = world_join(*state, "Bob");
    visitor *cy = world_join(*state, "Cy");
    say(ada, "{'type':'queue'}");
    assert_has(hear(ada, "queued"), "", "{'game':'match3','mode':'classic'}");
    say(bob, "{'type':'queue','mode':'goals'}");
    world_pass(*state, 60000);
    assert_has(activity_for(cy), "",
               "{'searching':[{'game':'match3','mode':'classic','count':1},"
               "{'game':'match3','mode':'goals','count':1}]}");
    say(cy, "{'type':'queue','mode':'goals'}");
    assert_has(hear_until(bob, "room"), "", "{'mode':'goals','rated':true,'bestOf':1}");
    hear_nothing(ada);
    assert_int_equal(count_at(activity_for(ada), "searching"), 1);
}

static void the_queue_refuses_what_is_played_alone(void **state) {
    static const char *const wrong[] = {"'daily'", "'tutorial'", "'battle-lesson'", "'chess'", "7"};
    visitor *ada = world_join(*state, "Ada");
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_refused(ada, "bad_request", "{'type':'queue','mode':%s}", wrong[i]);
    }
}

static void a_room_is_listed_only_while_public_and_its_host_is_here(void **state) {
    rivals pair = rivals_seated(*state, ",'seats':3,'bestOf':5,'mode':'campaign','level':2");
    visitor *cy = world_join(*state, "Cy");
    assert_has(activity_for(cy), "", "{'rooms':[]}");
    say(pair.ada, "{'type':'set_room','public':true}");
    const cJSON *listed = activity_for(cy);
    assert_string_equal(text_at(listed, "rooms.0.code"), pair.code);
    assert_has(listed, "rooms.0",
               "{'game':'match3','mode':'campaign','level':2,'bestOf':5,'hostName':'Ada','players':2,"
               "'seats':3,'phase':'lobby'}");
    visitor_drop(pair.ada);
    assert_has(activity_for(cy), "", "{'rooms':[]}");
    world_pass(*state, SEAT_KEPT_MS);
    assert_has(activity_for(cy), "rooms.0", "{'hostName':'Bob','players':1}");
    world_upgrade(*state, 0);
    pair.bob = world_rejoin(pair.bob);
    assert_int_equal(count_at(activity_for(pair.bob), "rooms"), 1);
    say(pair.bob, "{'type':'set_room','public':false}");
    assert_has(activity_for(pair.bob), "", "{'rooms':[]}");
    say(pair.bob, "{'type':'create_room','public':true}");
    say(pair.bob, "{'type':'leave'}");
    assert_has(activity_for(pair.bob), "", "{'rooms':[]}");
}

static void twenty_rooms_are_listed_and_those_with_a_free_seat_first(void **state) {
    visitor *full = host_of(*state, "Full", ",'public':true");
    say(full, "{'type':'add_bot'}");
    host_of(*state, "First", ",'public':true");
    const cJSON *two = activity_for(full);
    assert_has(two, "rooms.0", "{'hostName':'First'}");
    assert_has(two, "rooms.1", "{'hostName':'Full','players':2}");
    for (int i = 0; i < 24; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "Host %c", 'A' + i);
        host_of(*state, name, ",'public':true");
    }
    const cJSON *many = activity_for(full);
    assert_int_equal(count_at(many, "rooms"), 20);
    assert_has(many, "rooms.19", "{'players':1}");
}

static void a_private_race_is_no_duel(void **state) {
    rivals pair = rivals_racing(*state, "");
    assert_has(activity_for(pair.ada), "", "{'duel':null,'rooms':[]}");
}

static void a_duel_is_listed_while_it_is_played_and_peoples_before_bots(void **state) {
    rivals pair = rivals_paired(*state);
    visitor *cy = world_join(*state, "Cy");
    assert_true(null_at(activity_for(cy), "duel"));
    rivals_start(&pair);
    say(world_join_bot(*state, "Robo"), "{'type':'queue','mode':'goals'}");
    say(world_join_bot(*state, "Mecha"), "{'type':'queue','mode':'goals'}");
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    const cJSON *shown = activity_for(cy);
    assert_has(shown, "duel", "{'game':'match3','mode':'classic'}");
    assert_has(entry_of(shown, "duel.players", pair.bob), "", "{'name':'Bob','bot':false,'house':null}");
    say(pair.ada, "{'type':'resign'}");
    say(pair.bob, "{'type':'resign'}");
    assert_has(activity_for(cy), "duel.players.0", "{'bot':true}");
}

static visitor *stranger_watching(const rivals *pair, const char **code) {
    visitor *cy = world_join(pair->world, "Cy");
    *code = text_at(activity_for(cy), "duel.code");
    say(cy, "{'type':'join_room','code':'%s','watch':true}", *code);
    assert_string_equal(text_at(hear(cy, "room"), "code"), *code);
    return cy;
}

static void a_stranger_watches_a_duel_from_behind_and_never_learns_its_code(void **state) {
    const char *code = NULL;
    rivals pair = rivals_duelling(*state);
    visitor *cy = stranger_watching(&pair, &code);
    assert_has(hear(cy, "watching"), "", "{'delayMs':10000}");
    play_hint(pair.ada);
    world_pass(*state, WATCHERS_BEHIND_MS - 1);
    hear_nothing(cy);
    world_pass(*state, 1);
    hear(cy, "rival");
    assert_never_told(cy, "\"seed\"");
    assert_never_told(cy, pair.code);
    world_upgrade(*state, 0);
    cy = world_rejoin(cy);
    assert_string_equal(text_at(cy->welcome, "roomCode"), code);
    world_rejoin(pair.bob);
    assert_string_equal(text_at(hear_until(world_rejoin(pair.ada), "room"), "code"), pair.code);
    world_pass(*state, CLASSIC_LENGTH_MS);
    hear_until(cy, "standings");
    assert_string_equal(text_at(hear(cy, "room"), "code"), code);
    assert_never_told(cy, pair.code);
}

static void a_stranger_gets_no_seat_and_does_not_stay_for_a_private_race(void **state) {
    const char *code = NULL;
    rivals pair = rivals_duelling(*state);
    visitor *cy = stranger_watching(&pair, &code);
    rivals_ada_wins(&pair);
    say(pair.bob, "{'type':'leave'}");
    assert_refused(cy, "room_full", "{'type':'join_room','code':'%s'}", code);
    hear(guest_of(&pair, "Di"), "room");
    assert_has(hear(cy, "left"), "", "{'reason':'closed'}");
    assert_has(hear(pair.ada, "room"), "", "{'watchers':0}");
    assert_refused(cy, "no_room", "{'type':'join_room','code':'%s','watch':true}", code);
    assert_never_told(cy, pair.code);
}

static void an_emote_reaches_the_whole_room_and_nobody_else(void **state) {
    rivals pair = rivals_racing(*state, "");
    visitor *cy = watcher_of(&pair, "Cy");
    visitor *di = host_of(*state, "Di", "");
    world_forget(*state);
    say(pair.ada, "{'type':'emote','emote':'wow','id':4}");
    assert_has(hear(pair.ada, "emoted"), "", "{'id':4,'emote':'wow'}");
    const cJSON *heard = hear(pair.bob, "emoted");
    assert_string_equal(text_at(heard, "playerId"), id_of(pair.ada));
    assert_false(cJSON_HasObjectItem(heard, "id"));
    assert_has(hear(cy, "emoted"), "", "{'emote':'wow'}");
    hear_nothing(pair.ada);
    hear_nothing(di);
}

static void only_the_seated_send_emotes_and_only_the_fixed_ones(void **state) {
    rivals pair = rivals_seated(*state, "");
    visitor *cy = watcher_of(&pair, "Cy");
    visitor *di = world_join(*state, "Di");
    assert_refused(cy, "bad_request", "{'type':'emote','emote':'gg'}");
    assert_refused(di, "no_room", "{'type':'emote','emote':'gg'}");
    assert_refused(pair.ada, "bad_request", "{'type':'emote'}");
    assert_refused(pair.ada, "bad_request", "{'type':'emote','emote':'you lose'}");
    hear_nothing(pair.bob);
}

static void emotes_are_limited_through_a_new_connection_or_seat(void **state) {
    rivals pair = rivals_seated(*state, "");
    for (int i = 0; i < 6; i++) {
        say(pair.bob, "{'type':'emote','emote':'hello'}");
    }
    assert_int_equal(heard_count(pair.ada, "emoted"), 5);
    assert_has(hear_latest(pair.bob, "error"), "", "{'code':'rate_limited','reason':'player_emotes'}");
    visitor_drop(pair.bob);
    pair.bob = world_rejoin(pair.bob);
    say(pair.bob, "{'type':'leave'}");
    say(pair.bob, "{'type':'join_room','code':'%s'}", pair.code);
    assert_refused(pair.bob, "rate_limited", "{'type':'emote','emote':'hello'}");
    say(pair.ada, "{'type':'emote','emote':'oops'}");
    hear(pair.ada, "emoted");
    world_pass(*state, 2000);
    say(pair.bob, "{'type':'emote','emote':'hello'}");
    hear(pair.ada, "emoted");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(people_are_counted_once_and_bots_not_at_all),
        world_test(the_queue_pairs_only_those_of_one_mode),
        world_test(the_queue_refuses_what_is_played_alone),
        world_test(a_room_is_listed_only_while_public_and_its_host_is_here),
        world_test(twenty_rooms_are_listed_and_those_with_a_free_seat_first),
        world_test(a_private_race_is_no_duel),
        world_test(a_duel_is_listed_while_it_is_played_and_peoples_before_bots),
        world_test(a_stranger_watches_a_duel_from_behind_and_never_learns_its_code),
        world_test(a_stranger_gets_no_seat_and_does_not_stay_for_a_private_race),
        world_test(an_emote_reaches_the_whole_room_and_nobody_else),
        world_test(only_the_seated_send_emotes_and_only_the_fixed_ones),
        world_test(emotes_are_limited_through_a_new_connection_or_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
