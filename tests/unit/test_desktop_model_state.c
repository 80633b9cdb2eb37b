// The run and the room, as messages come; and reading and making messages.

#include <string.h>

#include "client/sdl/net/compose.h"
#include "client/sdl/net/state.h"
#include "tests/unit/support/test.h"

#define WELCOME(rest) "{'type':'welcome','player':{'id':'ada'}" rest "}"
#define STARTED(rest) "{'type':'started','runId':'r1','game':'match3','clockMs':0,'state':{'ply':0}" rest "}"
#define ROOM(phase, round) "{'type':'room','code':'ABCDE','phase':'" phase "','round':" #round "}"

static client_state state;

// Single quotes stand for double ones.
static cJSON *parse(const char *text) {
    char json[512] = "";
    for (size_t i = 0; text[i] && i + 1 < sizeof json; i++) {
        json[i] = (char)(text[i] == '\'' ? '"' : text[i]);
    }
    cJSON *tree = cJSON_Parse(json);
    assert_non_null(tree);
    return tree;
}

static unsigned hear_at(int64_t now_ms, const char *text) {
    cJSON *message = parse(text);
    unsigned calls_for = state_take(&state, message, now_ms);
    cJSON_Delete(message);
    return calls_for;
}

static unsigned hear(const char *text) {
    return hear_at(1000, text);
}

static int start_afresh(void **unused) {
    (void)unused;
    state_clear(&state);
    state_sweep(&state);
    return (int)hear(WELCOME(""));
}

static void the_clock_leads_by_the_round_trip_and_a_pong_never_sets_it_back(void **unused) {
    (void)unused;
    hear(STARTED(""));
    assert_int_equal(state.clock_zero_ms, 1000);
    state_note_move(&state, 1, 2000);
    state_note_move(&state, 2, 2000);
    hear_at(2100, "{'type':'moved','id':1,'runId':'r1','clockMs':1100,'state':{'ply':1}}");
    assert_int_equal(state.clock_zero_ms, 900);
    hear_at(3000, "{'type':'moved','id':2,'runId':'r1','clockMs':2000,'state':{'ply':2}}");
    assert_int_equal(state.clock_zero_ms, 750);
    hear_at(4000, "{'type':'pong','clockMs':3000}");
    assert_int_equal(state.clock_zero_ms, 750);
    hear_at(4000, "{'type':'pong','clockMs':3900}");
    assert_int_equal(state.clock_zero_ms, 100);
    assert_int_equal(hear("{'type':'moved','runId':'r0','state':{'ply':9}}"), STATE_IGNORE);
    assert_int_equal(message_int(state.parts[STATE_GAME], "ply"), 2);
}

static void neither_an_update_nor_a_jittery_reply_jerks_the_clock(void **unused) {
    (void)unused;
    hear(STARTED(""));
    state_note_move(&state, 1, 2000);
    state_note_move(&state, 2, 2020);
    hear_at(2200, "{'type':'moved','id':1,'runId':'r1','clockMs':1200,'state':{'ply':1}}");
    assert_int_equal(state.clock_zero_ms, 800);
    hear_at(2260, "{'type':'moved','id':2,'runId':'r1','clockMs':1260,'state':{'ply':2}}");
    assert_int_equal(state.clock_zero_ms, 795);
    hear_at(3000, "{'type':'update','runId':'r1','clockMs':2000,'state':{'ply':2,'score':7}}");
    assert_int_equal(state.clock_zero_ms, 795);
    assert_int_equal(message_int(state.parts[STATE_GAME], "score"), 7);
}

static void a_refusal_takes_the_moves_behind_it_and_counts_once(void **unused) {
    (void)unused;
    hear(STARTED(""));
    for (int id = 1; id <= 3; id++) {
        state_note_move(&state, id, 1000);
    }
    hear("{'type':'moved','id':1,'runId':'r1','state':{'ply':1}}");
    assert_int_equal(hear("{'type':'error','id':9,'code':'busy'}"), 0);
    assert_int_equal(state.move_count, 2);
    assert_int_equal(hear("{'type':'error','id':2,'code':'bad_move'}"), STATE_MOVES_REFUSED);
    state_note_move(&state, 4, 1000);
    assert_int_equal(hear("{'type':'error','id':3,'code':'stale'}"), 0);
    assert_int_equal(state.move_count, 1);
}

static void after_a_drop_a_run_resumes_or_ends_or_is_gone(void **unused) {
    (void)unused;
    hear(STARTED(""));
    hear(WELCOME(",'runId':'r1'"));
    assert_int_equal(hear("{'type':'pong'}"), 0);
    assert_true(state_is_playing(&state));
    hear(WELCOME(""));
    hear("{'type':'over','runId':'r1'}");
    assert_int_equal(hear("{'type':'pong'}"), 0);
    assert_non_null(state.parts[STATE_OVER]);
    hear(STARTED(""));
    hear(WELCOME(""));
    assert_int_equal(hear("{'type':'pong'}"), STATE_GONE | STATE_RUN_LOST);
    assert_null(state.parts[STATE_STARTED]);
}

static void a_restart_holds_the_clock_until_the_race_goes_on(void **unused) {
    (void)unused;
    hear(STARTED(""));
    hear("{'type':'restarting'}");
    assert_int_equal(state_clock_ms(&state, 90000), state_clock_ms(&state, 0));
    hear("{'type':'started','runId':'r1','clockMs':700,'paused':true,'state':{}}");
    hear("{'type':'pong','clockMs':700}");
    assert_true(state.paused);
    assert_int_equal(state_clock_ms(&state, 90000), 700);
    hear("{'type':'update','runId':'r1','clockMs':700,'paused':false,'state':{}}");
    assert_false(state.paused);
    assert_int_equal(state_clock_ms(&state, state.held_at_ms + 50), 750);
}

static void a_run_that_was_left_does_not_come_back(void **unused) {
    (void)unused;
    hear(STARTED(",'mode':'tutorial'"));
    state_leave_run(&state);
    assert_string_equal(message_text(state.parts[STATE_WELCOME], "tutorialsSeen.0"), "match3");
    assert_int_equal(hear(STARTED(",'resumed':true")), STATE_IGNORE | STATE_RESIGN_AGAIN);
    assert_int_equal(hear("{'type':'over','runId':'r1'}"), STATE_IGNORE);
    assert_null(state.parts[STATE_STARTED]);
}

static void a_pause_is_said_again_until_it_is_heard_and_only_resume_undoes_it(void **unused) {
    (void)unused;
    hear(STARTED(""));
    state_pause(&state, 7);
    assert_false(state_is_playing(&state));
    hear("{'type':'error','id':7,'code':'lost'}");
    hear(WELCOME(",'runId':'r1'"));
    assert_int_equal(hear(STARTED(",'resumed':true")), STATE_IGNORE | STATE_PAUSE_AGAIN);
    hear("{'type':'paused','runId':'r1','game':'match3','level':4}");
    state_leave_run(&state);
    assert_int_equal(message_count(state.parts[STATE_WELCOME], "paused"), 1);
    assert_int_equal(hear(STARTED(",'resumed':true")), STATE_IGNORE | STATE_PAUSE_AGAIN);
    assert_int_equal(hear(STARTED(",'id':8,'resumed':true")), 0);
    assert_int_equal(message_count(state.parts[STATE_WELCOME], "paused"), 0);
    assert_int_equal(hear(STARTED(",'resumed':true")), 0);
    state_pause(&state, 9);
    hear("{'type':'error','id':9,'code':'rate_limited'}");
    assert_true(state_is_playing(&state));
    assert_int_equal(message_count(state.parts[STATE_WELCOME], "paused"), 0);
}

static void a_run_that_the_server_paused_is_not_lost(void **unused) {
    (void)unused;
    hear(STARTED(""));
    hear("{'type':'paused','runId':'r1','game':'match3'}");
    assert_int_equal(state.stance, RUN_ASIDE);
    hear(STARTED(",'id':1"));
    state.condemned = true;
    hear(WELCOME(",'paused':[{'runId':'r1','game':'match3'}],'bests':[{'mode':'classic','score':950}]"));
    assert_int_equal(hear("{'type':'pong'}"), 0);
    assert_int_equal(state.stance, RUN_ASIDE);
    assert_false(state.condemned);
    assert_int_equal(state.best, 950);
}

static void each_part_of_a_race_lasts_while_it_applies(void **unused) {
    (void)unused;
    hear("{'type':'queued'}");
    assert_non_null(state.parts[STATE_QUEUED]);
    hear(ROOM("countdown", 1));
    hear("{'type':'countdown','inMs':3000}");
    assert_null(state.parts[STATE_QUEUED]);
    assert_int_equal(state.countdown_end_ms, 4000);
    hear("{'type':'watching'}");
    assert_null(state.parts[STATE_COUNTDOWN]);
    hear("{'type':'standings','round':1}");
    hear(ROOM("lobby", 2));
    assert_non_null(state.parts[STATE_STANDINGS]);
    hear(ROOM("playing", 2));
    assert_int_equal(hear("{'type':'standings','round':1}"), STATE_IGNORE);
    assert_null(state.parts[STATE_STANDINGS]);
    hear("{'type':'left'}");
    assert_null(state.parts[STATE_ROOM]);
    assert_null(state.parts[STATE_WATCHING]);
}

static void a_welcome_clears_what_did_not_outlast_the_drop(void **unused) {
    (void)unused;
    hear(ROOM("lobby", 1));
    assert_int_equal(hear(WELCOME(",'roomCode':'ABCDE'")), 0);
    assert_non_null(state.parts[STATE_ROOM]);
    assert_int_equal(hear(WELCOME("")), STATE_GONE);
    assert_null(state.parts[STATE_ROOM]);
    hear(STARTED(""));
    assert_int_equal(hear("{'type':'welcome','player':{'id':'bob'},'runId':'r1'}"), STATE_GONE);
    assert_null(state.parts[STATE_STARTED]);
}

static void nonsense_reads_as_something_safe(void **unused) {
    (void)unused;
    cJSON *tree = parse("{'list':[{'name':'Ada'},null,7],'huge':1e999,'low':-1e30,'text':'5','none':null}");
    assert_string_equal(message_text(tree, "list.0.name"), "Ada");
    const char *absent[] = {"list.1.name", "list.3", "list.-1", "list.99999999999",
                            "list.name",   "text.0", "lis",     "none"};
    for (size_t i = 0; i < sizeof absent / sizeof absent[0]; i++) {
        assert_false(message_has(tree, absent[i]));
        assert_string_equal(message_text(tree, absent[i]), "");
    }
    assert_int_equal(message_int(tree, "huge"), 999999999);
    assert_int_equal(message_long(tree, "low"), -9007199254740991);
    assert_int_equal(message_int(tree, "text"), 0);
    assert_int_equal(message_count(tree, "list"), 3);
    assert_null(message_first(tree, ""));
    cJSON_Delete(tree);
    assert_int_equal(hear("{'type':'started','runId':'r1','state':[]}"), STATE_IGNORE);
}

static void dates_read_as_ages(void **unused) {
    (void)unused;
    const int64_t noon_ms = 1767787200000; // 2026-01-07
    const char *cases[][2] = {
        {"2026-01-07T12:00:30.000Z", "just now"},
        {"2026-01-07T11:56:59Z", "3 min ago"},
        {"2026-01-07T07:00:00Z", "5 h ago"},
        {"2026-01-06T12:00:00Z", "1 day ago"},
        {"2025-12-01T00:00:00Z", "1 Dec 2025"},
        {"2025-13-01T00:00:00Z", ""},
        {"2026-01", ""},
    };
    char text[MESSAGE_AGO_SIZE];
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_string_equal(message_ago(cases[i][0], noon_ms, text), cases[i][1]);
    }
}

static bool make_path(char *path, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    bool fits = compose_path(path, size, format, arguments);
    va_end(arguments);
    return fits;
}

static void a_players_text_stays_text_in_a_request_and_a_path(void **unused) {
    (void)unused;
    cJSON *request = compose("t", "a:s none:s n:i on:b", "\",\"x\":1", NULL, -4, true);
    char text[128];
    assert_true(cJSON_PrintPreallocated(request, text, sizeof text, false));
    assert_string_equal(text, "{\"type\":\"t\",\"a\":\"\\\",\\\"x\\\":1\",\"n\":-4,\"on\":true}");
    cJSON_Delete(request);
    assert_true(make_path(text, sizeof text, "runs/%s?n=%d", "../é\r\n", 20));
    assert_string_equal(text, "api/v1/runs/%2E%2E%2F%C3%A9%0D%0A?n=20");
    assert_false(make_path(text, 16, "runs/%s", "abcd"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_clock_leads_by_the_round_trip_and_a_pong_never_sets_it_back, start_afresh),
        cmocka_unit_test_setup(neither_an_update_nor_a_jittery_reply_jerks_the_clock, start_afresh),
        cmocka_unit_test_setup(a_refusal_takes_the_moves_behind_it_and_counts_once, start_afresh),
        cmocka_unit_test_setup(after_a_drop_a_run_resumes_or_ends_or_is_gone, start_afresh),
        cmocka_unit_test_setup(a_restart_holds_the_clock_until_the_race_goes_on, start_afresh),
        cmocka_unit_test_setup(a_run_that_was_left_does_not_come_back, start_afresh),
        cmocka_unit_test_setup(a_pause_is_said_again_until_it_is_heard_and_only_resume_undoes_it,
                               start_afresh),
        cmocka_unit_test_setup(a_run_that_the_server_paused_is_not_lost, start_afresh),
        cmocka_unit_test_setup(each_part_of_a_race_lasts_while_it_applies, start_afresh),
        cmocka_unit_test_setup(a_welcome_clears_what_did_not_outlast_the_drop, start_afresh),
        cmocka_unit_test_setup(nonsense_reads_as_something_safe, start_afresh),
        cmocka_unit_test(dates_read_as_ages),
        cmocka_unit_test(a_players_text_stays_text_in_a_request_and_a_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
