// Races in a room, from the countdown to the rematch, with players who leave, drop or are taken over.
#include "common/engine/house.h"
#include "common/protocol/commitment.h"
#include "tests/unit/support/racing.h"

#define ONE_MOVE ",'seats':3,'rules':{'moves':1}"

static void everyone_starts_at_once_on_the_same_gems(void **state) {
    rivals pair = rivals_counting_down(*state, "");
    world_pass(*state, COUNTDOWN_LENGTH_MS - 1);
    hear_nothing(pair.ada);
    world_pass(*state, 1);
    const cJSON *hers = hear_until(pair.ada, "started");
    const cJSON *his = hear_until(pair.bob, "started");
    assert_has(hers, "", "{'ranked':false,'rated':false,'resumed':false,'clockMs':0}");
    assert_string_equal(text_at(hers, "roomCode"), pair.code);
    assert_string_equal(text_at(hers, "commitment"), text_at(his, "commitment"));
    assert_true(cJSON_Compare(item_at(hers, "state"), item_at(his, "state"), true));
    assert_string_equal(text_at(entry_of(hers, "racers", pair.bob), "runId"), text_at(his, "runId"));
    assert_has(entry_of(hers, "racers", pair.ada), "", "{'name':'Ada','bot':false,'house':null}");
    assert_int_equal(heard_count(pair.ada, "rival"), 0);
}

static void a_countdown_or_race_makes_its_players_busy_and_its_room_full(void **state) {
    rivals pair = rivals_counting_down(*state, ",'seats':3");
    visitor *cy = world_join(*state, "Cy");
    static const char *const requests[] = {"play", "create_room", "queue", "join_room", "ready"};
    for (int phase = 0; phase < 2; phase++) {
        for (size_t i = 0; i < COUNT_OF(requests); i++) {
            assert_refused(pair.bob, "busy", "{'type':'%s','ready':false,'watch':true,'code':'%s'}",
                           requests[i], pair.code);
        }
        assert_refused(cy, "room_full", "{'type':'join_room','code':'%s'}", pair.code);
        world_pass(*state, COUNTDOWN_LENGTH_MS);
    }
}

static void a_rival_shows_the_move_as_its_maker_saw_it(void **state) {
    rivals pair = rivals_racing(*state, "");
    world_pass(*state, 700);
    const cJSON *moved = play_hint(pair.ada);
    const cJSON *rival = hear(pair.bob, "rival");
    static const char *const fields[] = {"runId", "move", "atMs", "clockMs", "steps", "reset", "state"};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        assert_true(cJSON_Compare(item_at(rival, fields[i]), item_at(moved, fields[i]), true));
    }
    assert_string_equal(text_at(rival, "playerId"), id_of(pair.ada));
    hear_nothing(pair.ada);
    assert_refused(pair.ada, "bad_move", "{'type':'move','move':'a1h8'}");
    hear_nothing(pair.bob);
}

static void the_last_move_gives_moved_over_standings_and_room(void **state) {
    rivals pair = rivals_racing(*state, ONE_MOVE);
    play_hint(pair.ada);
    assert_has(hear(pair.ada, "over"), "",
               "{'reason':'moves','ranked':false,'saved':true,'seed':null,'rank':null}");
    assert_has(hear(pair.bob, "rival"), "state", "{'over':'moves'}");
    play_hint(pair.bob);
    hear(pair.bob, "over");
    const cJSON *standings = hear(pair.bob, "standings");
    assert_has(standings, "", "{'game':'match3','mode':'classic','rated':false,'saved':true,'round':1}");
    assert_has(standings, "places.1", "{'place':1,'reason':'moves','bot':false,'house':null}");
    assert_false(cJSON_HasObjectItem(item_at(standings, "places.0"), "ratingAfter"));
    const cJSON *room = hear(pair.bob, "room");
    assert_has(room, "", "{'phase':'lobby','round':2}");
    assert_has(room, "players.0", "{'ready':false,'wins':0}");
    assert_has(room, "players.1", "{'ready':false,'wins':0}");
    hear(pair.ada, "rival");
    hear(pair.ada, "standings");
}

static void the_seed_matches_its_commitment_and_a_rematch_has_another(void **state) {
    rivals pair = rivals_counting_down(*state, "");
    const char *promised = text_at(rivals_start(&pair), "commitment");
    game_seed seed;
    char commitment[COMMITMENT_SIZE];
    assert_true(seed_parse(text_at(rivals_ada_wins(&pair), "seed"), &seed));
    commitment_of(&seed, commitment);
    assert_string_equal(commitment, promised);
    rivals_ready(&pair);
    assert_string_not_equal(text_at(rivals_start(&pair), "commitment"), promised);
    assert_has(rivals_ada_wins(&pair), "", "{'round':2}");
    const cJSON *room = hear(pair.ada, "room");
    assert_has(room, "players.0", "{'wins':2}");
    assert_has(room, "players.1", "{'wins':0}");
    say(pair.ada, "{'type':'follow'}");
    assert_has(hear(pair.ada, "leaderboard"), "", "{'total':0}");
}

static void a_room_may_be_given_its_seed_and_rules(void **state) {
    rivals pair =
        rivals_counting_down(*state, ",'seed':'000102030405060708090a0b0c0d0e0f','rules':{'colors':5}");
    assert_has(rivals_start(&pair), "rules", "{'colors':5,'moves':30}");
    assert_has(rivals_ada_wins(&pair), "", "{'seed':'000102030405060708090a0b0c0d0e0f'}");
}

static void equal_scores_share_a_place_and_those_who_resigned_come_last(void **state) {
    rivals pair = rivals_seated(*state, ",'seats':4");
    visitor *cy = guest_of(&pair, "Cy");
    visitor *di = guest_of(&pair, "Di");
    say(cy, "{'type':'ready'}");
    say(di, "{'type':'ready'}");
    rivals_ready(&pair);
    rivals_start(&pair);
    visitor *movers[] = {pair.ada, pair.ada, cy, di};
    for (size_t i = 0; i < COUNT_OF(movers); i++) {
        play_hint(movers[i]);
    }
    say(pair.ada, "{'type':'resign'}");
    world_pass(*state, CLASSIC_LENGTH_MS);
    const cJSON *standings = hear_until(pair.ada, "standings");
    assert_has(standings, "places.1", "{'place':1}");
    assert_has(standings, "places.2", "{'place':3,'name':'Bob','score':0}");
    assert_has(standings, "places.3", "{'place':4,'name':'Ada','reason':'resigned'}");
}

static void a_watcher_follows_from_the_start_or_from_where_the_race_is(void **state) {
    rivals pair = rivals_counting_down(*state, "");
    visitor *early = watcher_of(&pair, "Early");
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    hear_until(early, "countdown");
    assert_has(hear_until(early, "watching"), "", "{'mode':'classic','clockMs':0,'rated':false,'delayMs':0}");
    world_pass(*state, 2000);
    play_hint(pair.ada);
    assert_has(hear_until(early, "rival"), "state", "{'ply':1}");
    visitor *late = watcher_of(&pair, "Late");
    assert_has(hear(late, "room"), "", "{'phase':'playing'}");
    const cJSON *watching = hear(late, "watching");
    assert_has(watching, "", "{'clockMs':2000}");
    assert_true(
        cJSON_Compare(item_at(entry_of(watching, "racers", pair.ada), "state"), pair.ada->state, true));
    assert_refused(late, "no_run", "{'type':'resign'}");
    world_pass(*state, CLASSIC_LENGTH_MS);
    assert_int_equal(heard_count(late, "rival"), 2);
    hear_until(late, "standings");
    assert_has(hear(late, "room"), "", "{'phase':'lobby','watchers':2}");
}

static void leaving_a_countdown_of_two_calls_it_off(void **state) {
    rivals pair = rivals_counting_down(*state, "");
    say(pair.ada, "{'type':'leave'}");
    hear(pair.ada, "left");
    assert_has(hear_latest(pair.bob, "room"), "", "{'phase':'lobby','round':1}");
    world_pass(*state, CLASSIC_LENGTH_MS);
    hear_nothing(pair.ada);
    hear_nothing(pair.bob);
}

static void a_takeover_in_the_countdown_hears_what_is_left_of_it(void **state) {
    rivals pair = rivals_counting_down(*state, "");
    world_pass(*state, 1000);
    visitor *again = world_rejoin(pair.bob);
    assert_has(hear(again, "room"), "", "{'phase':'countdown'}");
    assert_has(hear(again, "countdown"), "", "{'inMs':2000}");
    world_pass(*state, 2000);
    hear_until(again, "started");
}

static void a_player_who_drops_in_the_countdown_can_still_race(void **state) {
    rivals pair = rivals_counting_down(*state, "");
    visitor_drop(pair.bob);
    world_pass(*state, COUNTDOWN_LENGTH_MS + 500);
    assert_has(hear(world_rejoin(pair.bob), "started"), "", "{'resumed':true,'clockMs':500}");
}

static void leaving_a_race_resigns_it(void **state) {
    rivals pair = rivals_racing(*state, "");
    play_hint(pair.ada);
    say(pair.ada, "{'type':'leave','id':5}");
    assert_has(hear(pair.ada, "left"), "", "{'id':5,'reason':'asked'}");
    assert_has(hear(pair.ada, "over"), "", "{'reason':'resigned','seed':null}");
    assert_has(hear_latest(pair.bob, "rival"), "state", "{'over':'resigned'}");
    say(pair.ada, "{'type':'play'}");
    play_hint(pair.ada);
    hear_nothing(pair.bob);
    world_pass(*state, CLASSIC_LENGTH_MS);
    assert_has(hear_until(pair.bob, "standings"), "places.1", "{'name':'Ada','place':2}");
    const cJSON *room = hear(pair.bob, "room");
    assert_int_equal(count_at(room, "players"), 1);
    assert_string_equal(text_at(room, "hostId"), id_of(pair.bob));
}

static void everyone_may_leave_a_race(void **state) {
    rivals pair = rivals_racing(*state, "");
    visitor *fan = watcher_of(&pair, "Fan");
    say(pair.ada, "{'type':'leave'}");
    say(pair.bob, "{'type':'leave'}");
    hear_until(pair.bob, "left");
    assert_has(hear(pair.bob, "over"), "", "{'saved':true}");
    assert_has(hear_until(fan, "left"), "", "{'reason':'closed'}");
    hear_error(guest_of(&pair, "Cy"), "no_room");
}

static void assert_resumes_the_race(const rivals *pair, int64_t clock_ms) {
    visitor *back = world_rejoin(pair->bob);
    const cJSON *started = hear(back, "started");
    assert_has(started, "", "{'resumed':true}");
    assert_int_equal(int_at(started, "clockMs"), clock_ms);
    assert_int_equal(count_at(started, "racers"), 2);
    assert_string_equal(text_at(back->welcome, "roomCode"), pair->code);
    assert_has(hear(back, "room"), "players.1", "{'connected':true}");
    assert_has(hear(back, "rival"), "state", "{'ply':1}");
    play_hint(back);
    assert_has(hear_latest(pair->ada, "rival"), "state", "{'ply':1}");
}

static void a_dropped_racer_comes_back_while_the_clock_runs(void **state) {
    rivals pair = rivals_racing(*state, "");
    visitor_drop(pair.bob);
    play_hint(pair.ada);
    world_pass(*state, SEAT_KEPT_MS + 5000);
    assert_resumes_the_race(&pair, SEAT_KEPT_MS + 5000);
}

static void a_takeover_goes_on_with_the_race(void **state) {
    rivals pair = rivals_racing(*state, "");
    play_hint(pair.ada);
    assert_resumes_the_race(&pair, 0);
}

static void racers_who_missed_the_end_hear_it_on_return(void **state) {
    rivals pair = rivals_racing(*state, "");
    visitor_drop(pair.ada);
    visitor_drop(pair.bob);
    world_pass(*state, CLASSIC_LENGTH_MS + SEAT_KEPT_MS + 1000);
    visitor *host = world_rejoin(pair.ada);
    assert_has(hear(host, "over"), "", "{'reason':'time'}");
    hear(host, "standings");
    assert_int_equal(count_at(hear(host, "room"), "players"), 1);
    visitor *guest = world_rejoin(pair.bob);
    hear(guest, "over");
    hear(guest, "standings");
    hear_nothing(guest);
}

static void a_racer_who_finished_early_comes_back_to_watch(void **state) {
    rivals pair = rivals_racing(*state, ONE_MOVE);
    play_hint(pair.bob);
    assert_refused(pair.bob, "busy", "{'type':'ready'}");
    visitor_drop(pair.bob);
    visitor *back = world_rejoin(pair.bob);
    for (int takeovers = 0; takeovers < 2; takeovers++) {
        back = takeovers ? world_rejoin(back) : back;
        assert_has(hear(back, "over"), "", "{'seed':null}");
        hear(back, "room");
        assert_has(entry_of(hear(back, "watching"), "racers", back), "state", "{'over':'moves'}");
    }
    play_hint(pair.ada);
    hear_until(back, "rival");
    hear_until(back, "standings");
}

static void a_racer_who_finished_early_and_left_keeps_the_place(void **state) {
    rivals pair = rivals_racing(*state, ONE_MOVE);
    play_hint(pair.bob);
    say(pair.bob, "{'type':'leave'}");
    visitor_drop(pair.bob);
    world_pass(*state, CLASSIC_LENGTH_MS);
    assert_has(hear_until(pair.ada, "standings"), "places.0", "{'name':'Bob','place':1,'reason':'moves'}");
}

static void a_racer_who_finished_early_may_play_alone(void **state) {
    rivals pair = rivals_racing(*state, ONE_MOVE);
    play_hint(pair.bob);
    say(pair.bob, "{'type':'play'}");
    world_forget(*state);
    play_hint(pair.bob);
    assert_int_equal(heard_count(pair.ada, "rival"), 0);
    play_hint(pair.ada);
    hear_until(pair.bob, "standings");
    say(pair.bob, "{'type':'leave'}");
    assert_has(play_hint(pair.bob), "state", "{'ply':2}");
}

static void standings_come_unsaved_and_again_once_storage_works(void **state) {
    rivals pair = rivals_racing(*state, ONE_MOVE);
    pair.world->storage = STORAGE_HANGS;
    play_hint(pair.ada);
    play_hint(pair.bob);
    world_pass(*state, 5000);
    assert_has(hear_until(pair.bob, "over"), "", "{'saved':false}");
    assert_has(hear_until(pair.bob, "standings"), "", "{'saved':false}");
    assert_has(hear(pair.bob, "room"), "", "{'phase':'lobby'}");
    pair.world->storage = STORAGE_WORKS;
    world_pass(*state, 1000);
    assert_int_equal(heard_count(pair.bob, "over"), 1);
    assert_has(hear_until(pair.bob, "standings"), "", "{'saved':true,'round':1}");
}

static void requests_after_a_leave_wait_for_its_over(void **state) {
    rivals pair = rivals_racing(*state, "");
    pair.world->storage = STORAGE_HANGS;
    say(pair.bob, "{'type':'leave'}");
    say(pair.bob, "{'type':'ping'}");
    world_pass(*state, 5000);
    hear(pair.bob, "left");
    assert_has(hear(pair.bob, "over"), "", "{'saved':false}");
    hear(pair.bob, "pong");
}

static void a_stop_aborts_a_race_and_loses_nothing(void **state) {
    rivals pair = rivals_racing(*state, "");
    lobby_stop(pair.world->lobby);
    world_settle(*state);
    assert_int_equal(pair.world->rescued.length, 0);
    assert_int_equal(rows_of(*state, "runs WHERE reason = 'aborted'"), 2);
}

static visitor *racing_the_house(test_world *world, bot_strength strength) {
    visitor *ada = world_join(world, house_name(strength));
    say(ada, "{'type':'create_room'}");
    say(ada, "{'type':'add_bot','strength':'%s'}", house_name(strength));
    say(ada, "{'type':'ready'}");
    world_pass(world, COUNTDOWN_LENGTH_MS);
    assert_string_equal(text_at(hear_latest(ada, "started"), "racers.1.house"), house_name(strength));
    return ada;
}

static void people_move_on_while_a_house_bot_thinks(void **state) {
    test_world *world = *state;
    visitor *ada = racing_the_house(world, BOT_STRONG);
    world->tasks_hang = true;
    world_pass(world, 5000);
    assert_int_equal(world->task_count, 1);
    play_hint(ada);
    hear_nothing(ada);
    world->tasks_hang = false;
    world_settle(world);
    assert_int_equal(int_at(hear(ada, "rival"), "state.ply"), 1);
}

static void a_thought_that_outlasts_its_race_is_not_played_in_the_next(void **state) {
    test_world *world = *state;
    visitor *ada = racing_the_house(world, BOT_STRONG);
    world->tasks_hang = true;
    world_pass(world, CLASSIC_LENGTH_MS);
    hear_until(ada, "standings");
    say(ada, "{'type':'ready'}");
    world_pass(world, COUNTDOWN_LENGTH_MS);
    hear_latest(ada, "started");
    assert_int_equal(world->task_count, 1);
    world->tasks_hang = false;
    world_settle(world);
    hear_nothing(ada);
}

static void house_bots_move_at_a_human_pace(void **state) {
    for (bot_strength strength = 0; strength < BOT_STRENGTH_COUNT; strength++) {
        visitor *ada = racing_the_house(*state, strength);
        world_pass(*state, CLASSIC_LENGTH_MS);
        int64_t ready_ms = 0;
        const cJSON *rival = hear(ada, "rival");
        for (; null_at(rival, "state.over"); rival = hear_until(ada, "rival")) {
            assert_in_range(int_at(rival, "atMs") - ready_ms, house_think_ms(strength, 0), 2600);
            ready_ms = int_at(rival, "state.readyMs");
        }
        assert_true(int_at(rival, "state.ply") > 3);
        const cJSON *standings = hear_until(ada, "standings");
        assert_has(standings, "", "{'rated':false,'saved':true}");
        assert_string_equal(text_at(standings, "places.0.house"), house_name(strength));
        assert_has(hear(ada, "room"), "players.1", "{'ready':true,'wins':1,'bot':true}");
    }
}

static void house_bots_stop_when_every_person_has_resigned(void **state) {
    visitor *ada = racing_the_house(*state, BOT_MEDIUM);
    world_pass(*state, 5000);
    say(ada, "{'type':'resign'}");
    assert_has(hear_until(ada, "standings"), "places.0", "{'house':'medium','place':1}");
    say(ada, "{'type':'ready'}");
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    hear_latest(ada, "started");
    say(ada, "{'type':'leave'}");
    hear_latest(ada, "left");
    world_pass(*state, CLASSIC_LENGTH_MS);
    hear_nothing(ada);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(everyone_starts_at_once_on_the_same_gems),
        world_test(a_countdown_or_race_makes_its_players_busy_and_its_room_full),
        world_test(a_rival_shows_the_move_as_its_maker_saw_it),
        world_test(the_last_move_gives_moved_over_standings_and_room),
        world_test(the_seed_matches_its_commitment_and_a_rematch_has_another),
        world_test(a_room_may_be_given_its_seed_and_rules),
        world_test(equal_scores_share_a_place_and_those_who_resigned_come_last),
        world_test(a_watcher_follows_from_the_start_or_from_where_the_race_is),
        world_test(leaving_a_countdown_of_two_calls_it_off),
        world_test(a_takeover_in_the_countdown_hears_what_is_left_of_it),
        world_test(a_player_who_drops_in_the_countdown_can_still_race),
        world_test(leaving_a_race_resigns_it),
        world_test(everyone_may_leave_a_race),
        world_test(a_dropped_racer_comes_back_while_the_clock_runs),
        world_test(a_takeover_goes_on_with_the_race),
        world_test(racers_who_missed_the_end_hear_it_on_return),
        world_test(a_racer_who_finished_early_comes_back_to_watch),
        world_test(a_racer_who_finished_early_and_left_keeps_the_place),
        world_test(a_racer_who_finished_early_may_play_alone),
        world_test(standings_come_unsaved_and_again_once_storage_works),
        world_test(requests_after_a_leave_wait_for_its_over),
        world_test(a_stop_aborts_a_race_and_loses_nothing),
        world_test(people_move_on_while_a_house_bot_thinks),
        world_test(a_thought_that_outlasts_its_race_is_not_played_in_the_next),
        world_test(house_bots_move_at_a_human_pace),
        world_test(house_bots_stop_when_every_person_has_resigned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
