// The role is checked where the change is made, and moderators' words stay one line of text.
#include "server/store/jobs/jobs.h"
#include "tests/unit/support/store_jobs.h"
#include "tests/unit/support/world.h"

static store_job ban_by_the_first_player(const char *subject) {
    return (store_job){.kind = STORE_BAN,
                       .actor = {.needs = STAFF_MODERATOR, .token_hash = {1}},
                       .command.subject = subject};
}

static void a_demotion_binds_the_next_job_of_its_transaction(void **state) {
    database *db = ((test_world *)*state)->db;
    for (int number = 1; number <= 3; number++) {
        add_player(db, number);
    }
    run_one(db, &(store_job){.kind = STORE_SET_ROLE, .command = {.subject = "p1", .role = STAFF_MODERATOR}});
    store_job before = ban_by_the_first_player("p2");
    store_job demotion = {.kind = STORE_SET_ROLE, .command.subject = "p1"};
    store_job after = ban_by_the_first_player("p3");
    assert_int_equal(database_run(db, (store_job *[]){&before, &demotion, &after}, 3), DATABASE_DONE);
    assert_int_equal(before.status, STORE_OK);
    assert_int_equal(after.status, STORE_REFUSED);
    assert_int_equal(after.actor.refusal, ERROR_FORBIDDEN);
    assert_true(players_is_banned(db, players_row(db, "p2")));
    assert_false(players_is_banned(db, players_row(db, "p3")));
    assert_int_equal(sql_scalar(&db->sql, "SELECT count(*) FROM deeds", NULL), 3);
    sql_rest(&db->sql);
}

static void a_text_is_one_line_of_so_many_characters(void **state) {
    (void)state;
    static const struct {
        const char *typed;
        const char *kept;
        error_code fault;
    } cases[] = {
        {" a\r\nb\n", "a b", ERROR_NONE},
        {"😀😀😀", "😀😀😀", ERROR_NONE},
        {"א\xe2\x80\x8f!", "א\xe2\x80\x8f!", ERROR_NONE},
        {"abcd", "", ERROR_TEXT_TOO_LONG},
        {NULL, "", ERROR_TEXT_EMPTY},
        {" \xe2\x80\x8b ", "", ERROR_TEXT_EMPTY},
        {"a\033", "", ERROR_TEXT_INVISIBLE},
        {"a\xe2\x80\xac", "", ERROR_TEXT_INVISIBLE},
        {"a\xff", "", ERROR_TEXT_INVISIBLE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[TEXT_SIZE_FOR(3)];
        assert_int_equal(text_take(cases[i].typed, text, sizeof text).reason, cases[i].fault);
        assert_string_equal(text, cases[i].kept);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_demotion_binds_the_next_job_of_its_transaction),
        cmocka_unit_test(a_text_is_one_line_of_so_many_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
