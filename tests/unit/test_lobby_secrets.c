// A stopping lobby keeps the secrets of the games that the next one will go on with.
#include "common/engine/calendar.h"
#include "common/games/games.h"
#include "server/store/jobs/jobs.h"
#include "tests/unit/support/racing.h"

static void a_suspended_duel_stays_secret(void **state) {
    test_world *world = *state;
    rivals pair = rivals_duelling(world);
    say(pair.ada, "{'type':'resign'}");
    char race_id[ID_SIZE];
    sql_column_copy(sql_row(&world->db->sql, "SELECT race FROM runs", NULL), 0, race_id, sizeof race_id);
    sql_rest(&world->db->sql);
    lobby_suspend(world->lobby);
    assert_true(lobby_is_secret(world->lobby, race_id, NULL, 0));
    assert_false(lobby_is_secret(world->lobby, "", NULL, 0));
}

static void a_suspended_try_keeps_yesterdays_seed_secret(void **state) {
    test_world *world = *state;
    world_pass(world, CALENDAR_DAY_MS / 2 - 1000);
    say(world_join(world, "Ada"), "{'type':'play','mode':'daily'}");
    world_pass(world, 2000);
    lobby_suspend(world->lobby);
    assert_true(lobby_is_secret(world->lobby, "", games[0], calendar_day(WORLD_EPOCH_MS)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_suspended_duel_stays_secret),
        world_test(a_suspended_try_keeps_yesterdays_seed_secret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
