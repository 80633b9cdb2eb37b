// Arenas in the lobby: games, warm-ups, the end, storage that fails, restarts, watchers and the hourly one.
#include "server/lobby/session/context.h"
#include "tests/unit/support/any_game.h"
#include "tests/unit/support/racing.h"

enum {
    ENTRANTS_MAX = 5,
    MINUTE_MS = 60000,
    SWEEP_MS = 1000,
    BREATHER_MS = 4000,
};

typedef struct test_arena {
    test_world *world;
    visitor *host;
    const char *code;
    visitor *in[ENTRANTS_MAX];
} test_arena;

static visitor *enter(visitor *who, const char *code) {
    say(who, "{'type':'join_tournament','code':'%s'}", code);
    hear_until(who, "tournament");
    return who;
}

// Of 3 minutes, just begun. Those who could be paired are counting down.
static test_arena arena_of(test_world *world, size_t count, const char *fields) {
    test_arena arena = {.world = world, .host = newcomer(world)};
    say(arena.host, "{'type':'create_tournament','format':'arena','minutes':3,%s}", fields);
    arena.code = text_at(hear(arena.host, "tournament"), "code");
    for (size_t i = 0; i < count; i++) {
        arena.in[i] = enter(newcomer(world), arena.code);
    }
    world_forget(world);
    say(arena.host, "{'type':'start_tournament'}");
    return arena;
}

static test_arena battles_of(test_world *world, size_t count) {
    test_arena arena = arena_of(world, count, "'mode':'battle'");
    world_pass(world, COUNTDOWN_LENGTH_MS);
    return arena;
}

// As a watcher finds it.
static const cJSON *look_at(test_world *world, const char *code) {
    visitor *who = world_connect(world);
    say(who, "{'type':'join_tournament','code':'%s','watch':true}", code);
    const cJSON *told = hear(who, "tournament");
    visitor_drop(who);
    return told;
}

static const cJSON *row_of(const test_arena *arena, const visitor *who) {
    return entry_of(look_at(arena->world, arena->code), "entries", who);
}

static const cJSON *beat(visitor *winner, visitor *loser) {
    play_hint(loser);
    say(loser, "{'type':'resign'}");
    return hear_until(winner, "standings");
}

// Gives the `started` of their next game.
static const cJSON *next_game(visitor *who) {
    world_forget(who->world);
    for (int i = 0; i < 60 && heard_count(who, "started") == 0; i++) {
        world_pass(who->world, SWEEP_MS / 2);
    }
    return hear_until(who, "started");
}

static void a_game_is_a_veiled_room_of_two_that_ends_with_points(void **state) {
    test_arena arena = battles_of(*state, 2);
    const cJSON *room = hear_until(arena.in[0], "room");
    assert_has(room, "", "{'hostId':null,'rated':false,'paired':false,'phase':'countdown'}");
    assert_string_equal(text_at(room, "tournamentCode"), arena.code);
    const cJSON *started = hear_until(arena.in[0], "started");
    assert_has(started, "", "{'warmUp':false,'rated':false,'mode':'battle'}");
    assert_string_equal(text_at(started, "tournamentCode"), arena.code);
    assert_has(row_of(&arena, arena.in[0]), "", "{'playing':true}");
    play_hint(arena.in[1]);
    assert_false(cJSON_HasObjectItem(item_at(hear_until(arena.in[0], "rival"), "state"), "board"));
    say(arena.in[1], "{'type':'resign'}");
    const cJSON *standings = hear_until(arena.in[0], "standings");
    assert_has(entry_of(standings, "places", arena.in[0]), "", "{'place':1,'points':2}");
    assert_has(entry_of(standings, "places", arena.in[1]), "", "{'place':2,'points':0}");
    assert_has(row_of(&arena, arena.in[0]), "", "{'rank':1,'points':2,'games':1,'wins':1,'playing':false}");
    assert_refused(arena.in[0], "busy", "{'type':'ready'}");
    world_pass(*state, BREATHER_MS);
    assert_has(hear_until(arena.in[0], "left"), "", "{'reason':'finished'}");
}

static void two_alone_meet_again_and_a_streak_doubles(void **state) {
    test_arena arena = battles_of(*state, 2);
    static const int points[] = {2, 2, 4, 4};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        assert_int_equal(int_at(beat(arena.in[0], arena.in[1]), "places.0.points"), points[i]);
        next_game(arena.in[0]);
    }
    assert_has(row_of(&arena, arena.in[0]), "", "{'points':12,'streak':4}");
    beat(arena.in[1], arena.in[0]);
    assert_has(row_of(&arena, arena.in[0]), "", "{'points':12,'streak':0,'games':5,'wins':4}");
}

static void winners_meet_winners_and_nobody_their_last_rival(void **state) {
    test_arena arena = battles_of(*state, 4);
    beat(arena.in[0], arena.in[1]);
    world_pass(*state, BREATHER_MS + SWEEP_MS);
    assert_int_equal(heard_count(arena.in[0], "countdown"), 0);
    beat(arena.in[3], arena.in[2]);
    entry_of(next_game(arena.in[0]), "racers", arena.in[3]);
}

static void an_odd_entrant_warms_up_for_nothing_until_a_rival_is_free(void **state) {
    test_arena arena = battles_of(*state, 3);
    const cJSON *started = next_game(arena.in[2]);
    assert_has(started, "", "{'warmUp':true}");
    assert_has(started, "racers.1", "{'house':'simple'}");
    play_hint(arena.in[2]);
    visitor *late = enter(newcomer(*state), arena.code);
    world_pass(*state, SWEEP_MS);
    assert_has(hear_until(arena.in[2], "standings"), "places.0", "{'points':0}");
    assert_has(hear_until(arena.in[2], "left"), "", "{'reason':'finished'}");
    entry_of(hear_until(arena.in[2], "room"), "players", late);
    assert_has(row_of(&arena, arena.in[2]), "", "{'points':0,'games':0,'playing':true}");
}

static void a_warm_up_that_is_ignored_is_the_last(void **state) {
    test_arena arena = battles_of(*state, 1);
    next_game(arena.in[0]);
    play_hint(arena.in[0]);
    say(arena.in[0], "{'type':'resign'}");
    next_game(arena.in[0]);
    say(arena.in[0], "{'type':'resign'}");
    world_pass(*state, MINUTE_MS);
    assert_int_equal(heard_count(arena.in[0], "started"), 0);
    enter(newcomer(*state), arena.code);
    assert_has(next_game(arena.in[0]), "", "{'warmUp':false}");
}

static void who_makes_no_move_twice_gives_no_points_and_is_withdrawn(void **state) {
    test_arena arena = arena_of(*state, 2, "'mode':'classic'");
    for (int i = 0; i < 2; i++) {
        next_game(arena.in[0]);
        play_hint(arena.in[0]);
        world_pass(*state, CLASSIC_LENGTH_MS);
        assert_has(hear_until(arena.in[0], "standings"), "places.0", "{'points':0}");
    }
    world_pass(*state, BREATHER_MS + 2 * SWEEP_MS);
    assert_has(hear_latest(arena.in[1], "tournament"), "", "{'entered':false}");
    assert_has(hear_latest(arena.in[0], "tournament"), "", "{'entered':true}");
}

static void a_hurried_person_forfeits(void **state) {
    test_arena arena = arena_of(*state, 2, "'mode':'classic'");
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    while (null_at(arena.in[0]->state, "over")) {
        play_hint(arena.in[0]);
    }
    const cJSON *standings = beat(arena.in[0], arena.in[1]);
    assert_has(entry_of(standings, "places", arena.in[0]), "", "{'place':2,'forfeit':true,'points':0}");
    assert_has(row_of(&arena, arena.in[0]), "last", "{'forfeit':true}");
    assert_has(row_of(&arena, arena.in[1]), "", "{'points':2}");
}

static void leaving_loses_the_game_and_in_a_countdown_frees_the_rival(void **state) {
    test_arena arena = arena_of(*state, 2, "'mode':'battle'");
    say(arena.in[1], "{'type':'leave'}");
    assert_has(hear_until(arena.in[0], "left"), "", "{'reason':'finished'}");
    assert_has(row_of(&arena, arena.in[0]), "", "{'games':0,'playing':false}");
    next_game(enter(arena.in[1], arena.code));
    play_hint(arena.in[1]);
    say(arena.in[1], "{'type':'leave'}");
    assert_has(row_of(&arena, arena.in[0]), "", "{'points':2}");
    assert_has(row_of(&arena, arena.in[1]), "", "{'points':0,'games':1}");
}

static void a_games_room_is_closed_to_strangers_and_its_seed_is_secret(void **state) {
    test_arena arena = arena_of(*state, 2, "'mode':'classic'");
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    const char *room = text_at(hear_until(arena.in[0], "room"), "code");
    visitor *stranger = newcomer(*state);
    assert_refused(stranger, "no_room", "{'type':'join_room','code':'%s','watch':true}", room);
    say(stranger, "{'type':'activity'}");
    assert_has(hear(stranger, "activity"), "", "{'duel':null,'arena':null}");
    say(arena.in[0], "{'type':'resign'}");
    assert_has(hear_until(arena.in[0], "over"), "", "{'seed':null}");
}

static void a_game_shows_the_names_of_the_tournament(void **state) {
    test_arena arena = battles_of(*state, 1);
    visitor *sam = newcomer(*state);
    say(sam, "{'type':'join_tournament','code':'%s','name':'Sam'}", arena.code);
    assert_has(entry_of(next_game(sam), "racers", sam), "", "{'name':'Sam'}");
    say(arena.host, "{'type':'rename_entrant','playerId':'%s','name':'Samuel'}", id_of(sam));
    assert_has(entry_of(hear_latest(sam, "room"), "players", sam), "", "{'name':'Samuel'}");
    assert_has(entry_of(beat(sam, arena.in[0]), "places", sam), "", "{'name':'Samuel'}");
}

static void one_who_is_removed_loses_the_game_and_leaves_the_table(void **state) {
    test_arena arena = battles_of(*state, 2);
    play_hint(arena.in[1]);
    say(arena.host, "{'type':'remove_entrant','playerId':'%s'}", id_of(arena.in[1]));
    assert_has(hear_until(arena.in[1], "left"), "", "{'reason':'removed'}");
    assert_has(hear_until(arena.in[0], "standings"), "places.0", "{'points':2}");
    assert_has(look_at(*state, arena.code), "", "{'total':1}");
}

static void one_who_is_erased_before_the_result_is_not_named_in_it(void **state) {
    test_arena arena = arena_of(*state, 2, "'mode':'classic'");
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    play_hint(arena.in[1]);
    say(arena.in[1], "{'type':'resign'}");
    say(arena.in[1], "{'type':'erase','confirm':true}");
    world_pass(*state, CLASSIC_LENGTH_MS);
    const cJSON *standings = hear_until(arena.in[0], "standings");
    assert_has(standings, "places.0", "{'points':2}");
    assert_has(standings, "places.1", "{'name':'Erased player'}");
    assert_has(look_at(*state, arena.code), "", "{'total':1}");
}

static void joining_a_room_or_the_queue_withdraws_and_keeps_the_points(void **state) {
    test_arena arena = battles_of(*state, 2);
    beat(arena.in[0], arena.in[1]);
    say(arena.in[0], "{'type':'create_room'}");
    say(arena.in[1], "{'type':'queue'}");
    world_pass(*state, BREATHER_MS);
    assert_has(hear_latest(arena.in[0], "tournament"), "", "{'entered':false,'present':0}");
    assert_has(row_of(&arena, arena.in[0]), "", "{'points':2}");
    assert_int_equal(lobby_census(arena.world->lobby).rooms, 1);
}

static void every_game_can_be_played_and_warmed_up_with(void **state) {
    static const char *const kinds[] = {"'mode':'blitz'", "'game':'blocks'", "'game':'sudoku'",
                                        "'game':'gears'"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        test_arena arena = arena_of(*state, 3, kinds[i]);
        assert_has(next_game(arena.in[2]), "", "{'warmUp':true}");
        play_suggested(arena.in[1]);
        say(arena.in[1], "{'type':'resign'}");
        say(arena.host, "{'type':'end_tournament'}");
        assert_has(row_of(&arena, arena.in[0]), "", "{'points':2}");
    }
}

static void at_the_end_games_count_as_they_stand(void **state) {
    test_arena arena = arena_of(*state, 0, "'mode':'battle'");
    world_pass(*state, 3 * MINUTE_MS - 30000);
    visitor *ada = enter(newcomer(*state), arena.code);
    visitor *bob = enter(newcomer(*state), arena.code);
    next_game(ada);
    play_hint(bob);
    while (int_at(ada->state, "score") <= int_at(bob->state, "score")) {
        play_hint(ada);
        world_pass(*state, 3000);
    }
    world_pass(*state, 11000);
    visitor *late = enter(newcomer(*state), arena.code);
    enter(newcomer(*state), arena.code);
    world_pass(*state, 30000);
    assert_int_equal(heard_count(late, "room"), 0);
    const cJSON *told = look_at(*state, arena.code);
    assert_has(told, "", "{'phase':'finished'}");
    assert_has(entry_of(told, "entries", ada), "", "{'rank':1,'points':2}");
    assert_int_equal(lobby_census(arena.world->lobby).rooms, 0);
}

static void a_host_ends_it_in_a_countdown_a_game_and_a_warm_up_alike(void **state) {
    test_arena arena = battles_of(*state, 3);
    next_game(arena.in[2]);
    beat(arena.in[0], arena.in[1]);
    enter(newcomer(*state), arena.code);
    enter(newcomer(*state), arena.code);
    world_pass(*state, SWEEP_MS);
    say(arena.host, "{'type':'end_tournament'}");
    assert_has(hear_latest(arena.host, "tournament"), "", "{'phase':'finished'}");
    world_pass(*state, BREATHER_MS);
    assert_int_equal(lobby_census(arena.world->lobby).rooms, 0);
    assert_int_equal(lobby_census(arena.world->lobby).runs, 0);
}

static void points_wait_for_storage_and_count_once(void **state) {
    test_arena arena = battles_of(*state, 2);
    arena.world->storage = STORAGE_FAILS;
    assert_has(beat(arena.in[0], arena.in[1]), "", "{'saved':false}");
    world_pass(*state, 20000);
    assert_int_equal(heard_count(arena.in[0], "countdown"), 0);
    assert_has(row_of(&arena, arena.in[0]), "", "{'points':0}");
    arena.world->storage = STORAGE_WORKS;
    next_game(arena.in[0]);
    assert_has(row_of(&arena, arena.in[0]), "", "{'points':2,'games':1}");
    world_upgrade(*state, 1000);
    assert_has(row_of(&arena, arena.in[0]), "", "{'points':2,'games':1,'streak':1}");
    assert_int_equal(rows_of(*state, "races"), 1);
}

static void a_stop_rescues_the_points_that_storage_would_not_take(void **state) {
    test_arena arena = battles_of(*state, 2);
    arena.world->storage = STORAGE_FAILS;
    beat(arena.in[0], arena.in[1]);
    world_upgrade(*state, 1000);
    assert_has(row_of(&arena, arena.in[0]), "", "{'points':2,'games':1,'playing':false}");
    assert_int_equal(rows_of(*state, "races"), 1);
}

static void an_end_that_waits_for_storage_outlasts_a_stop(void **state) {
    test_arena arena = battles_of(*state, 2);
    arena.world->storage = STORAGE_FAILS;
    beat(arena.in[0], arena.in[1]);
    say(arena.host, "{'type':'end_tournament'}");
    world_upgrade(*state, 1000);
    assert_has(look_at(*state, arena.code), "", "{'phase':'finished'}");
    assert_has(row_of(&arena, arena.in[0]), "", "{'points':2,'games':1}");
}

static void a_game_goes_on_after_a_restart_and_a_countdown_begins_again(void **state) {
    test_arena arena = battles_of(*state, 2);
    visitor *third = enter(newcomer(*state), arena.code);
    visitor *fourth = enter(newcomer(*state), arena.code);
    world_pass(*state, SWEEP_MS);
    world_upgrade(*state, 1000);
    visitor *ada = world_rejoin(arena.in[0]);
    visitor *bob = world_rejoin(arena.in[1]);
    assert_has(hear_until(ada, "started"), "", "{'resumed':true,'warmUp':false}");
    assert_false(cJSON_HasObjectItem(item_at(hear_until(ada, "rival"), "state"), "board"));
    third = world_rejoin(third);
    entry_of(next_game(world_rejoin(fourth)), "racers", third);
    assert_has(beat(ada, bob), "places.0", "{'points':2}");
    assert_has(row_of(&arena, ada), "", "{'points':2,'playing':false}");
}

static void an_arena_that_ran_out_during_a_stop_counts_its_games(void **state) {
    test_arena arena = battles_of(*state, 2);
    play_hint(arena.in[0]);
    world_upgrade(*state, 10 * MINUTE_MS);
    world_pass(*state, SWEEP_MS);
    const cJSON *told = look_at(*state, arena.code);
    assert_has(told, "", "{'phase':'finished'}");
    assert_has(entry_of(told, "entries", arena.in[0]), "", "{'games':1}");
}

static void an_aborted_game_counts_for_nothing(void **state) {
    test_arena arena = battles_of(*state, 2);
    play_hint(arena.in[0]);
    play_hint(arena.in[1]);
    world_restart(*state);
    world_resume(*state);
    assert_has(row_of(&arena, arena.in[0]), "", "{'games':0,'playing':false}");
}

static void watchers_see_the_highest_pair_ten_seconds_behind(void **state) {
    test_arena arena = battles_of(*state, 4);
    const cJSON *watching = hear_until(arena.host, "watching");
    assert_has(watching, "", "{'delayMs':10000}");
    entry_of(watching, "racers", arena.in[0]);
    play_hint(arena.in[0]);
    play_hint(arena.in[2]);
    world_pass(*state, WATCHERS_BEHIND_MS - 1);
    assert_int_equal(heard_count(arena.host, "rival"), 0);
    world_pass(*state, 1);
    assert_false(null_at(hear_until(arena.host, "rival"), "state.board"));
    while (heard_count(arena.host, "rival") > 0) {
        assert_string_not_equal(text_at(hear_until(arena.host, "rival"), "playerId"), id_of(arena.in[2]));
    }
    assert_int_equal(heard_count(arena.in[3], "watching"), 0);
    say(arena.in[1], "{'type':'resign'}");
    world_pass(*state, BREATHER_MS + SWEEP_MS);
    entry_of(hear_latest(arena.host, "watching"), "racers", arena.in[2]);
    visitor *screen = world_connect(*state);
    say(screen, "{'type':'join_tournament','code':'%s','watch':true}", arena.code);
    entry_of(hear_until(screen, "watching"), "racers", arena.in[2]);
}

static const cJSON *announced(test_world *world) {
    world->lobby->options.hourly_arena_minutes = 30;
    visitor *who = newcomer(world);
    say(who, "{'type':'activity'}");
    return item_at(hear(who, "activity"), "arena");
}

static void the_hourly_arena_is_the_one_under_way_or_else_the_next(void **state) {
    world_pass(*state, 10 * MINUTE_MS);
    const cJSON *now = announced(*state);
    assert_has(now, "", "{'public':true,'mode':'battle','phase':'playing','total':0}");
    assert_memory_equal(text_at(now, "startsAt"), "2026-01-07T12:00:00", 19);
    assert_memory_equal(text_at(now, "endsAt"), "2026-01-07T12:30:00", 19);
    world_pass(*state, 20 * MINUTE_MS);
    const cJSON *next = announced(*state);
    assert_has(next, "", "{'phase':'waiting'}");
    assert_memory_equal(text_at(next, "startsAt"), "2026-01-07T13:00:00", 19);
    assert_int_equal(rows_of(*state, "tournaments"), 0);
    enter(newcomer(*state), text_at(next, "code"));
    world_upgrade(*state, 1000);
    assert_string_equal(text_at(announced(*state), "code"), text_at(next, "code"));
    world_pass(*state, 30 * MINUTE_MS);
    assert_has(announced(*state), "", "{'phase':'playing','total':1}");
    assert_int_equal(rows_of(*state, "tournaments"), 1);
}

static void in_the_hourly_arena_bots_meet_only_bots_and_stand_last(void **state) {
    const char *code = text_at(announced(*state), "code");
    visitor *tin = enter(world_join_bot(*state, "Tin"), code);
    visitor *ada = enter(newcomer(*state), code);
    world_pass(*state, 2 * SWEEP_MS);
    assert_int_equal(heard_count(ada, "room"), 0);
    visitor *zinc = enter(world_join_bot(*state, "Zinc"), code);
    entry_of(next_game(tin), "racers", zinc);
    beat(tin, zinc);
    assert_has(look_at(*state, code), "entries.1", "{'name':'Tin','points':2}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_game_is_a_veiled_room_of_two_that_ends_with_points),
        world_test(two_alone_meet_again_and_a_streak_doubles),
        world_test(winners_meet_winners_and_nobody_their_last_rival),
        world_test(an_odd_entrant_warms_up_for_nothing_until_a_rival_is_free),
        world_test(a_warm_up_that_is_ignored_is_the_last),
        world_test(who_makes_no_move_twice_gives_no_points_and_is_withdrawn),
        world_test(a_hurried_person_forfeits),
        world_test(leaving_loses_the_game_and_in_a_countdown_frees_the_rival),
        world_test(a_games_room_is_closed_to_strangers_and_its_seed_is_secret),
        world_test(a_game_shows_the_names_of_the_tournament),
        world_test(one_who_is_removed_loses_the_game_and_leaves_the_table),
        world_test(one_who_is_erased_before_the_result_is_not_named_in_it),
        world_test(joining_a_room_or_the_queue_withdraws_and_keeps_the_points),
        world_test(every_game_can_be_played_and_warmed_up_with),
        world_test(at_the_end_games_count_as_they_stand),
        world_test(a_host_ends_it_in_a_countdown_a_game_and_a_warm_up_alike),
        world_test(points_wait_for_storage_and_count_once),
        world_test(a_stop_rescues_the_points_that_storage_would_not_take),
        world_test(an_end_that_waits_for_storage_outlasts_a_stop),
        world_test(a_game_goes_on_after_a_restart_and_a_countdown_begins_again),
        world_test(an_arena_that_ran_out_during_a_stop_counts_its_games),
        world_test(an_aborted_game_counts_for_nothing),
        world_test(watchers_see_the_highest_pair_ten_seconds_behind),
        world_test(the_hourly_arena_is_the_one_under_way_or_else_the_next),
        world_test(in_the_hourly_arena_bots_meet_only_bots_and_stand_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
