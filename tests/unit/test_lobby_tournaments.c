// What both formats of tournament share: entering, names, hosts, news, times and limits.
#include "tests/unit/support/evenings.h"
#include "tests/unit/support/store_jobs.h"

#define DAY_MS INT64_C(86400000)
#define IN_AN_HOUR ",'startsAt':'2026-01-07T14:00+01:00'"

static void bad_terms_are_refused(void **state) {
    visitor *host = newcomer(*state);
    static const char *const wrong[] = {
        "'format':'league'",
        "'format':'rounds','mode':'battle'",
        "'format':'rounds','mode':'daily'",
        "'format':'rounds','game':'chess'",
        "'format':'rounds','rounds':21",
        "'format':'rounds','minutes':0",
        "'format':'rounds','mode':'campaign','level':9999",
        "'format':'rounds','startsAt':'tonight'",
        "'format':'rounds','startsAt':'2026-01-07T14:00:00'",
        "'format':'rounds','startsAt':'2026-01-07T14:00:00+1'",
        "'format':'rounds','startsAt':'2026-01-07T12:00:00+01:00'",
        "'format':'rounds','startsAt':'2026-06-01T12:00:00Z'",
    };
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_refused(host, "bad_request", "{'type':'create_tournament',%s}", wrong[i]);
    }
    assert_refused(host, "bad_name", "{'type':'create_tournament','format':'rounds','name':' '}");
    assert_refused(host, "no_club", "{'type':'create_tournament','format':'rounds','clubId':'none'}");
    assert_refused(host, "no_tournament", "{'type':'start_tournament'}");
    assert_refused(host, "no_tournament", "{'type':'join_tournament','code':'333333'}");
}

static void a_name_that_is_there_already_gets_a_number(void **state) {
    party evening = party_gathered(*state, "");
    assert_has(enter_as(newcomer(*state), evening.code, ",'name':'ada'"), "mine", "{'name':'ada 2'}");
    assert_has(enter_as(world_join(*state, "Ada"), evening.code, ""), "mine", "{'name':'Ada 3'}");
    enter_as(evening.bob, evening.code, ",'name':'éééééééééééééééééééé'");
    assert_has(enter_as(evening.cy, evening.code, ",'name':'éééééééééééééééééééé'"), "mine",
               "{'name':'éééééééééééééééééé 2'}");
    assert_has(enter_as(newcomer(*state), evening.code, ",'name':'Bob'"), "mine", "{'name':'Bob'}");
    run_command(evening.world->db, STORE_BLOCK, "rude", NULL);
    assert_refused(evening.ada, "bad_name", "{'type':'join_tournament','code':'%s','name':'Rude'}",
                   evening.code);
}

static void a_name_follows_its_player_until_a_host_gives_one(void **state) {
    party evening = party_gathered(*state, "");
    visitor *di = world_join(*state, "Di");
    enter_as(di, evening.code, "");
    say(di, "{'type':'rename','name':'Diana'}");
    assert_has(tournament_seen_by(di, evening.code), "mine", "{'name':'Diana'}");
    visitor_drop(di);
    lobby_check_orders(evening.world->lobby);
    world_settle(*state);
    run_command(evening.world->db, STORE_IMPOSE_NAME, id_of(di), "Dinah");
    run_command(evening.world->db, STORE_IMPOSE_NAME, id_of(evening.ada), "Guest");
    run_command(evening.world->db, STORE_MOVE_TO_BOTS, id_of(evening.bob), NULL);
    run_command(evening.world->db, STORE_UNBAN, id_of(evening.cy), NULL);
    lobby_check_orders(evening.world->lobby);
    world_settle(*state);
    const cJSON *seen = tournament_seen_by(evening.host, evening.code);
    assert_has(seen, "entries.0", "{'name':'Guest'}");
    assert_has(seen, "entries.1", "{'name':'Bob'}");
    assert_has(seen, "entries.2", "{'name':'Cy'}");
    assert_has(seen, "entries.3", "{'name':'Dinah'}");
    say(evening.host, "{'type':'rename_entrant','playerId':'%s','name':'Di'}", id_of(di));
    di = world_rejoin(di);
    assert_has(tournament_seen_by(di, evening.code), "mine", "{'name':'Dinah'}");
    assert_refused(evening.host, "bad_name", "{'type':'rename_entrant','playerId':'%s','name':'Di'}",
                   id_of(di));
    run_command(evening.world->db, STORE_UNLOCK_NAME, id_of(di), NULL);
    lobby_check_orders(evening.world->lobby);
    world_settle(*state);
    say(evening.host, "{'type':'rename_entrant','playerId':'%s','name':'Dee'}", id_of(di));
    say(di, "{'type':'rename','name':'Dido'}");
    say(di, "{'type':'leave'}");
    assert_has(enter_as(di, evening.code, ",'name':'Di'"), "mine", "{'name':'Dee'}");
}

static void entry_can_be_locked_and_an_entrant_removed(void **state) {
    party evening = party_gathered(*state, "");
    party_play_round(&evening, 1, 1);
    say(evening.ada, "{'type':'leave'}");
    say(evening.host, "{'type':'set_tournament','locked':true}");
    visitor *late = newcomer(*state);
    assert_refused(late, "closed", "{'type':'join_tournament','code':'%s'}", evening.code);
    assert_has(enter_as(evening.ada, evening.code, ""), "", "{'entered':true,'locked':true}");
    say(evening.host, "{'type':'remove_entrant','playerId':'%s'}", id_of(evening.bob));
    say(evening.host, "{'type':'set_tournament','locked':false}");
    world_upgrade(*state, 0);
    party_return(&evening);
    assert_refused(evening.bob, "closed", "{'type':'join_tournament','code':'%s'}", evening.code);
    assert_has(tournament_seen_by(evening.bob, evening.code), "", "{'total':2,'mine':null}");
}

static void terms_change_until_it_is_too_late(void **state) {
    party evening = party_gathered(*state, ",'name':'Quiz night'" IN_AN_HOUR);
    say(evening.host, "{'type':'set_tournament','mode':'blitz','name':'','startsAt':''}");
    assert_has(hear(evening.host, "tournament"), "",
               "{'mode':'blitz','name':null,'startsAt':null,'rounds':5}");
    party_play_round(&evening, 1, 0);
    party_start_round(&evening);
    assert_refused(evening.host, "busy", "{'type':'set_tournament','mode':'classic'}");
    assert_refused(evening.host, "busy", "{'type':'set_tournament','rounds':1}");
    party_end_round(&evening);
    say(evening.host, "{'type':'set_tournament','rounds':2}");
    assert_has(hear_latest(evening.ada, "tournament"), "", "{'phase':'finished'}");
}

static void a_cohost_does_all_but_touch_the_host(void **state) {
    party evening = party_gathered(*state, "");
    enter_as(evening.host, evening.code, "");
    assert_refused(evening.ada, "not_host", "{'type':'start_tournament'}");
    say(evening.host, "{'type':'set_cohost','playerId':'%s'}", id_of(evening.ada));
    assert_refused(evening.ada, "not_host", "{'type':'set_cohost','playerId':'%s'}", id_of(evening.bob));
    assert_refused(evening.ada, "not_host", "{'type':'remove_entrant','playerId':'%s'}", id_of(evening.host));
    say(evening.host, "{'type':'set_cohost','playerId':'%s'}", id_of(evening.bob));
    assert_refused(evening.ada, "not_host", "{'type':'remove_entrant','playerId':'%s'}", id_of(evening.bob));
    say(evening.ada, "{'type':'leave'}");
    say(evening.ada, "{'type':'start_tournament','code':'%s'}", evening.code);
    assert_has(hear_until(evening.ada, "tournament"), "",
               "{'role':'cohost','entered':false,'step':'countdown'}");
    say(evening.host, "{'type':'set_cohost','playerId':'%s','cohost':false}", id_of(evening.ada));
    assert_refused(evening.ada, "not_host", "{'type':'end_tournament','code':'%s'}", evening.code);
}

static void a_clubs_tournament_is_for_its_members_and_run_by_its_admins(void **state) {
    visitor *founder = newcomer(*state);
    visitor *member = newcomer(*state);
    say(founder, "{'type':'create_club','name':'Rooks'}");
    const cJSON *club = hear(founder, "club");
    const char *id = text_at(club, "clubId");
    say(founder, "{'type':'create_tournament','format':'rounds','clubId':'%s'}", id);
    const char *code = text_at(hear(founder, "tournament"), "code");
    assert_refused(member, "closed", "{'type':'join_tournament','code':'%s'}", code);
    say(member, "{'type':'join_club','code':'%s'}", text_at(club, "code"));
    assert_refused(member, "not_admin", "{'type':'create_tournament','format':'rounds','clubId':'%s'}", id);
    assert_has(enter_as(member, code, ""), "", "{'clubName':'Rooks','role':null}");
    say(founder, "{'type':'set_member','clubId':'%s','playerId':'%s','role':'admin'}", id, id_of(member));
    assert_has(tournament_seen_by(member, code), "", "{'role':'cohost'}");
    say(founder, "{'type':'set_member','clubId':'%s','playerId':'%s','role':'member'}", id, id_of(member));
    assert_refused(member, "not_host", "{'type':'start_tournament'}");
    say(founder, "{'type':'close_club','clubId':'%s','confirm':true}", id);
    assert_has(enter_as(newcomer(*state), code, ""), "", "{'clubId':null,'clubName':null,'entered':true}");
}

static void who_is_out_of_a_club_runs_none_of_its_tournaments(void **state) {
    visitor *founder = newcomer(*state);
    visitor *admin = newcomer(*state);
    say(founder, "{'type':'create_club','name':'Rooks'}");
    const cJSON *club = hear(founder, "club");
    const char *id = text_at(club, "clubId");
    say(admin, "{'type':'join_club','code':'%s'}", text_at(club, "code"));
    say(founder, "{'type':'set_member','clubId':'%s','playerId':'%s','role':'admin'}", id, id_of(admin));
    say(admin, "{'type':'create_tournament','format':'rounds','clubId':'%s'}", id);
    const char *code = text_at(hear_until(admin, "tournament"), "code");
    enter_as(founder, code, "");
    say(founder, "{'type':'remove_member','clubId':'%s','playerId':'%s'}", id, id_of(admin));
    assert_has(tournament_seen_by(admin, code), "", "{'role':null,'hostId':null}");
    assert_refused(admin, "not_host", "{'type':'remove_entrant','playerId':'%s'}", id_of(founder));
    assert_has(tournament_seen_by(founder, code), "", "{'role':'cohost','total':1}");
}

static void an_unbanned_player_whose_name_was_taken_gets_a_number(void **state) {
    test_world *world = *state;
    party evening = party_gathered(world, "");
    lobby_check_orders(world->lobby);
    world_settle(world);
    run_command(world->db, STORE_BAN, id_of(evening.ada), NULL);
    lobby_check_orders(world->lobby);
    world_settle(world);
    enter_as(evening.bob, evening.code, ",'name':'Ada'");
    run_command(world->db, STORE_UNBAN, id_of(evening.ada), NULL);
    lobby_check_orders(world->lobby);
    world_settle(world);
    assert_has(tournament_seen_by(evening.host, evening.code), "entries.0", "{'name':'Ada 2'}");
}

static void nobody_can_watch_and_do_no_more(void **state) {
    party evening = party_gathered(*state, "");
    visitor *screen = world_connect(*state);
    assert_refused(screen, "hello_first", "{'type':'ping'}");
    assert_refused(screen, "hello_first", "{'type':'join_tournament','code':'%s'}", evening.code);
    const cJSON *seen = tournament_seen_by(screen, evening.code);
    assert_has(seen, "", "{'role':null,'entered':false,'total':3,'present':3}");
    assert_has(seen, "latest.0", "{'name':'Cy'}");
    world_pass(*state, MINUTE_MS);
    say(screen, "{'type':'ping'}");
    hear(screen, "pong");
    assert_refused(screen, "hello_first", "{'type':'start_tournament'}");
}

static void a_crowd_is_told_little_and_seldom(void **state) {
    party evening = party_gathered(*state, "");
    for (int i = 0; i < 70; i++) {
        say(newcomer(*state), "{'type':'join_tournament','code':'%s','name':'Sam'}", evening.code);
    }
    world_pass(*state, NEWS_WITHIN_MS);
    assert_in_range(heard_count(evening.cy, "tournament"), 1, 2);
    const cJSON *told = hear_latest(evening.cy, "tournament");
    assert_has(told, "", "{'total':73,'present':73}");
    assert_int_equal(count_at(told, "entries"), 10);
    assert_int_equal(count_at(told, "latest"), 0);
    told = hear_latest(evening.host, "tournament");
    assert_int_equal(count_at(told, "entries"), 60);
    assert_int_equal(count_at(told, "latest"), 12);
    assert_has(told, "entries.59", "{'rank':1}");
}

static void a_drop_keeps_an_entry_and_leaving_deletes_one_with_no_game(void **state) {
    party evening = party_gathered(*state, "");
    visitor_drop(evening.ada);
    say(evening.bob, "{'type':'leave'}");
    world_pass(*state, 60 * MINUTE_MS);
    assert_has(hear_latest(evening.host, "tournament"), "", "{'total':2,'present':1}");
    visitor *ada = world_rejoin(evening.ada);
    assert_string_equal(text_at(ada->welcome, "tournamentCode"), evening.code);
    assert_has(hear(ada, "tournament"), "", "{'entered':true,'present':2}");
    assert_true(null_at(world_rejoin(evening.bob)->welcome, "tournamentCode"));
}

static void one_plays_in_one_place_at_a_time(void **state) {
    party later = party_gathered(*state, IN_AN_HOUR);
    party first = party_gathered(*state, "");
    party second = party_gathered(*state, "");
    visitor *ada = later.ada;
    say(ada, "{'type':'create_room'}");
    say(ada, "{'type':'leave'}");
    say(ada, "{'type':'queue'}");
    say(ada, "{'type':'leave'}");
    say(ada, "{'type':'create_room'}");
    enter_as(ada, first.code, "");
    assert_int_equal(lobby_census(later.world->lobby).rooms, 0);
    enter_as(ada, second.code, "");
    assert_has(tournament_seen_by(ada, first.code), "", "{'entered':false,'total':3}");
    assert_has(tournament_seen_by(ada, later.code), "", "{'entered':true}");

    party_start_round(&second);
    assert_refused(ada, "busy", "{'type':'join_tournament','code':'%s'}", first.code);
    party_end_round(&second);
    say(ada, "{'type':'create_room'}");
    assert_has(tournament_seen_by(ada, second.code), "", "{'entered':false,'total':4}");
    say(ada, "{'type':'tournaments'}");
    assert_int_equal(count_at(hear_until(ada, "tournaments"), "tournaments"), 2);
}

static void it_starts_at_its_time_or_when_someone_comes(void **state) {
    party evening = party_gathered(*state, IN_AN_HOUR);
    assert_has(tournament_seen_by(evening.host, evening.code), "",
               "{'startsAt':'2026-01-07T13:00:00.000Z','nextInMs':3598000}");
    world_upgrade(*state, 0);
    world_pass(*state, 61 * MINUTE_MS);
    assert_has(tournament_seen_by(world_connect(*state), evening.code), "", "{'phase':'waiting'}");
    visitor *ada = world_rejoin(evening.ada);
    world_pass(*state, 10000 + COUNTDOWN_LENGTH_MS);
    assert_has(hear_until(ada, "started"), "", "{'round':1}");
}

static void abandoned_ones_expire(void **state) {
    party unplayed = party_gathered(*state, "");
    party played = party_gathered(*state, "");
    party_play_round(&played, 1, 0);
    world_upgrade(*state, DAY_MS);
    world_settle(*state);
    visitor *reader = newcomer(*state);
    assert_has(tournament_seen_by(reader, unplayed.code), "", "{'phase':'waiting'}");
    assert_has(tournament_seen_by(reader, played.code), "", "{'phase':'finished'}");
    world_upgrade(*state, 6 * DAY_MS);
    world_pass(*state, 2 * MINUTE_MS);
    assert_int_equal(tournament_registry(played.world->lobby)->count, 0);
    reader = newcomer(*state);
    assert_refused(reader, "no_tournament", "{'type':'join_tournament','code':'%s'}", unplayed.code);
}

static void the_banned_and_the_erased_are_out_of_the_table(void **state) {
    test_world *world = *state;
    party evening = party_gathered(world, "");
    lobby_check_orders(world->lobby);
    party_play_round(&evening, 2, 1);
    say(evening.host, "{'type':'set_cohost','playerId':'%s'}", id_of(evening.cy));
    say(evening.host, "{'type':'erase','confirm':true}");
    assert_has(tournament_seen_by(evening.cy, evening.code), "", "{'role':'host','cohostIds':[]}");
    evening.host = evening.cy;
    say(evening.bob, "{'type':'erase','confirm':true}");
    party_start_round(&evening);
    play_calmly(evening.ada, 1);
    run_command(world->db, STORE_BAN, id_of(evening.ada), NULL);
    lobby_check_orders(world->lobby);
    world_settle(world);
    assert_has(party_end_round(&evening), "", "{'total':1,'present':1}");
    world_upgrade(world, 0);
    lobby_check_orders(world->lobby);
    visitor *cy = world_rejoin(evening.cy);
    assert_has(tournament_seen_by(cy, evening.code), "", "{'total':1,'role':'host'}");
    run_command(world->db, STORE_UNBAN, id_of(evening.ada), NULL);
    lobby_check_orders(world->lobby);
    world_settle(world);
    assert_has(tournament_seen_by(cy, evening.code), "entries.0", "{'name':'Ada','points':3}");
}

static void one_whose_maker_went_meanwhile_is_still_there(void **state) {
    test_world *world = *state;
    visitor *host = newcomer(world);
    world->storage = STORAGE_HANGS;
    say(host, "{'type':'create_tournament','format':'rounds'}");
    store_job *job = world->jobs[--world->job_count];
    assert_int_equal(database_run(world->db, &job, 1), DATABASE_DONE);
    visitor_drop(host);
    job->done(job);
    world->storage = STORAGE_WORKS;
    assert_has(hear(world_rejoin(host), "tournament"), "", "{'role':'host'}");
}

static void hosting_and_guessing_are_limited(void **state) {
    visitor *host = newcomer(*state);
    for (int i = 0; i < 10; i++) {
        say(host, "{'type':'create_tournament','format':'rounds'}");
        hear(host, "tournament");
    }
    assert_refused(host, "rate_limited", "{'type':'create_tournament','format':'rounds'}");
    say(host, "{'type':'end_tournament'}");
    say(host, "{'type':'create_tournament','format':'rounds'}");
    const char *code = text_at(hear_latest(host, "tournament"), "code");
    for (int i = 0; i < 30; i++) {
        assert_has(tournament_seen_by(host, code), "", "{'phase':'waiting'}");
    }
    for (int i = 0; i < 20; i++) {
        assert_refused(host, "no_tournament", "{'type':'join_tournament','code':'333333'}");
    }
    assert_refused(host, "rate_limited", "{'type':'join_tournament','code':'333333'}");
}

static visitor *pupil(test_world *world) {
    visitor *who = world_connect_from(world, "school");
    say(who, "{'type':'hello','protocol':1}");
    hear(who, "welcome");
    return who;
}

static void one_address_cannot_take_all_the_tournaments(void **state) {
    for (int hosts = 0; hosts < 20; hosts++) {
        visitor *host = pupil(*state);
        for (int i = 0; i < 10; i++) {
            say(host, "{'type':'create_tournament','format':'rounds'}");
            hear_until(host, "tournament");
        }
        world_pass(*state, 10 * MINUTE_MS);
    }
    visitor *last = pupil(*state);
    assert_refused(last, "rate_limited", "{'type':'create_tournament','format':'rounds'}");
    party_gathered(*state, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(bad_terms_are_refused),
        world_test(a_name_that_is_there_already_gets_a_number),
        world_test(a_name_follows_its_player_until_a_host_gives_one),
        world_test(entry_can_be_locked_and_an_entrant_removed),
        world_test(terms_change_until_it_is_too_late),
        world_test(a_cohost_does_all_but_touch_the_host),
        world_test(a_clubs_tournament_is_for_its_members_and_run_by_its_admins),
        world_test(who_is_out_of_a_club_runs_none_of_its_tournaments),
        world_test(an_unbanned_player_whose_name_was_taken_gets_a_number),
        world_test(nobody_can_watch_and_do_no_more),
        world_test(a_crowd_is_told_little_and_seldom),
        world_test(a_drop_keeps_an_entry_and_leaving_deletes_one_with_no_game),
        world_test(one_plays_in_one_place_at_a_time),
        world_test(it_starts_at_its_time_or_when_someone_comes),
        world_test(abandoned_ones_expire),
        world_test(the_banned_and_the_erased_are_out_of_the_table),
        world_test(one_whose_maker_went_meanwhile_is_still_there),
        world_test(hosting_and_guessing_are_limited),
        world_test(one_address_cannot_take_all_the_tournaments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
