// What only the desktop's state does, and reading and making messages. tests/vectors has the rest.

#include <string.h>

#include "client/sdl/net/compose.h"
#include "client/sdl/net/state.h"
#include "tests/unit/support/test.h"

#define WELCOME(rest) "{'type':'welcome','player':{'id':'ada'}" rest "}"
#define STARTED(rest) "{'type':'started','runId':'r1','game':'match3','clockMs':0,'state':{'ply':0}" rest "}"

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

static unsigned hear(const char *text) {
    cJSON *message = parse(text);
    unsigned calls_for = state_take(&state, message, 1000);
    cJSON_Delete(message);
    return calls_for;
}

static int start_afresh(void **unused) {
    (void)unused;
    state_clear(&state);
    state_sweep(&state);
    return (int)hear(WELCOME(""));
}

static void a_tutorial_that_was_left_counts_as_seen(void **unused) {
    (void)unused;
    hear(STARTED(",'mode':'tutorial'"));
    state_leave_run(&state);
    assert_string_equal(message_text(state.parts[STATE_WELCOME], "tutorialsSeen.0"), "match3");
}

static void a_welcome_clears_what_did_not_outlast_the_drop(void **unused) {
    (void)unused;
    hear("{'type':'room','code':'ABCDE'}");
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
        cmocka_unit_test_setup(a_tutorial_that_was_left_counts_as_seen, start_afresh),
        cmocka_unit_test_setup(a_welcome_clears_what_did_not_outlast_the_drop, start_afresh),
        cmocka_unit_test_setup(nonsense_reads_as_something_safe, start_afresh),
        cmocka_unit_test(a_players_text_stays_text_in_a_request_and_a_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
