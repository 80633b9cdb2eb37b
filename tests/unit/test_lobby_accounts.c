// New recovery codes through lost replies, slow storage and thieves; and link codes.
#include <string.h>

#include "server/store/jobs/jobs.h"
#include "tests/unit/support/world.h"

#define KEY "0123456789abcdefghij"
#define OTHER_KEY "9876543210abcdefghij"

enum {
    LINK_LIFE_MS = 5 * 60 * 1000
};

static const char *token_of(const visitor *who) {
    return text_at(who->welcome, "token");
}

static visitor *greet(test_world *world, const char *field, const char *value) {
    visitor *who = world_connect(world);
    say(who, "{'type':'hello','protocol':1,'%s':'%s'}", field, value);
    return who;
}

static visitor *retry(test_world *world, const char *token, const char *key) {
    visitor *who = world_connect(world);
    say(who, "{'type':'hello','protocol':1,'token':'%s','retryKey':'%s'}", token, key);
    return who;
}

static void assert_welcomed_with(visitor *who, const char *token) {
    assert_string_equal(text_at(hear(who, "welcome"), "token"), token);
}

static void assert_refused(visitor *who, const char *reason) {
    assert_string_equal(text_at(hear(who, "error"), "reason"), reason);
}

static void press(visitor *who, const char *key) {
    if (key) {
        say(who, "{'type':'new_recovery_code','retryKey':'%s'}", key);
    } else {
        say(who, "{'type':'new_recovery_code'}");
    }
}

static const char *renew(visitor *who, const char *key) {
    press(who, key);
    return text_at(hear(who, "recovery"), "token");
}

static void answer_ping(visitor *who) {
    lobby_round_trip(who->client, 0);
    world_settle(who->world);
}

// The waiting jobs reach the disk, and the lobby does not hear of it.
static void commit_unheard(test_world *world) {
    assert_int_equal(database_run(world->db, world->jobs, world->job_count), DATABASE_DONE);
}

static void mend_storage(test_world *world) {
    world->storage = STORAGE_WORKS;
    world_settle(world);
}

static void a_key_gets_the_token_that_a_lost_reply_held(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    const char *new = renew(ada, KEY);
    world_restart(world);
    assert_refused(greet(world, "token", token_of(ada)), "token_ended");
    assert_refused(retry(world, token_of(ada), OTHER_KEY), "token_ended");
    assert_refused(retry(world, "0123456789abcdefghjkmnpq", KEY), "bad_token");
    assert_welcomed_with(retry(world, token_of(ada), KEY), new);
    assert_welcomed_with(retry(world, new, KEY), new);
    assert_welcomed_with(retry(world, token_of(ada), KEY), new);
}

static void a_key_whose_request_never_came_changes_nothing(void **state) {
    visitor *ada = world_join(*state, "Ada");
    assert_welcomed_with(retry(*state, token_of(ada), KEY), token_of(ada));
}

static void a_key_renews_once_and_ends_with_the_next(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    const char *new = renew(ada, KEY);
    assert_string_equal(renew(ada, KEY), new);
    visitor *back = retry(world, token_of(ada), KEY);
    assert_welcomed_with(back, new);
    assert_string_equal(renew(back, KEY), new);
    assert_string_not_equal(renew(back, OTHER_KEY), new);
    assert_refused(retry(world, token_of(ada), KEY), "token_ended");
    assert_refused(greet(world, "token", new), "token_ended");
}

static void the_old_token_ends_once_the_reply_is_known_to_have_come(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    int pings = ada->pings;
    const char *new = renew(ada, NULL);
    assert_int_equal(ada->pings, pings + 1);
    assert_refused(greet(world, "token", token_of(ada)), "unavailable");
    assert_string_equal(renew(ada, NULL), new);
    answer_ping(ada);
    assert_refused(greet(world, "token", token_of(ada)), "token_ended");
    assert_int_equal(ada->close_code, 0);
    world_restart(world);
    assert_refused(greet(world, "token", token_of(ada)), "token_ended");
    assert_welcomed_with(greet(world, "token", new), new);
}

static void the_old_token_stays_ended_while_that_cannot_be_stored(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    renew(ada, NULL);
    world->storage = STORAGE_FAILS;
    answer_ping(ada);
    visitor_drop(ada);
    mend_storage(world);
    assert_int_equal(rows_of(world, "renewals"), 1);
    assert_refused(greet(world, "token", token_of(ada)), "token_ended");
    world_pass(world, 1000);
    assert_int_equal(rows_of(world, "renewals"), 0);
}

static void after_a_lost_line_the_old_token_works_until_the_new_is_used(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    const char *new = renew(ada, NULL);
    visitor_drop(ada);
    assert_welcomed_with(greet(world, "token", token_of(ada)), token_of(ada));
    visitor *thief = greet(world, "token", token_of(ada));
    assert_welcomed_with(thief, token_of(ada));
    assert_welcomed_with(greet(world, "token", new), new);
    assert_refused(thief, "replaced");
    assert_refused(greet(world, "token", token_of(ada)), "token_ended");
}

static void using_the_new_token_first_ends_the_old(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    const char *new = renew(ada, NULL);
    visitor_drop(ada);
    assert_welcomed_with(greet(world, "token", new), new);
    world_restart(world);
    assert_refused(greet(world, "token", token_of(ada)), "token_ended");
}

static void a_stop_between_the_commit_and_the_reply_locks_nobody_out(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    visitor *bo = world_join(world, "Bo");
    world->storage = STORAGE_HANGS;
    press(ada, KEY);
    press(bo, NULL);
    commit_unheard(world);
    world_restart(world);
    assert_int_equal(rows_of(world, "renewals"), 2);
    assert_string_not_equal(text_at(hear(retry(world, token_of(ada), KEY), "welcome"), "token"),
                            token_of(ada));
    assert_welcomed_with(greet(world, "token", token_of(bo)), token_of(bo));
}

static void a_commit_that_was_taken_for_a_failure_can_be_asked_again(void **state) {
    test_world *world = *state;
    const char *const keys[] = {KEY, NULL};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        visitor *who = world_join(world, keys[i] ? "Ada" : "Bo");
        world->storage = STORAGE_HANGS;
        press(who, keys[i]);
        commit_unheard(world);
        world->storage = STORAGE_FAILS;
        world_settle(world);
        assert_refused(who, "unavailable");
        mend_storage(world);
        const char *new = renew(who, keys[i]);
        assert_string_not_equal(new, token_of(who));
        assert_welcomed_with(greet(world, "token", new), new);
    }
}

static void slow_storage_is_waited_for(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    world->storage = STORAGE_HANGS;
    press(ada, KEY);
    world_pass(world, 60000);
    hear_nothing(ada);
    mend_storage(world);
    hear(ada, "recovery");
}

// As the real store does while another process holds the write lock.
static void let_reads_overtake(test_world *world) {
    for (size_t i = 0; i < world->job_count;) {
        store_job *job = world->jobs[i];
        if (database_job_writes(job)) {
            i++;
            continue;
        }
        memmove(&world->jobs[i], &world->jobs[i + 1], (--world->job_count - i) * sizeof(store_job *));
        database_run(world->db, &job, 1);
        job->done(job);
    }
}

static void a_hello_cannot_overtake_a_renewal(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    world->storage = STORAGE_HANGS;
    press(ada, KEY);
    visitor *thief = greet(world, "token", token_of(ada));
    visitor *back = retry(world, token_of(ada), KEY);
    let_reads_overtake(world);
    hear_nothing(thief);
    hear_nothing(back);
    mend_storage(world);
    assert_refused(thief, "token_ended");
    assert_welcomed_with(back, text_at(hear(ada, "recovery"), "token"));
}

static void reissue(test_world *world, const char *name) {
    store_job job = {.kind = STORE_REISSUE_TOKEN, .account.reissue = {.subject = name, .new_hash = {1}}};
    store_job *jobs[] = {&job};
    database_run(world->db, jobs, 1);
    assert_int_equal(job.status, STORE_OK);
}

static void a_reissue_has_no_mercy(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    lobby_check_orders(world->lobby);
    const char *new = renew(ada, KEY);
    reissue(world, "Ada");
    press(ada, OTHER_KEY);
    assert_refused(ada, "token_ended");
    lobby_check_orders(world->lobby);
    world_settle(world);
    assert_refused(ada, "token_ended");
    assert_int_equal(ada->close_code, CLOSE_EXPELLED);
    assert_refused(retry(world, token_of(ada), KEY), "token_ended");
    assert_refused(greet(world, "token", new), "token_ended");
}

static void what_is_kept_of_old_tokens_is_bounded_and_erased(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    for (int i = 0; i < 40; i++) {
        renew(ada, NULL);
        answer_ping(ada);
    }
    renew(ada, KEY);
    assert_int_equal(rows_of(world, "ended_tokens"), 32);
    assert_int_equal(rows_of(world, "orders"), 0);
    say(ada, "{'type':'erase','confirm':true}");
    assert_int_equal(rows_of(world, "ended_tokens") + rows_of(world, "renewals"), 0);
}

static const char *link_code(visitor *who) {
    say(who, "{'type':'link_device'}");
    return text_at(hear(who, "device_link"), "code");
}

static void a_link_code_works_once_even_for_two_at_a_time(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    const char *code = link_code(ada);
    visitor_drop(ada);
    world->storage = STORAGE_FAILS;
    assert_refused(greet(world, "linkCode", code), "unavailable");
    world->storage = STORAGE_HANGS;
    visitor *phone = greet(world, "linkCode", code);
    visitor *viewer = greet(world, "linkCode", code);
    mend_storage(world);
    assert_welcomed_with(phone, token_of(ada));
    assert_refused(viewer, "bad_link_code");
}

static void a_link_code_ends_with_time_the_next_one_or_its_token(void **state) {
    test_world *world = *state;
    visitor *ada = world_join(world, "Ada");
    const char *first = link_code(ada);
    const char *second = link_code(ada);
    assert_refused(greet(world, "linkCode", first), "bad_link_code");
    world_pass(world, LINK_LIFE_MS);
    assert_refused(greet(world, "linkCode", second), "bad_link_code");
    const char *third = link_code(ada);
    renew(ada, NULL);
    visitor_drop(ada);
    assert_refused(greet(world, "linkCode", third), "bad_link_code");
}

static void wrong_link_codes_count_as_recovery_codes(void **state) {
    test_world *world = *state;
    const char *code = link_code(world_join(world, "Ada"));
    visitor *guesser = world_connect(world);
    for (int i = 0; i < 20; i++) {
        say(guesser, "{'type':'hello','protocol':1,'linkCode':'333333333'}");
        assert_refused(guesser, "bad_link_code");
    }
    say(guesser, "{'type':'hello','protocol':1,'linkCode':'%s'}", code);
    hear_error(guesser, "rate_limited");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_key_gets_the_token_that_a_lost_reply_held),
        world_test(a_key_whose_request_never_came_changes_nothing),
        world_test(a_key_renews_once_and_ends_with_the_next),
        world_test(the_old_token_ends_once_the_reply_is_known_to_have_come),
        world_test(the_old_token_stays_ended_while_that_cannot_be_stored),
        world_test(after_a_lost_line_the_old_token_works_until_the_new_is_used),
        world_test(using_the_new_token_first_ends_the_old),
        world_test(a_stop_between_the_commit_and_the_reply_locks_nobody_out),
        world_test(a_commit_that_was_taken_for_a_failure_can_be_asked_again),
        world_test(slow_storage_is_waited_for),
        world_test(a_hello_cannot_overtake_a_renewal),
        world_test(a_reissue_has_no_mercy),
        world_test(what_is_kept_of_old_tokens_is_bounded_and_erased),
        world_test(a_link_code_works_once_even_for_two_at_a_time),
        world_test(a_link_code_ends_with_time_the_next_one_or_its_token),
        world_test(wrong_link_codes_count_as_recovery_codes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
