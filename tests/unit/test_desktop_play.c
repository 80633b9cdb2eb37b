// The desktop game screen's numbers, words and layout.
#include <string.h>

#include "client/sdl/play/layout.h"
#include "client/sdl/play/tally.h"
#include "client/sdl/play/words.h"
#include "tests/unit/support/test.h"

static const char CLASSIC[] = "{'seconds':60,'levelPoints':1000}";
static const char OPENING[] = "{'ply':0,'score':0,'level':1,'deadlineMs':60000}";

static cJSON *parsed;

// JSON with single quotes. It lasts until the tests end.
static const cJSON *tree(const char *text) {
    phrase_text json = phrase_of("%s", text);
    for (char *at = json.text; *at; at++) {
        if (*at == '\'') {
            *at = '"';
        }
    }
    cJSON *item = cJSON_Parse(json.text);
    assert_true(cJSON_AddItemToArray(parsed, item));
    return item;
}

static play_tally tally_of(const char *rules, const char *state) {
    play_tally tally;
    tally_reset(&tally, tree(rules), tree(state));
    return tally;
}

static void the_score_counts_up_from_where_it_has_got_to(void **state) {
    (void)state;
    play_tally tally = tally_of(CLASSIC, OPENING);
    tally_count_to(&tally, 800, 1000);
    assert_int_equal(tally_score(&tally, 1375), 700);
    tally_count_to(&tally, 900, 1375);
    tally_count_to(&tally, 100, 1400);
    assert_int_equal(tally_score(&tally, 1375), 700);
    assert_true(tally_is_counting(&tally, 2124));
    assert_false(tally_is_counting(&tally, 2125));
    assert_int_equal(tally_score(&tally, 2125), 900);
}

static void each_of_the_last_five_seconds_ticks_once(void **state) {
    (void)state;
    play_tally tally = tally_of(CLASSIC, OPENING);
    int ticks = 0;
    for (int64_t clock_ms = 0; clock_ms < 61000; clock_ms += 100) {
        ticks += tally_set_clock(&tally, clock_ms + 200);
        ticks += tally_set_clock(&tally, clock_ms);
    }
    assert_int_equal(ticks, 5);
    assert_int_equal(tally_seconds(&tally), 0);
}

static void a_pause_a_resignation_and_midnight_are_told_truly(void **state) {
    (void)state;
    const cJSON *timed = tree("{'timeCounts':true,'ranked':true}");
    assert_contains(play_pause_terms(timed, false).text, "no leaderboard place");
    assert_null(strstr(play_pause_terms(timed, true).text, "leaderboard"));
    assert_null(strstr(play_pause_terms(tree("{'ranked':true}"), false).text, "leaderboard"));
    assert_null(strstr(play_pause_terms(tree("{'timeCounts':true}"), false).text, "stars"));
    assert_contains(play_remark(tree("{'saved':true,'gaveUpRank':true}"), false), "earns its stars");
    assert_contains(play_remark(tree("{'saved':true,'wasPaused':true}"), false), "practice");
    assert_string_equal(play_remark(tree("{'saved':true,'wasPaused':true,'ranked':true}"), false), "");
    assert_contains(play_resigning_cost(true, 1, 0), "loss");
    assert_contains(play_resigning_cost(true, 1, 1), "already won");
    assert_contains(play_resigning_cost(false, 2, 1), "below everyone who plays on");
    const cJSON *day = tree("{'date':'2027-01-01'}");
    assert_true(play_day_has_passed(tree("{'date':'2026-12-31'}"), day));
    assert_false(play_day_has_passed(day, day) || play_day_has_passed(day, NULL) ||
                 play_day_has_passed(tree("{}"), day));
}

static void a_new_level_tells_what_it_cost(void **state) {
    (void)state;
    play_tally tally = tally_of(CLASSIC, OPENING);
    const cJSON *risen = tree("{'ply':4,'score':1250,'level':2,'deadlineMs':55000}");
    assert_true(tally_reach(&tally, risen, 9000));
    assert_false(tally_reach(&tally, tree(OPENING), 9100));
    assert_false(tally_reach(&tally, risen, 9200));
    assert_int_equal(tally.lost_seconds, 5);
    assert_int_equal(tally_target(&tally), 2000);
    assert_float_equal(tally_level_share(&tally, 1250), 0.25, 0.001);
}

static void a_goals_gauge_starts_afresh_each_level(void **state) {
    (void)state;
    play_tally tally = tally_of("{'seconds':60,'baseGoal':500}", "{'level':1,'goal':500,'deadlineMs':60000}");
    assert_true(
        tally_reach(&tally, tree("{'ply':3,'score':600,'level':2,'goal':1400,'deadlineMs':70000}"), 1));
    assert_int_equal(tally.lost_seconds, 0);
    assert_float_equal(tally_level_share(&tally, 1000), 0.5, 0.001);
}

static void nonsense_from_a_server_stays_in_range(void **state) {
    (void)state;
    play_tally tally =
        tally_of("{'seconds':9e15,'levelPoints':9e15}", "{'score':-4,'level':9e15,'deadlineMs':'x'}");
    assert_int_equal(tally_score(&tally, 0), 0);
    assert_int_equal(tally_seconds(&tally), TALLY_NONE);
    assert_true(tally_target(&tally) > 0);
    assert_string_equal(play_heading(NULL, "blocks:lost").text, "Game over");
}

static void a_result_names_its_ending_and_what_follows(void **state) {
    (void)state;
    const cJSON *won = tree("{'mode':'campaign','reason':'won','level':3,'nextLevel':4}");
    const cJSON *last = tree("{'mode':'campaign','reason':'won','level':9,'nextLevel':null}");
    const cJSON *lost = tree("{'mode':'campaign','reason':'time','level':3,'nextLevel':3}");
    assert_string_equal(play_heading(won, "blocks:lost").text, "Level 3 won!");
    assert_string_equal(play_heading(last, "blocks:lost").text, "Campaign won!");
    assert_string_equal(play_heading(lost, "blocks:lost").text, "Time's up!");
    assert_string_equal(play_heading(tree("{'reason':'lost'}"), "blocks:lost").text, "Topped out");
    assert_string_equal(play_heading(tree("{'reason':'abandoned'}"), NULL).text, "Left too long");
    assert_string_equal(play_stakes_of(tree("{'rated':true,'cutOffMs':900000}"), false, false).counts.text,
                        "Ends at 15:00");
    assert_int_equal(play_sequel_of(won), SEQUEL_NEXT_LEVEL);
    assert_int_equal(play_sequel_of(last), SEQUEL_MAP);
    assert_int_equal(play_sequel_of(lost), SEQUEL_RETRY);
    assert_string_equal(play_remark(tree("{'saved':true,'date':'2026-01-07'}"), false),
                        "Practice: only your first try of the day counts.");
}

static void only_the_committed_seed_is_proved(void **state) {
    (void)state;
    const char *commitment = "374708fff7719dd5979ec875d56cd2286f6d3cf7ec317a3b25632aab28ec37bb";
    assert_int_equal(play_proof_of("00000000000000000000000000000000", commitment), PROOF_GOOD);
    assert_int_equal(play_proof_of("00000000000000000000000000000001", commitment), PROOF_BROKEN);
    assert_int_equal(play_proof_of("00", commitment), PROOF_BROKEN);
    assert_int_equal(play_proof_of(NULL, commitment), PROOF_SECRET);
}

static void with_no_deadline_the_time_counts_up_and_a_score_may_fall(void **state) {
    (void)state;
    play_tally tally = tally_of("{}", "{'ply':0,'score':90,'level':3,'deadlineMs':null}");
    assert_false(tally_set_clock(&tally, 61000));
    assert_int_equal(tally.elapsed_ms, 61000);
    tally_follow(&tally, tree("{'ply':1,'score':40,'level':3}"), 40, 0);
    assert_int_equal(tally_score(&tally, TALLY_COUNT_UP_MS), 40);
    assert_int_equal(tally.ply, 1);
}

static void assert_apart_and_inside(const play_layout *layout, ui_rect screen) {
    const ui_rect parts[] = {layout->board,  layout->logo,  layout->badge, layout->brief, layout->coach,
                             layout->score,  layout->time,  layout->moves, layout->level, layout->chase,
                             layout->rivals, layout->tools, layout->tug};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        ui_rect shown = ui_intersect(parts[i], screen);
        assert_float_equal(shown.w + shown.h, parts[i].w + parts[i].h, 0.1);
        for (size_t j = 0; j < i; j++) {
            ui_rect shared = ui_intersect(parts[i], parts[j]);
            assert_true(shared.w < 0.1F || shared.h < 0.1F);
        }
    }
}

static void every_part_has_its_own_place_at_any_shape(void **state) {
    (void)state;
    const ui_point sizes[] = {{720, 520}, {1280, 760}, {2400, 520}, {720, 720},
                              {380, 640}, {380, 1200}, {639, 640}};
    const play_parts kinds[] = {{.chase = true},
                                {.brief = true, .chase = true},
                                {.brief = true, .rivals = true},
                                {.tutorial = true},
                                {.chase = true, .heat = true, .levelless = true},
                                {.rivals = true, .tug = true, .heat = true, .levelless = true},
                                {.rivals = true, .tug = true, .heat = true},
                                {.tutorial = true, .tug = true, .heat = true, .levelless = true}};
    for (size_t size = 0; size < sizeof sizes / sizeof *sizes; size++) {
        for (size_t kind = 0; kind < sizeof kinds / sizeof *kinds; kind++) {
            ui_rect screen = {0, 0, sizes[size].x, sizes[size].y};
            play_layout layout = play_lay_out(screen, kinds[kind]);
            assert_float_equal(layout.board.w, layout.board.h, 0.01);
            assert_apart_and_inside(&layout, screen);
            if (kinds[kind].heat) {
                continue;
            }
            play_parts whole = kinds[kind];
            whole.whole_stage = true;
            play_layout roomy = play_lay_out(screen, whole);
            assert_true(roomy.board.w * roomy.board.h >= layout.board.w * layout.board.h);
            assert_apart_and_inside(&roomy, screen);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_score_counts_up_from_where_it_has_got_to),
        cmocka_unit_test(each_of_the_last_five_seconds_ticks_once),
        cmocka_unit_test(a_pause_a_resignation_and_midnight_are_told_truly),
        cmocka_unit_test(a_new_level_tells_what_it_cost),
        cmocka_unit_test(a_goals_gauge_starts_afresh_each_level),
        cmocka_unit_test(nonsense_from_a_server_stays_in_range),
        cmocka_unit_test(a_result_names_its_ending_and_what_follows),
        cmocka_unit_test(only_the_committed_seed_is_proved),
        cmocka_unit_test(with_no_deadline_the_time_counts_up_and_a_score_may_fall),
        cmocka_unit_test(every_part_has_its_own_place_at_any_shape),
    };
    parsed = cJSON_CreateArray();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    cJSON_Delete(parsed);
    return failed;
}
