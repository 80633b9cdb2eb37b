// The desktop client's records: a replay's transport, a plot's geometry, a board's rows, and their words.
#include <string.h>

#include "client/sdl/play/words.h"
#include "client/sdl/records/parts.h"
#include "client/sdl/records/plot.h"
#include "client/sdl/records/rows.h"
#include "client/sdl/records/tape.h"
#include "tests/unit/support/test.h"

static const char PLAYBACK[] =
    "{\"start\":{\"score\":0},\"endMs\":3000,\"turns\":[{\"atMs\":100,\"state\":{\"score\":50}},"
    "{\"atMs\":1000,\"state\":{\"score\":70}},{\"atMs\":1000,\"state\":{\"score\":90}}]}";

typedef struct loaded_tape {
    cJSON *playback;
    replay_tape tape;
} loaded_tape;

static loaded_tape loaded;

static int load(void **state) {
    loaded.playback = cJSON_Parse(PLAYBACK);
    *state = &loaded.tape;
    return !tape_open(&loaded.tape, loaded.playback, NULL);
}

static int unload(void **state) {
    tape_close(*state);
    cJSON_Delete(loaded.playback);
    return 0;
}

static void assert_at(const replay_tape *tape, int clock_ms, int score) {
    assert_int_equal((int)tape->clock_ms, clock_ms);
    assert_int_equal(message_long(tape_state(tape, 0), "score"), score);
}

static void a_tape_ends_on_what_time_did_after_the_last_move(void **state) {
    (void)state;
    cJSON *playback = cJSON_Parse("{\"start\":{\"score\":0},\"endMs\":900,\"end\":{\"score\":5}}");
    replay_tape tape;
    assert_true(tape_open(&tape, playback, NULL));
    tape_seek(&tape, 899);
    assert_at(&tape, 899, 0);
    tape_seek(&tape, 900);
    assert_at(&tape, 900, 5);
    tape_close(&tape);
    cJSON_Delete(playback);
}

static void a_tape_seeks_both_ways_and_stays_within_the_run(void **state) {
    static const int PLACES[][3] = {{99, 99, 0},    {100, 100, 50},   {9000, 3000, 90},
                                    {999, 999, 50}, {1000, 1000, 90}, {-5, 0, 0}};
    for (size_t i = 0; i < sizeof PLACES / sizeof *PLACES; i++) {
        tape_seek(*state, PLACES[i][0]);
        assert_at(*state, PLACES[i][1], PLACES[i][2]);
    }
}

static void a_step_pauses_and_parts_turns_made_at_one_moment(void **state) {
    replay_tape *tape = *state;
    tape_set_playing(tape, true);
    tape_step_to(tape, 2);
    tape_advance(tape, 100);
    assert_at(tape, 1000, 70);
    tape_step_to(tape, 3);
    assert_false(tape_has_ended(tape));
    tape_step_to(tape, 4);
    assert_true(tape_has_ended(tape));
    tape_step_to(tape, -1);
    assert_at(tape, 0, 0);
}

static void a_tape_plays_at_its_speed_stops_at_the_end_and_starts_again(void **state) {
    replay_tape *tape = *state;
    tape_set_playing(tape, true);
    tape_advance(tape, 60000);
    assert_at(tape, TAPE_FRAME_MAX_MS, 50);
    tape_change_speed(tape, -9);
    tape_advance(tape, 1);
    tape_advance(tape, 1);
    assert_at(tape, TAPE_FRAME_MAX_MS + 1, 50);
    tape_change_speed(tape, 9);
    tape_advance(tape, 200);
    assert_at(tape, TAPE_FRAME_MAX_MS + 801, 90);
    tape_advance(tape, 250);
    tape_advance(tape, 250);
    assert_false(tape->playing);
    tape_set_playing(tape, true);
    assert_at(tape, 0, 0);
}

static void a_battles_tape_steps_through_both_sides_moves_with_what_each_sent(void **state) {
    (void)state;
    cJSON *left =
        cJSON_Parse("{\"start\":{},\"endMs\":900,\"turns\":[{\"atMs\":100,\"move\":\"+1:150\","
                    "\"state\":{\"score\":1}},{\"atMs\":400,\"move\":\"a1a2\",\"state\":{\"score\":2}}]}");
    cJSON *right =
        cJSON_Parse("{\"start\":{},\"turns\":[{\"atMs\":100,\"move\":\"b1b2\",\"state\":{\"score\":3}},"
                    "{\"atMs\":450,\"move\":\"+0:50\",\"state\":{\"score\":4}}]}");
    // Moves stepped to, the clock, and each side's score.
    static const int PLACES[][4] = {{1, 100, 1, 3}, {2, 400, 2, 3}, {3, 900, 2, 4}, {0, 0, 0, 0}};
    replay_tape tape;
    assert_true(tape_open(&tape, left, right));
    assert_int_equal(tape_moves_among(&tape, tape.count), 2);
    assert_int_equal(tape.turns[0].side, 1);
    for (size_t i = 0; i < sizeof PLACES / sizeof *PLACES; i++) {
        tape_step_to(&tape, PLACES[i][0]);
        assert_at(&tape, PLACES[i][1], PLACES[i][2]);
        assert_int_equal(message_long(tape_state(&tape, 1), "score"), PLACES[i][3]);
    }
    tape_close(&tape);
    cJSON_Delete(left);
    cJSON_Delete(right);
}

static void a_tape_of_nonsense_is_refused_or_comes_to_an_end(void **state) {
    (void)state;
    replay_tape tape;
    assert_false(tape_open(&tape, NULL, NULL));
    cJSON *playback =
        cJSON_Parse("{\"start\":{},\"endMs\":\"late\",\"turns\":[{\"atMs\":900},7,{\"atMs\":-4}]}");
    assert_true(tape_open(&tape, playback, NULL));
    tape_set_playing(&tape, true);
    tape_advance(&tape, 1);
    assert_true(tape_has_ended(&tape));
    tape_close(&tape);
    cJSON_Delete(playback);
}

static history_plot plot_of(double first, double step, int count) {
    cJSON *history = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        cJSON *point = cJSON_CreateObject();
        cJSON_AddNumberToObject(point, "rating", first + step * i);
        cJSON_AddItemToArray(history, point);
    }
    history_plot plot;
    plot_read_ratings(&plot, history);
    cJSON_Delete(history);
    return plot;
}

static void a_plot_has_round_ticks_and_even_spacing(void **state) {
    (void)state;
    history_plot plot = plot_of(1500, 81, 3);
    assert_int_equal(plot.axis.lowest_tick, 1400);
    assert_int_equal(plot.axis.tick_step, 100);
    assert_int_equal(plot.axis.gaps, 3);
    assert_float_equal(plot_down(plot.axis, 1625), 0.25, 1e-6);
    assert_float_equal(plot_across(&plot, 2), 1, 1e-6);
    assert_int_equal(plot_nearest(&plot, 0.3F), 1);
    assert_int_equal(plot_nearest(&plot, 7), 2);
    plot = plot_of(1500, 0, 1);
    assert_float_equal(plot_across(&plot, 0), 0.5, 1e-6);
    assert_float_equal(plot_down(plot.axis, 1500), 0.5, 1e-6);
    assert_int_equal(plot_of(1000, 1, PLOT_POINTS_MAX + 50).values[0], 1050);
}

static void every_point_lies_inside_its_plot(void **state) {
    (void)state;
    static const double STEPS[] = {0, 1, -3, 17, -140, 900, 1e14, -1e14};
    for (size_t i = 0; i < sizeof STEPS / sizeof *STEPS; i++) {
        history_plot plot = plot_of(1500, STEPS[i], 12);
        assert_in_range(plot.axis.gaps, 1, PLOT_GAPS_MAX);
        for (int point = 0; point < plot.count; point++) {
            float down = plot_down(plot.axis, plot.values[point]);
            assert_true(down > 0 && down < 1);
        }
    }
}

// Of a board of 50, whose players are named by their places from 0.
static cJSON *page_of(int offset, int count) {
    cJSON *page = cJSON_Parse(phrase_of("{\"total\":50,\"offset\":%d}", offset).text);
    cJSON *entries = cJSON_AddArrayToObject(page, "entries");
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(entries, cJSON_Parse(phrase_of("{\"playerId\":\"%d\"}", offset + i).text));
    }
    return page;
}

static void a_row_is_found_in_the_page_that_holds_it(void **state) {
    (void)state;
    cJSON *page = page_of(30, 5);
    assert_string_equal(message_text(rows_at(page, 34), "playerId"), "34");
    assert_null(rows_at(page, 29));
    assert_null(rows_at(page, 35));
    assert_null(rows_at(NULL, 0));
    assert_int_equal(rows_find(page, "32"), 32);
    assert_int_equal(rows_find(page, "7"), -1);
    assert_int_equal(rows_page_offset(10, 29), 0);
    assert_int_equal(rows_page_offset(500, 519), 460);
    cJSON_Delete(page);
}

static void a_profile_tells_its_first_month_which_a_house_bot_lacks(void **state) {
    (void)state;
    cJSON *players = cJSON_Parse("[{\"since\":\"2030-01-15T12:00:00Z\"},{\"bot\":true,\"since\":null}]");
    assert_string_equal(records_tenure(players->child).text, "Playing since January 2030");
    assert_string_equal(records_tenure(players->child->next).text, "House bot");
    cJSON_Delete(players);
}

static void an_offline_battle_is_told_from_the_players_side(void **state) {
    (void)state;
    static const char *const ENDINGS[][2] = {
        {"{\"reason\":\"won\",\"score\":9000}", "You knocked out"},
        {"{\"reason\":\"lost\",\"score\":0}", "got you in 42 s"},
        {"{\"reason\":\"time\",\"score\":5100}", "with you 100 points ahead"},
        {"{\"reason\":\"time\",\"score\":4900}", "You were 100 points short"},
        {"{\"reason\":\"time\",\"score\":5000}", "Not a point between them"},
    };
    cJSON *started =
        cJSON_Parse("{\"racers\":[{\"playerId\":\"local\"},{\"playerId\":\"bot\",\"house\":\"simple\"}],"
                    "\"state\":{\"rivalScore\":5000}}");
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++) {
        cJSON *over = cJSON_Parse(ENDINGS[i][0]);
        race_verdict verdict = play_battle_verdict(started, message_item(started, "state"), over, 42000);
        assert_non_null(strstr(verdict.line.text, ENDINGS[i][1]));
        cJSON_Delete(over);
    }
    cJSON_Delete(started);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tape_ends_on_what_time_did_after_the_last_move),
        cmocka_unit_test_setup_teardown(a_tape_seeks_both_ways_and_stays_within_the_run, load, unload),
        cmocka_unit_test_setup_teardown(a_step_pauses_and_parts_turns_made_at_one_moment, load, unload),
        cmocka_unit_test_setup_teardown(a_tape_plays_at_its_speed_stops_at_the_end_and_starts_again, load,
                                        unload),
        cmocka_unit_test(a_battles_tape_steps_through_both_sides_moves_with_what_each_sent),
        cmocka_unit_test(a_tape_of_nonsense_is_refused_or_comes_to_an_end),
        cmocka_unit_test(a_plot_has_round_ticks_and_even_spacing),
        cmocka_unit_test(every_point_lies_inside_its_plot),
        cmocka_unit_test(a_row_is_found_in_the_page_that_holds_it),
        cmocka_unit_test(an_offline_battle_is_told_from_the_players_side),
        cmocka_unit_test(a_profile_tells_its_first_month_which_a_house_bot_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
