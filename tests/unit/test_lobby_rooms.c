// Rooms before a race: codes, seats, the host's powers, and how long each is kept.
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "tests/unit/support/racing.h"

static void a_new_room_has_its_maker_as_host(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'create_room','id':4}");
    const cJSON *room = hear(ada, "room");
    assert_has(room, "",
               "{'id':4,'game':'match3','mode':'classic','seats':2,'rated':false,'paired':false,"
               "'round':1,'phase':'lobby','watchers':0}");
    assert_has(room, "players.0",
               "{'name':'Ada','bot':false,'house':null,'ready':false,'connected':true,"
               "'wins':0,'rating':null,'provisional':null}");
    assert_string_equal(text_at(room, "hostId"), id_of(ada));
    hear_nothing(ada);
}

static void codes_have_no_look_alikes(void **state) {
    for (int i = 0; i < 60; i++) {
        char name[32];
        (void)snprintf(name, sizeof name, "Host %d", i);
        visitor *host = world_join(*state, name);
        say(host, "{'type':'create_room'}");
        const char *code = text_at(hear(host, "room"), "code");
        assert_int_equal(strlen(code), 5);
        assert_int_equal(strspn(code, "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"), 5);
    }
}

static void a_code_may_be_typed_loosely(void **state) {
    rivals pair = rivals_seated(*state, ",'seats':3");
    char lower[6] = {0};
    for (size_t i = 0; i < 5; i++) {
        lower[i] = (char)tolower((unsigned char)pair.code[i]);
    }
    visitor *cy = world_join(*state, "Cy");
    say(cy, "{'type':'join_room','id':1,'code':'  %.2s-%s '}", lower, lower + 2);
    assert_has(hear(cy, "room"), "", "{'id':1}");
    const cJSON *told = hear(pair.bob, "room");
    assert_has(told, "players.2", "{'name':'Cy'}");
    assert_false(cJSON_HasObjectItem(told, "id"));
    assert_refused(cy, "no_room", "{'type':'join_room','code':'%sA'}", pair.code);
}

static void a_refused_request_leaves_the_player_where_they_were(void **state) {
    rivals pair = rivals_seated(*state, "");
    static const char *const faults[] = {
        "'seats':1",          "'seats':9",
        "'seats':'2'",        "'mode':'daily'",
        "'mode':'zen'",       "'game':'go'",
        "'seed':'short'",     "'level':99",
        "'rules':{'hats':1}", "'rules':{'moves':0,'seconds':0}",
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        assert_refused(pair.bob, "bad_request", "{'type':'create_room',%s}", faults[i]);
        hear_nothing(pair.ada);
    }
    assert_refused(pair.bob, "bad_request", "{'type':'join_room'}");
    assert_refused(pair.bob, "bad_request", "{'type':'queue','game':'go'}");
    assert_refused(pair.bob, "no_room", "{'type':'join_room','code':'00000'}");
    assert_refused(pair.bob, "no_room", "{'type':'join_room','code':''}");
    assert_int_equal(count_at(room_of(pair.ada, pair.code), "players"), 2);
}

static void a_full_room_may_be_watched_by_100(void **state) {
    rivals pair = rivals_seated(*state, "");
    hear_error(guest_of(&pair, "Cy"), "room_full");
    for (int i = 1; i <= 100; i++) {
        char name[32];
        (void)snprintf(name, sizeof name, "Fan %d", i);
        assert_int_equal(int_at(hear(watcher_of(&pair, name), "room"), "watchers"), i);
    }
    hear_error(watcher_of(&pair, "Late"), "room_full");
    assert_refused(pair.bob, "room_full", "{'type':'join_room','code':'%s','watch':true}", pair.code);
    assert_int_equal(count_at(room_of(pair.ada, pair.code), "players"), 2);
}

static void a_player_switches_between_a_seat_and_watching(void **state) {
    rivals pair = rivals_seated(*state, "");
    say(pair.ada, "{'type':'join_room','code':'%s','watch':true}", pair.code);
    const cJSON *room = hear_latest(pair.bob, "room");
    assert_int_equal(count_at(room, "players"), 1);
    assert_has(room, "", "{'watchers':1}");
    assert_string_equal(text_at(room, "hostId"), id_of(pair.bob));
    assert_refused(pair.ada, "bad_request", "{'type':'ready'}");
    room = room_of(pair.ada, pair.code);
    assert_has(room, "", "{'watchers':0}");
    assert_has(room, "players.1", "{'name':'Ada'}");
}

static void going_elsewhere_gives_up_the_seat(void **state) {
    rivals pair = rivals_seated(*state, "");
    static const char *const requests[] = {"create_room", "queue", "leave"};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        room_of(pair.bob, pair.code);
        say(pair.bob, "{'type':'%s'}", requests[i]);
        assert_int_equal(count_at(hear_latest(pair.ada, "room"), "players"), 1);
        assert_int_equal(heard_count(pair.bob, "left"), text_equal(requests[i], "leave"));
        say(pair.bob, "{'type':'leave'}");
    }
}

static void a_solo_run_makes_a_player_busy_and_not_ready(void **state) {
    rivals pair = rivals_seated(*state, "");
    say(pair.bob, "{'type':'ready'}");
    assert_has(hear(pair.ada, "room"), "players.1", "{'ready':true}");
    say(pair.bob, "{'type':'play'}");
    assert_has(hear(pair.ada, "room"), "players.1", "{'ready':false}");
    assert_refused(pair.bob, "busy", "{'type':'ready'}");
    assert_refused(pair.bob, "busy", "{'type':'create_room'}");
    assert_refused(pair.bob, "busy", "{'type':'queue'}");
    assert_refused(pair.bob, "busy", "{'type':'join_room','code':'%s','watch':true}", pair.code);
    say(pair.bob, "{'type':'leave'}");
    assert_has(hear(pair.bob, "left"), "", "{'reason':'asked'}");
    play_hint(pair.bob);
    assert_int_equal(heard_count(pair.ada, "rival"), 0);
}

static void outside_a_room_only_leave_succeeds(void **state) {
    visitor *ada = world_join(*state, "Ada");
    assert_refused(ada, "no_room", "{'type':'ready'}");
    assert_refused(ada, "no_room", "{'type':'add_bot'}");
    assert_refused(ada, "no_room", "{'type':'set_room','seats':3}");
    say(ada, "{'type':'leave','id':2}");
    assert_has(hear(ada, "left"), "", "{'id':2,'reason':'asked'}");
}

static void the_countdown_needs_two_and_everyone_ready(void **state) {
    rivals pair = rivals_seated(*state, ",'seats':4");
    visitor *cy = guest_of(&pair, "Cy");
    rivals_ready(&pair);
    say(pair.bob, "{'type':'ready','ready':false}");
    say(cy, "{'type':'ready'}");
    say(cy, "{'type':'leave'}");
    say(pair.bob, "{'type':'leave'}");
    assert_int_equal(heard_count(pair.ada, "countdown"), 0);
    room_of(cy, pair.code);
    say(cy, "{'type':'ready','id':3}");
    assert_has(hear(cy, "room"), "", "{'id':3}");
    assert_has(hear_until(cy, "countdown"), "", "{'inMs':3000}");
}

static void the_countdown_begins_when_the_last_unready_player_goes(void **state) {
    rivals pair = rivals_seated(*state, ",'seats':3");
    visitor *cy = guest_of(&pair, "Cy");
    rivals_ready(&pair);
    visitor_drop(cy);
    world_pass(*state, SEAT_KEPT_MS);
    hear_until(pair.ada, "countdown");
}

static void only_the_host_changes_the_room_and_only_in_its_lobby(void **state) {
    rivals pair = rivals_seated(*state, "");
    static const char *const requests[] = {"set_room", "add_bot", "remove_player"};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        assert_refused(pair.bob, "not_host", "{'type':'%s','playerId':'%s'}", requests[i], id_of(pair.ada));
    }
    rivals_ready(&pair);
    for (int phase = 0; phase < 2; phase++) {
        for (size_t i = 0; i < COUNT_OF(requests); i++) {
            assert_refused(pair.ada, "busy", "{'type':'%s','playerId':'%s'}", requests[i], id_of(pair.bob));
        }
        world_pass(*state, COUNTDOWN_LENGTH_MS);
    }
}

static void a_change_of_seats_keeps_the_mode_and_who_is_ready(void **state) {
    rivals pair = rivals_seated(*state, "");
    say(pair.bob, "{'type':'ready'}");
    say(pair.ada, "{'type':'set_room','seats':8}");
    const cJSON *room = hear_latest(pair.bob, "room");
    assert_has(room, "", "{'seats':8,'mode':'classic'}");
    assert_has(room, "players.1", "{'ready':true}");
    guest_of(&pair, "Cy");
    assert_refused(pair.ada, "bad_request", "{'type':'set_room','seats':2,'mode':'classic'}");
    assert_refused(pair.ada, "bad_request", "{'type':'set_room','mode':'daily','seats':4}");
    assert_has(room_of(pair.ada, pair.code), "", "{'seats':8,'mode':'classic'}");
}

static void house_bots_are_labelled_and_add_seats_up_to_8(void **state) {
    rivals pair = rivals_seated(*state, "");
    assert_refused(pair.ada, "bad_request", "{'type':'add_bot','strength':'mighty'}");
    say(pair.ada, "{'type':'add_bot','strength':'strong'}");
    for (int i = 0; i < 5; i++) {
        say(pair.ada, "{'type':'add_bot'}");
    }
    const cJSON *room = hear_latest(pair.bob, "room");
    assert_has(room, "", "{'seats':8}");
    assert_has(room, "players.2", "{'bot':true,'house':'strong','ready':true,'connected':true}");
    assert_has(room, "players.7", "{'house':'medium'}");
    assert_string_not_equal(text_at(room, "players.6.id"), text_at(room, "players.7.id"));
    assert_refused(pair.ada, "room_full", "{'type':'add_bot'}");
    say(pair.ada, "{'type':'remove_player','playerId':'%s'}", text_at(room, "players.2.id"));
    assert_has(hear(pair.ada, "room"), "players.2", "{'house':'medium'}");
}

static void a_removed_player_is_told_and_cannot_come_back(void **state) {
    rivals pair = rivals_seated(*state, "");
    assert_refused(pair.ada, "bad_request", "{'type':'remove_player','playerId':'nobody'}");
    say(pair.ada, "{'type':'remove_player','playerId':'%s'}", id_of(pair.bob));
    assert_int_equal(count_at(hear(pair.ada, "room"), "players"), 1);
    assert_has(hear(pair.bob, "left"), "", "{'reason':'removed'}");
    assert_refused(pair.bob, "room_full", "{'type':'join_room','code':'%s'}", pair.code);
    hear(guest_of(&pair, "Cy"), "room");
}

static void the_next_person_hosts_and_the_last_closes_the_room(void **state) {
    rivals pair = rivals_seated(*state, ",'seats':4");
    say(pair.ada, "{'type':'add_bot'}");
    visitor *cy = guest_of(&pair, "Cy");
    visitor *fan = watcher_of(&pair, "Fan");
    say(pair.ada, "{'type':'leave'}");
    assert_string_equal(text_at(hear_latest(fan, "room"), "hostId"), id_of(pair.bob));
    say(pair.bob, "{'type':'leave'}");
    assert_string_equal(text_at(hear_latest(fan, "room"), "hostId"), id_of(cy));
    say(cy, "{'type':'leave'}");
    assert_has(hear_until(fan, "left"), "", "{'reason':'closed'}");
    assert_refused(fan, "no_room", "{'type':'join_room','code':'%s'}", pair.code);
}

static void a_dropped_guest_is_not_ready_and_keeps_the_seat_for_30_s(void **state) {
    rivals pair = rivals_seated(*state, "");
    say(pair.bob, "{'type':'ready'}");
    visitor_drop(pair.bob);
    assert_has(hear_latest(pair.ada, "room"), "players.1", "{'connected':false,'ready':false}");
    world_pass(*state, SEAT_KEPT_MS - 1);
    visitor *back = world_rejoin(pair.bob);
    assert_string_equal(text_at(back->welcome, "roomCode"), pair.code);
    hear(back, "room");
    assert_has(hear(pair.ada, "room"), "players.1", "{'connected':true}");
    world_pass(*state, SEAT_KEPT_MS);
    hear_nothing(pair.ada);
    visitor_drop(back);
    world_pass(*state, SEAT_KEPT_MS);
    assert_int_equal(count_at(hear_latest(pair.ada, "room"), "players"), 1);
    assert_true(null_at(world_rejoin(back)->welcome, "roomCode"));
}

static void an_empty_room_and_its_hosts_seat_last_15_minutes(void **state) {
    rivals pair = rivals_seated(*state, "");
    visitor_drop(pair.bob);
    visitor_drop(pair.ada);
    world_pass(*state, ROOM_KEPT_MS - 1);
    visitor *back = world_rejoin(pair.ada);
    assert_string_equal(text_at(hear(back, "room"), "hostId"), id_of(back));
    visitor_drop(back);
    world_pass(*state, ROOM_KEPT_MS);
    hear_error(guest_of(&pair, "Cy"), "no_room");
}

static void a_guest_finds_the_room_of_a_host_who_is_away(void **state) {
    rivals pair = rivals_seated(*state, "");
    say(pair.bob, "{'type':'leave'}");
    visitor_drop(pair.ada);
    world_pass(*state, ROOM_KEPT_MS / 2);
    assert_has(room_of(pair.bob, pair.code), "players.0", "{'name':'Ada','connected':false}");
    assert_int_equal(count_at(hear(world_rejoin(pair.ada), "room"), "players"), 2);
}

static void a_takeover_keeps_the_seat(void **state) {
    rivals pair = rivals_seated(*state, "");
    visitor *again = world_rejoin(pair.bob);
    hear_error(pair.bob, "replaced");
    assert_has(hear(again, "room"), "players.1", "{'name':'Bob','connected':true}");
    world_pass(*state, ROOM_KEPT_MS);
    assert_has(room_of(pair.ada, pair.code), "players.1", "{'connected':true}");
}

static void a_new_name_reaches_the_room(void **state) {
    rivals pair = rivals_seated(*state, "");
    say(pair.bob, "{'type':'rename','name':'Rob'}");
    assert_has(hear(pair.ada, "room"), "players.1", "{'name':'Rob'}");
}

static void a_dropped_watcher_gives_up_the_place(void **state) {
    rivals pair = rivals_seated(*state, "");
    visitor_drop(watcher_of(&pair, "Fan"));
    world_pass(*state, SEAT_KEPT_MS);
    assert_has(hear_latest(pair.ada, "room"), "", "{'watchers':0}");
}

static void a_guest_who_becomes_host_while_away_has_the_hosts_15_minutes(void **state) {
    rivals pair = rivals_seated(*state, "");
    visitor_drop(pair.bob);
    say(pair.ada, "{'type':'leave'}");
    world_pass(*state, ROOM_KEPT_MS - 1);
    assert_string_equal(text_at(hear(world_rejoin(pair.bob), "room"), "hostId"), id_of(pair.bob));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_new_room_has_its_maker_as_host),
        world_test(codes_have_no_look_alikes),
        world_test(a_code_may_be_typed_loosely),
        world_test(a_refused_request_leaves_the_player_where_they_were),
        world_test(a_full_room_may_be_watched_by_100),
        world_test(a_player_switches_between_a_seat_and_watching),
        world_test(going_elsewhere_gives_up_the_seat),
        world_test(a_solo_run_makes_a_player_busy_and_not_ready),
        world_test(outside_a_room_only_leave_succeeds),
        world_test(the_countdown_needs_two_and_everyone_ready),
        world_test(the_countdown_begins_when_the_last_unready_player_goes),
        world_test(only_the_host_changes_the_room_and_only_in_its_lobby),
        world_test(a_change_of_seats_keeps_the_mode_and_who_is_ready),
        world_test(house_bots_are_labelled_and_add_seats_up_to_8),
        world_test(a_removed_player_is_told_and_cannot_come_back),
        world_test(the_next_person_hosts_and_the_last_closes_the_room),
        world_test(a_dropped_guest_is_not_ready_and_keeps_the_seat_for_30_s),
        world_test(an_empty_room_and_its_hosts_seat_last_15_minutes),
        world_test(a_guest_finds_the_room_of_a_host_who_is_away),
        world_test(a_takeover_keeps_the_seat),
        world_test(a_new_name_reaches_the_room),
        world_test(a_dropped_watcher_gives_up_the_place),
        world_test(a_guest_who_becomes_host_while_away_has_the_hosts_15_minutes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
