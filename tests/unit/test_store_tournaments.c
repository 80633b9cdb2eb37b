// Tournaments in the store: what is saved twice, late or through a rescue; podiums, bans and erasing.
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "server/store/jobs/tournaments.h"
#include "server/store/rescue/rescue.h"
#include "tests/unit/support/store_jobs.h"
#include "tests/unit/support/world.h"

enum {
    PLAYERS = 4,
    ENDS_AT_MS = 5000,
};

static int open_database(void **state) {
    char fault[256];
    *state = database_open(":memory:", fault, sizeof fault);
    for (int player = 1; player <= PLAYERS; player++) {
        add_player(*state, player);
    }
    return 0;
}

static int close_database(void **state) {
    database_close(*state);
    return 0;
}

static tournament_record record_of(int number, tournament_format format) {
    board_key board = classic_board();
    tournament_record record = {.format = format, .game = board.game, .mode = board.mode, .host.id = "p4"};
    (void)snprintf(record.id, sizeof record.id, "t%d", number);
    (void)snprintf(record.code, sizeof record.code, "C%05u", (unsigned)number % 100000);
    return record;
}

static store_job job_of(store_kind kind, const tournament_record *record) {
    return (store_job){.kind = kind, .tournament.table.record = *record};
}

static store_status attempt(database *db, store_job job) {
    assert_int_equal(database_run(db, (store_job *[]){&job}, 1), DATABASE_DONE);
    store_job_release(&job);
    return job.status;
}

static void submit(database *db, store_job job) {
    assert_int_equal(attempt(db, job), STORE_OK);
}

static tournament_record create(database *db, int number, tournament_format format) {
    tournament_record record = record_of(number, format);
    submit(db, job_of(STORE_CREATE_TOURNAMENT, &record));
    return record;
}

static entrant_record entrant_numbered(int player) {
    entrant_record entrant = {.arrival = player};
    (void)snprintf(entrant.player.id, ID_SIZE, "p%d", player);
    (void)snprintf(entrant.player.name, NAME_SIZE, "Player %d", player);
    return entrant;
}

static store_job entry_job(tournament_record *record, int player, const char *name, entry_state state) {
    record->version++;
    store_job job = job_of(STORE_SAVE_TOURNAMENT, record);
    entrant_record entrant = entrant_numbered(player);
    entrant.state = state;
    text_copy(entrant.player.name, NAME_SIZE, name);
    store_tournament_add(&job.tournament, &entrant);
    return job;
}

// `order` has a digit for each player, the winner's first. Each gets a point more than the next.
static store_job scoring_job(store_kind kind, tournament_record *record, const char *order) {
    record->version++;
    store_job job = job_of(kind, record);
    for (int32_t count = (int32_t)strlen(order), i = 0; i < count; i++) {
        entrant_record entrant = entrant_numbered(order[i] - '0');
        entrant.last =
            (entrant_game){.place = i + 1, .points = count - i, .score = 100 - i, .is_win = i == 0};
        entrant.streak = i == 0 ? (int32_t)record->version : 0;
        store_tournament_add(&job.tournament, &entrant);
    }
    return job;
}

static store_job round_job(tournament_record *record, const char *order) {
    record->phase = TOURNAMENT_PLAYING;
    record->round++;
    record->round_players = (int32_t)strlen(order);
    record->round_seed.bytes[0] = (uint8_t)record->round;
    return scoring_job(STORE_SAVE_ROUND, record, order);
}

static store_job game_job(tournament_record *record, const char *pair) {
    record->phase = TOURNAMENT_PLAYING;
    store_job job = scoring_job(STORE_SAVE_ARENA_GAME, record, pair);
    store_race *race = job.tournament.race = system_allocate(sizeof *race);
    *race = (store_race){.game = record->game, .mode = record->mode, .count = 2};
    race->places = system_allocate(2 * sizeof *race->places);
    (void)snprintf(race->id, ID_SIZE, "%.5s-%d", record->id, (int)record->version % 1000);
    for (int i = 0; i < 2; i++) {
        race->places[i] = (race_place){.player = job.tournament.table.entrants[i].player, .place = i + 1};
    }
    return job;
}

static store_job finishing_job(tournament_record *record) {
    record->version++;
    record->phase = TOURNAMENT_FINISHED;
    record->ends_at_ms = record->ends_at_ms ? record->ends_at_ms : ENDS_AT_MS;
    return job_of(STORE_SAVE_TOURNAMENT, record);
}

static store_job read_back(database *db, const tournament_record *record) {
    store_job job = job_of(STORE_READ_TOURNAMENT, record);
    job.tournament.wants_rounds = true;
    run_one(db, &job);
    return job;
}

// Each row as "rank name points/games".
static void assert_table(database *db, const tournament_record *record, const char *expected) {
    store_job job = read_back(db, record);
    char text[256] = "";
    for (size_t i = 0; i < job.tournament.table.count; i++) {
        const entrant_record *each = &job.tournament.table.entrants[i];
        (void)snprintf(text + strlen(text), sizeof text - strlen(text), "%s%d %.20s %d/%d", i ? ", " : "",
                       each->rank, each->player.name, each->points, each->games);
    }
    store_job_release(&job);
    assert_string_equal(text, expected);
}

// Of the player's latest podium; 0 for none.
static int64_t podium_rank(database *db, const char *player_id) {
    store_job job = {.kind = STORE_READ_PROFILE};
    const profile_podium *latest = tournaments_podiums(db, &job.report, players_row(db, player_id));
    int64_t rank = latest ? latest->rank : 0;
    sql_rest(&db->sql);
    store_job_release(&job);
    return rank;
}

static void making_one_checks_its_name_and_code(void **state) {
    database *db = *state;
    tournament_record first = create(db, 1, FORMAT_ROUNDS);
    submit(db, job_of(STORE_CREATE_TOURNAMENT, &first));
    tournament_record second = record_of(2, FORMAT_ROUNDS);
    text_copy(second.code, sizeof second.code, first.code);
    assert_int_equal(attempt(db, job_of(STORE_CREATE_TOURNAMENT, &second)), STORE_NAME_TAKEN);

    run_command(db, STORE_BLOCK, "rude", NULL);
    second = record_of(2, FORMAT_ROUNDS);
    text_copy(second.name, sizeof second.name, "A rude evening");
    assert_int_equal(attempt(db, job_of(STORE_CREATE_TOURNAMENT, &second)), STORE_NAME_BLOCKED);
    assert_int_equal(attempt(db, job_of(STORE_READ_TOURNAMENT, &second)), STORE_NOT_FOUND);
    assert_int_equal(attempt(db, (store_job){.kind = STORE_VET_TOURNAMENT, .tournament.name = "Rude Sam"}),
                     STORE_NAME_BLOCKED);
    submit(db, (store_job){.kind = STORE_VET_TOURNAMENT, .tournament.name = "Sam"});
}

static void rounds_count_once_in_any_order(void **state) {
    database *db = *state;
    tournament_record record = create(db, 1, FORMAT_ROUNDS);
    store_job first = round_job(&record, "12");
    store_job second = round_job(&record, "231");
    run_one(db, &second);
    run_one(db, &first);
    submit(db, second);
    submit(db, first);
    assert_table(db, &record, "1 Player 2 4/2, 2 Player 1 3/2, 3 Player 3 2/1");

    store_job read = read_back(db, &record);
    const tournament_table *table = &read.tournament.table;
    assert_int_equal(table->record.round, 2);
    assert_int_equal(table->record.round_players, 3);
    assert_int_equal(table->record.round_seed.bytes[0], 2);
    assert_int_equal(table->entrants[0].rise, 1);
    assert_int_equal(table->entrants[1].rise, -1);
    assert_int_equal(table->entrants[1].last.place, 3);
    assert_memory_equal(read.tournament.round_points[2], ((int32_t[]){-1, 2, -1}), 3 * sizeof(int32_t));
    store_job_release(&read);
}

static void an_arena_game_counts_once_with_its_race(void **state) {
    database *db = *state;
    tournament_record record = create(db, 1, FORMAT_ARENA);
    store_job first = game_job(&record, "12");
    submit(db, game_job(&record, "13"));
    run_one(db, &first);
    first.tournament.table.record.version = 9;
    submit(db, first);
    assert_table(db, &record, "1 Player 1 4/2, 2 Player 2 1/1, 2 Player 3 1/1");
    store_job read = read_back(db, &record);
    assert_int_equal(read.tournament.table.entrants[0].streak, 2);
    assert_int_equal(read.tournament.table.entrants[0].wins, 2);
    store_job_release(&read);
    assert_int_equal(sql_scalar(&db->sql, "SELECT count(*) FROM places", NULL), 4);
}

static void a_late_save_undoes_nothing(void **state) {
    database *db = *state;
    tournament_record record = create(db, 1, FORMAT_ROUNDS);
    store_job entering = entry_job(&record, 1, "Sam", ENTRY_IN);
    store_job other = entry_job(&record, 2, "Sam 2", ENTRY_IN);
    record.is_locked = true;
    submit(db, entry_job(&record, 1, "Sam", ENTRY_DELETED));
    submit(db, entering);
    submit(db, other);
    assert_table(db, &record, "1 Sam 2 0/0");
    store_job read = read_back(db, &record);
    assert_true(read.tournament.table.record.is_locked);
    store_job_release(&read);

    submit(db, finishing_job(&record));
    record.phase = TOURNAMENT_PLAYING;
    submit(db, entry_job(&record, 4, "Unaware", ENTRY_IN));
    read = read_back(db, &record);
    assert_int_equal(read.tournament.table.record.phase, TOURNAMENT_FINISHED);
    store_job_release(&read);

    submit(db, job_of(STORE_DELETE_TOURNAMENT, &record));
    submit(db, entry_job(&record, 3, "Late", ENTRY_IN));
    assert_int_equal(attempt(db, job_of(STORE_READ_TOURNAMENT, &record)), STORE_NOT_FOUND);
}

static void a_rescue_keeps_every_kind_of_save_and_holds_no_name(void **state) {
    database *db = *state;
    tournament_record evening = create(db, 1, FORMAT_ROUNDS);
    tournament_record doomed = create(db, 2, FORMAT_ROUNDS);
    tournament_record arena = record_of(3, FORMAT_ARENA);
    arena.is_public = true;
    memset(evening.name, '"', sizeof evening.name - 1);
    evening.cohost_count = 1;
    text_copy(evening.cohost_ids[0], ID_SIZE, "p1");
    submit(db, entry_job(&evening, 3, "Sam", ENTRY_IN));
    store_job jobs[4];
    jobs[0] = round_job(&evening, "21");
    jobs[1] = entry_job(&evening, 3, "Sam", ENTRY_WITHDRAWN);
    jobs[2] = game_job(&arena, "31");
    jobs[3] = job_of(STORE_DELETE_TOURNAMENT, &doomed);
    rescue_text text = {0};
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        rescue_add(&text, &jobs[i]);
        store_job_release(&jobs[i]);
    }
    rescue_end(&text);
    text.bytes[text.length - 1] = '\0';
    assert_true(!strstr(text.bytes, "Sam") && !strstr(text.bytes, "Player 1"));
    for (int start = 0; start < 2; start++) {
        rescue_intake intake;
        assert_true(rescue_take_in(db, text.bytes, text.length, &intake, &(file_fault){0}));
        assert_int_equal(intake.results, 2);
    }
    free(text.bytes);
    assert_table(db, &evening, "1 Player 2 2/1, 2 Player 1 1/1, 3 Sam 0/0");
    assert_table(db, &arena, "1 Player 3 2/1, 2 Player 1 1/1");

    tournament_tables loaded = {0};
    tournaments_load(db, &loaded);
    assert_int_equal(loaded.count, 2);
    assert_string_equal(loaded.items[0].record.name, evening.name);
    assert_string_equal(loaded.items[0].record.cohost_ids[0], "p1");
    assert_int_equal(loaded.items[0].entrants[2].state, ENTRY_WITHDRAWN);
    assert_true(loaded.items[0].entrants[2].has_alias && !loaded.items[0].entrants[1].has_alias);
    tournament_tables_free(&loaded);
}

static void a_podium_needs_points_and_two_who_played(void **state) {
    database *db = *state;
    tournament_record lonely = create(db, 1, FORMAT_ROUNDS);
    submit(db, round_job(&lonely, "1"));
    submit(db, entry_job(&lonely, 2, "Idle", ENTRY_IN));
    submit(db, finishing_job(&lonely));
    assert_int_equal(podium_rank(db, "p1"), 0);

    tournament_record record = create(db, 2, FORMAT_ROUNDS);
    submit(db, entry_job(&record, 3, "Idle", ENTRY_IN));
    store_job late = round_job(&record, "21");
    submit(db, finishing_job(&record));
    submit(db, late);
    assert_int_equal(podium_rank(db, "p2"), 1);
    assert_int_equal(podium_rank(db, "p1"), 2);
    assert_int_equal(podium_rank(db, "p3"), 0);
}

static void in_the_servers_arena_bots_stand_last_and_a_taken_code_loses_nothing(void **state) {
    database *db = *state;
    tournament_record old = create(db, 1, FORMAT_ROUNDS);
    tournament_record arena = record_of(2, FORMAT_ARENA);
    arena.is_public = true;
    text_copy(arena.code, sizeof arena.code, old.code);
    run_command(db, STORE_MOVE_TO_BOTS, "p3", NULL);
    submit(db, game_job(&arena, "31"));
    submit(db, game_job(&arena, "32"));
    submit(db, game_job(&arena, "12"));
    submit(db, finishing_job(&arena));
    assert_table(db, &old, "");
    text_copy(arena.code, sizeof arena.code, "00001C");
    assert_table(db, &arena, "1 Player 1 3/2, 2 Player 2 2/2, 3 Player 3 4/2");
    assert_int_equal(podium_rank(db, "p1"), 1);
    assert_int_equal(podium_rank(db, "p3"), 0);
}

static void a_ban_takes_a_player_off_the_table_until_it_is_lifted(void **state) {
    database *db = *state;
    tournament_record record = record_of(1, FORMAT_ROUNDS);
    record.cohost_count = 1;
    text_copy(record.cohost_ids[0], ID_SIZE, "p3");
    submit(db, job_of(STORE_CREATE_TOURNAMENT, &record));
    submit(db, round_job(&record, "4123"));
    submit(db, finishing_job(&record));
    assert_int_equal(podium_rank(db, "p3"), 0);

    run_command(db, STORE_BAN, "p4", NULL);
    assert_table(db, &record, "1 Player 1 3/1, 2 Player 2 2/1, 3 Player 3 1/1");
    assert_int_equal(podium_rank(db, "p3"), 3);
    store_job read = read_back(db, &record);
    assert_string_equal(read.tournament.table.record.host.id, "p3");
    assert_int_equal(read.tournament.table.record.cohost_count, 0);
    store_job_release(&read);

    run_command(db, STORE_UNBAN, "p4", NULL);
    assert_int_equal(podium_rank(db, "p4"), 1);
    assert_int_equal(podium_rank(db, "p3"), 0);
}

static bool holds_text(database *db, const char *text) {
    sqlite3_int64 size = 0;
    unsigned char *bytes = sqlite3_serialize(db->sql.handle, "main", &size, 0);
    bool found = false;
    for (size_t at = 0; at + strlen(text) <= (size_t)size && !found; at++) {
        found = memcmp(bytes + at, text, strlen(text)) == 0;
    }
    sqlite3_free(bytes);
    return found;
}

static void erasing_leaves_no_name_and_a_late_save_brings_none_back(void **state) {
    database *db = *state;
    tournament_record record = create(db, 1, FORMAT_ROUNDS);
    submit(db, round_job(&record, "123"));
    submit(db, entry_job(&record, 1, "Xylophone", ENTRY_IN));
    store_job late = entry_job(&record, 1, "Xylophone", ENTRY_WITHDRAWN);
    submit(db, finishing_job(&record));
    assert_true(holds_text(db, "Xylophone"));
    submit(db, (store_job){.kind = STORE_ERASE_PLAYER, .identity.player.id = "p1"});
    assert_int_equal(podium_rank(db, "p2"), 1);
    submit(db, late);
    assert_false(holds_text(db, "Xylophone"));
    assert_table(db, &record, "1 Player 2 2/1, 2 Player 3 1/1");
}

static void a_name_imposed_by_the_operator_shows_in_every_table(void **state) {
    database *db = *state;
    tournament_record record = create(db, 1, FORMAT_ROUNDS);
    submit(db, entry_job(&record, 1, "Something rude", ENTRY_IN));
    run_command(db, STORE_IMPOSE_NAME, "p1", "Polite");
    assert_table(db, &record, "1 Polite 0/0");
}

static void play_past_arenas(database *db, int from, int to) {
    for (int number = from; number < to; number++) {
        tournament_record record = create(db, number, FORMAT_ARENA);
        record.ends_at_ms = ENDS_AT_MS + number;
        submit(db, game_job(&record, "21"));
        submit(db, finishing_job(&record));
    }
}

static void a_players_list_has_the_unfinished_first(void **state) {
    database *db = *state;
    tournament_record later = create(db, 0, FORMAT_ROUNDS);
    submit(db, entry_job(&later, 1, "Sam", ENTRY_IN));
    play_past_arenas(db, 1, TOURNAMENT_LIST_MAX + 2);
    store_job job = {.kind = STORE_LIST_TOURNAMENTS, .tournament.player_id = "p1"};
    run_one(db, &job);
    const tournament_listed *listed = job.tournament.listed;
    assert_int_equal(job.tournament.listed_count, TOURNAMENT_LIST_MAX);
    assert_string_equal(listed[0].record.id, "t0");
    assert_true(listed[0].entered && listed[0].rank == 0 && listed[0].total == 1);
    assert_string_equal(listed[1].record.id, "t51");
    assert_true(listed[1].role == ROLE_NONE && listed[1].rank == 2 && listed[1].total == 2);

    text_copy(job.tournament.player_id, ID_SIZE, "p4");
    run_one(db, &job);
    assert_true(job.tournament.listed[0].role == ROLE_HOST && !job.tournament.listed[0].entered);
    store_job_release(&job);
}

static int count_step(void *steps) {
    ++*(int64_t *)steps;
    return 0;
}

// Of SQLite's virtual machine, for one of each job.
static int64_t steps_of_an_arena(database *db, int number) {
    int64_t steps = 0;
    sqlite3_progress_handler(db->sql.handle, 1, count_step, &steps);
    play_past_arenas(db, number, number + 1);
    tournament_record record = record_of(number, FORMAT_ARENA);
    submit(db, job_of(STORE_READ_TOURNAMENT, &record));
    submit(db, (store_job){.kind = STORE_LIST_TOURNAMENTS, .tournament.player_id = "p1"});
    podium_rank(db, "p1");
    tournaments_follow_ban(db, players_row(db, "p1"));
    tournament_tables loaded = {0};
    tournaments_load(db, &loaded);
    submit(db, job_of(STORE_DELETE_TOURNAMENT, &record));
    sqlite3_progress_handler(db->sql.handle, 0, NULL, NULL);
    return steps;
}

static void no_job_grows_with_past_tournaments(void **state) {
    database *db = *state;
    play_past_arenas(db, 0, 60);
    steps_of_an_arena(db, 60);
    int64_t young = steps_of_an_arena(db, 61);
    play_past_arenas(db, 62, 160);
    assert_in_range(steps_of_an_arena(db, 160), 1, young + 20);
}

#define WITH_DATABASE(test) cmocka_unit_test_setup_teardown(test, open_database, close_database)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_DATABASE(making_one_checks_its_name_and_code),
        WITH_DATABASE(rounds_count_once_in_any_order),
        WITH_DATABASE(an_arena_game_counts_once_with_its_race),
        WITH_DATABASE(a_late_save_undoes_nothing),
        WITH_DATABASE(a_rescue_keeps_every_kind_of_save_and_holds_no_name),
        WITH_DATABASE(a_podium_needs_points_and_two_who_played),
        WITH_DATABASE(in_the_servers_arena_bots_stand_last_and_a_taken_code_loses_nothing),
        WITH_DATABASE(a_ban_takes_a_player_off_the_table_until_it_is_lifted),
        WITH_DATABASE(erasing_leaves_no_name_and_a_late_save_brings_none_back),
        WITH_DATABASE(a_name_imposed_by_the_operator_shows_in_every_table),
        WITH_DATABASE(a_players_list_has_the_unfinished_first),
        WITH_DATABASE(no_job_grows_with_past_tournaments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
