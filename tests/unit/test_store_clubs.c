// Clubs in the store: their limits, their admins, and their seasons' tables.
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/engine/calendar.h"
#include "common/games/games.h"
#include "server/store/jobs/jobs.h"
#include "server/store/jobs/retention.h"
#include "tests/unit/support/store_jobs.h"
#include "tests/unit/support/world.h"

enum {
    FIRST_DAY = 20000,
    PLAYERS = 5,
    SLACK_STEPS = 20,
};

static database *db;
static int64_t today;
static int64_t past_noon_ms;
static int runs;

static int64_t noon_of(int64_t day) {
    return day * CALENDAR_DAY_MS + CALENDAR_DAY_MS / 2;
}

// Unless it says otherwise, a request is about the club "club", whose invite is "INVITE".
static store_job ask(int player, store_kind kind, club_request asked) {
    (void)snprintf(asked.player_id, ID_SIZE, "p%d", player);
    asked.at_ms = noon_of(today) + past_noon_ms;
    if (!asked.club_id[0]) {
        text_copy(asked.club_id, ID_SIZE, "club");
    }
    store_job job = {.kind = kind, .club.asked = asked};
    assert_int_equal(database_run(db, &(store_job *){&job}, 1), DATABASE_DONE);
    return job;
}

static error_code refusal_of(int player, store_kind kind, club_request asked) {
    store_job job = ask(player, kind, asked);
    error_code refusal = job.club.refusal.reason;
    assert_int_equal(job.status, refusal ? STORE_REFUSED : STORE_OK);
    store_job_release(&job);
    return refusal;
}

static void succeed(int player, store_kind kind, club_request asked) {
    assert_int_equal(refusal_of(player, kind, asked), ERROR_NONE);
}

static error_code join(int player) {
    return refusal_of(player, STORE_JOIN_CLUB, (club_request){.code = "INVITE"});
}

static void set_season(int64_t days, int64_t drop) {
    club_request asked = {.new_id = "season", .first_day = FIRST_DAY, .last_day = FIRST_DAY + days - 1};
    asked.has_drop = true;
    asked.drop = drop;
    if (sql_scalar(&db->sql, "SELECT count(*) FROM seasons", NULL)) {
        text_copy(asked.season_id, ID_SIZE, "season");
    }
    sql_rest(&db->sql);
    succeed(1, STORE_SET_SEASON, asked);
}

// Players 1 to 3 are in the club, and the first is its admin.
static int open_club(void **state) {
    (void)state;
    char fault[256];
    db = database_open(":memory:", fault, sizeof fault);
    today = FIRST_DAY;
    past_noon_ms = 0;
    for (int player = 1; player <= PLAYERS; player++) {
        add_player(db, player);
    }
    succeed(1, STORE_CREATE_CLUB, (club_request){.new_id = "club", .code = "INVITE", .name = "Club"});
    return join(2) || join(3);
}

static int close_club(void **state) {
    (void)state;
    database_close(db);
    return 0;
}

static store_job result_of(int player, int64_t day, int64_t score) {
    store_job job = {0};
    describe_result(&job, player, ++runs, score);
    job.result.board.mode = job.result.outcome.mode = game_mode_of_kind(games[0], MODE_DAILY);
    job.result.ended_at_ms = job.result.board.at_ms = noon_of(day);
    job.result.outcome.day = day;
    return job;
}

// Its replay is not on the heap, so the job is not released whole.
static void save_result(store_job *job) {
    run_one(db, job);
    free(job->result.clubs.ids);
}

// The scores are of players 1 and on, and 0 for one who doesn't play.
static void play_day(int64_t day, const int64_t scores[PLAYERS]) {
    for (int player = 1; player <= PLAYERS; player++) {
        if (scores[player - 1]) {
            store_job job = result_of(player, day, scores[player - 1]);
            save_result(&job);
        }
    }
}
#define PLAY(day, ...) play_day(FIRST_DAY + (day), (int64_t[PLAYERS]){__VA_ARGS__})

// Players 1 to 4 have those points, or with -1 played no game.
static void hold_tournament(tournament_record record, const int points[4]) {
    (void)snprintf(record.id, ID_SIZE, "t%d", ++runs);
    (void)snprintf(record.code, sizeof record.code, "%d", runs % 100000);
    record.game = record.game ? record.game : games[0];
    record.mode = record.game->modes;
    record.host = (player_record){.id = "p1"};
    store_job job = {.kind = STORE_CREATE_TOURNAMENT, .tournament.table.record = record};
    run_one(db, &job);
    job.kind = STORE_SAVE_ROUND;
    job.tournament.table.record.version = job.tournament.table.record.round = 1;
    for (int i = 0; i < 4; i++) {
        entrant_record entrant = {.arrival = i + 1,
                                  .last = {.round = 1, .place = points[i] >= 0, .points = points[i]}};
        (void)snprintf(entrant.player.id, ID_SIZE, "p%d", i + 1);
        if (points[i] >= 0) {
            store_tournament_add(&job.tournament, &entrant);
        }
    }
    run_one(db, &job);
    store_job_release(&job);
}

static tournament_record finished_on(int day) {
    return (tournament_record){
        .club_id = "club", .phase = TOURNAMENT_FINISHED, .ends_at_ms = noon_of(FIRST_DAY + day)};
}

// Each row is "rank:player=daily+tournament/days-dropped".
static const char *page_of(club_request asked) {
    static char text[512];
    text_copy(asked.season_id, ID_SIZE, "season");
    store_job job = ask(0, STORE_READ_SEASON, asked);
    size_t length = 0;
    text[0] = '\0';
    for (const season_entry *entry = job.club.entries; entry < job.club.entries + job.club.count; entry++) {
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%d:%s=%d+%d/%d-%d",
                                   length ? " " : "", (int)entry->rank, entry->player.id,
                                   (int)entry->figures.daily_points, (int)entry->figures.tournament_points,
                                   (int)entry->figures.days, (int)entry->figures.dropped);
    }
    store_job_release(&job);
    return text;
}
#define assert_table(expected) assert_string_equal(page_of((club_request){.limit = PLAYERS}), expected)

// Admins are in capitals.
static const char *members(void) {
    static char text[64];
    store_job job = ask(0, STORE_READ_CLUB, (club_request){.limit = PLAYERS});
    size_t length = 0;
    for (size_t i = 0; i < job.club.count; i++) {
        text[length++] = job.club.members[i].role == CLUB_ADMIN ? 'P' : 'p';
        text[length++] = job.club.members[i].player.id[1];
    }
    text[length] = '\0';
    store_job_release(&job);
    return job.status == STORE_OK ? text : "gone";
}

static void a_day_gives_points_by_place_among_members(void **state) {
    (void)state;
    set_season(3, 0);
    PLAY(-1, 900, 0, 0);
    PLAY(0, 100, 300, 200, 999);
    PLAY(1, 500, 500, 100, 50);
    PLAY(2, 0, 0, 7);
    PLAY(3, 900, 0, 0);
    assert_table("1:p2=5+0/2-0 2:p3=4+0/3-0 3:p1=3+0/2-0");
    assert_string_equal(page_of((club_request){.offset = 2, .limit = 9}), "3:p1=3+0/2-0");
    assert_string_equal(page_of((club_request){.member_id = "p3", .limit = 1}), "2:p3=4+0/3-0");
    assert_string_equal(page_of((club_request){.member_id = "p4", .limit = 9}), "");
    assert_string_equal(page_of((club_request){.offset = 3, .limit = 9}), "");
}

static void only_the_best_days_count(void **state) {
    (void)state;
    set_season(3, 1);
    PLAY(0, 100, 200, 300);
    assert_table("1:p3=3+0/1-0 2:p2=2+0/1-0 3:p1=1+0/1-0");
    PLAY(1, 300, 200, 100);
    PLAY(2, 200, 0, 100);
    assert_table("1:p1=5+0/3-1 2:p2=4+0/2-0 2:p3=4+0/3-1");
}

static void only_a_person_s_daily_run_counts(void **state) {
    (void)state;
    set_season(3, 0);
    store_job hurried = result_of(1, FIRST_DAY, 900);
    hurried.result.outcome.bots = true;
    save_result(&hurried);
    store_job classic = result_of(2, FIRST_DAY, 900);
    classic.result.board.mode = classic.result.outcome.mode = games[0]->modes;
    save_result(&classic);
    PLAY(0, 0, 0, 10);
    assert_table("1:p3=1+0/1-0 2:p1=0+0/0-0 2:p2=0+0/0-0");
}

static void the_club_s_finished_tournaments_of_its_game_count(void **state) {
    (void)state;
    set_season(3, 2);
    hold_tournament(finished_on(0), (int[]){4, 9, 0, 6});
    tournament_record arena = finished_on(2);
    arena.format = FORMAT_ARENA;
    hold_tournament(arena, (int[]){-1, 2, 0, -1});

    tournament_record others[] = {finished_on(-1), finished_on(3), finished_on(1), finished_on(1),
                                  finished_on(1)};
    others[2].game = games[1];
    others[3].club_id[0] = '\0';
    others[4].phase = TOURNAMENT_PLAYING;
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        hold_tournament(others[i], (int[]){9, 1, 1, 1});
    }
    assert_table("1:p2=0+4/0-0 2:p1=0+1/0-0 2:p3=0+1/0-0");

    succeed(1, STORE_CLOSE_CLUB, (club_request){0});
    assert_int_equal(sql_scalar(&db->sql, "SELECT count(*) FROM tournaments WHERE club = ''", NULL), 7);
}

static void a_season_that_is_over_keeps_its_members(void **state) {
    (void)state;
    set_season(2, 0);
    PLAY(0, 100, 200, 300, 400, 500);
    today++;
    assert_int_equal(join(4), ERROR_NONE);
    const char *final = "1:p4=4+0/1-0 2:p3=3+0/1-0 3:p2=2+0/1-0 4:p1=1+0/1-0";
    assert_table(final);

    today++;
    succeed(4, STORE_LEAVE_CLUB, (club_request){0});
    succeed(1, STORE_REMOVE_MEMBER, (club_request){.member_id = "p2"});
    assert_int_equal(join(5), ERROR_NONE);
    set_season(2, 1);
    assert_table(final);

    set_season(3, 0);
    assert_table("1:p5=3+0/1-0 2:p3=2+0/1-0 3:p1=1+0/1-0");
}

static void bans_erasing_and_removed_scores_reach_a_finished_season(void **state) {
    (void)state;
    set_season(1, 0);
    PLAY(0, 100, 200, 300);
    today++;
    assert_int_equal(join(4), ERROR_NONE);
    run_command(db, STORE_BAN, "p2", NULL);
    assert_table("1:p3=2+0/1-0 2:p1=1+0/1-0");
    run_command(db, STORE_UNBAN, "p2", NULL);
    char best_run[ID_SIZE];
    (void)snprintf(best_run, sizeof best_run, "r%d", runs);
    run_command(db, STORE_REMOVE_SCORE, best_run, NULL);
    assert_table("1:p2=2+0/1-0 2:p1=1+0/1-0 3:p3=0+0/0-0");
    run_command(db, STORE_IMPOSE_ERASURE, "p1", NULL);
    assert_table("1:p2=1+0/1-0 2:p3=0+0/0-0");
}

static void a_club_always_has_an_admin(void **state) {
    (void)state;
    assert_int_equal(join(4), ERROR_NONE);
    assert_int_equal(refusal_of(1, STORE_REMOVE_MEMBER, (club_request){.member_id = "p1"}), ERROR_LAST_ADMIN);
    run_command(db, STORE_BAN, "p1", NULL);
    assert_string_equal(members(), "P2p3p4");
    run_one(db, &(store_job){.kind = STORE_ERASE_PLAYER, .identity.player.id = "p2"});
    assert_string_equal(members(), "P3p4");
    succeed(3, STORE_LEAVE_CLUB, (club_request){0});
    assert_string_equal(members(), "P4");
    run_command(db, STORE_UNBAN, "p1", NULL);
    assert_string_equal(members(), "P1P4");

    run_command(db, STORE_IMPOSE_ERASURE, "p1", NULL);
    run_command(db, STORE_BAN, "p4", NULL);
    assert_int_equal(join(5), ERROR_NONE);
    assert_string_equal(members(), "P5");
    run_command(db, STORE_IMPOSE_ERASURE, "p4", NULL);
    succeed(5, STORE_LEAVE_CLUB, (club_request){0});
    assert_string_equal(members(), "gone");
}

static void an_invite_is_one_club_s(void **state) {
    (void)state;
    club_request other = {.new_id = "other", .club_id = "other", .code = "INVITE", .name = "Other"};
    assert_int_equal(ask(4, STORE_CREATE_CLUB, other).status, STORE_NAME_TAKEN);
    text_copy(other.code, sizeof other.code, "SECOND");
    succeed(4, STORE_CREATE_CLUB, other);
    assert_int_equal(ask(1, STORE_CHANGE_CLUB, (club_request){.code = "SECOND"}).status, STORE_NAME_TAKEN);
    assert_int_equal(join(5), ERROR_NONE);
}

// The rest are players 100 and on.
static void fill_club(void) {
    sql_script(&db->sql,
               "WITH RECURSIVE n(i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n WHERE i < 1096)"
               " INSERT INTO players (id, public_id, token_hash, name, name_key, bot, created_at_ms)"
               " SELECT i, 'p' || i, CAST(i AS BLOB), i, i, 0, 0 FROM n;"
               "INSERT INTO club_members SELECT NULL, 1, id, 1, 0 FROM players WHERE id >= 100");
}

static void seats_clubs_and_seasons_have_limits(void **state) {
    (void)state;
    club_request asked = {.name = "More"};
    for (int made = 0; made <= CLUBS_A_PLAYER_MAX; made++) {
        (void)snprintf(asked.new_id, ID_SIZE, "n%d", made);
        (void)snprintf(asked.code, sizeof asked.code, "C%d", (uint8_t)made);
        assert_int_equal(refusal_of(4, STORE_CREATE_CLUB, asked),
                         made < CLUBS_A_PLAYER_MAX ? ERROR_NONE : ERROR_TOO_MANY_CLUBS);
        assert_int_equal(refusal_of(1, STORE_SET_SEASON, asked),
                         made < CLUB_SEASONS_MAX ? ERROR_NONE : ERROR_SEASONS_FULL);
    }
    assert_int_equal(join(4), ERROR_TOO_MANY_CLUBS);
    succeed(1, STORE_SET_SEASON, (club_request){.season_id = "n0", .name = "Renamed"});

    fill_club();
    assert_int_equal(join(5), ERROR_CLUB_FULL);
    assert_int_equal(join(2), ERROR_NONE);
    succeed(2, STORE_LEAVE_CLUB, (club_request){0});
    assert_int_equal(join(5), ERROR_NONE);
}

static void a_large_season_is_kept_a_while_unless_its_basis_changes(void **state) {
    (void)state;
    set_season(10, 0);
    fill_club();
    for (int day = 0; day < 6; day++) {
        PLAY(day, 0, 100);
    }
    sql_script(&db->sql,
               "INSERT INTO bests (board, player, score, at_ms, run) SELECT boards.id, players.id, 1, 0, 0"
               " FROM boards, players WHERE period = 'day' AND players.id >= 100");
    club_request leader = {.limit = 1};
    assert_string_equal(page_of(leader), "1:p2=5988+0/6-0");
    PLAY(6, 0, 100);
    assert_string_equal(page_of(leader), "1:p2=5988+0/6-0");
    past_noon_ms = 6000;
    assert_string_equal(page_of(leader), "1:p2=5989+0/7-0");

    succeed(100, STORE_LEAVE_CLUB, (club_request){0});
    assert_string_equal(page_of(leader), "1:p2=5983+0/7-0");
    char last_run[ID_SIZE];
    (void)snprintf(last_run, sizeof last_run, "r%d", runs);
    run_command(db, STORE_REMOVE_SCORE, last_run, NULL);
    assert_string_equal(page_of(leader), "1:p2=5982+0/6-0");
    hold_tournament(finished_on(0), (int[]){-1, 2, -1, -1});
    assert_string_equal(page_of(leader), "1:p2=5982+1/6-0");
    set_season(10, 5);
    assert_string_equal(page_of(leader), "1:p2=4985+1/6-1");
}

static void days_under_earlier_rules_count(void **state) {
    (void)state;
    set_season(2, 0);
    PLAY(0, 100, 200);
    sql_script(&db->sql, "UPDATE boards SET rules = '[0,{}]'");
    board_cache_clear(&db->cache);
    PLAY(1, 100, 200);
    assert_table("1:p2=4+0/2-0 2:p1=2+0/2-0 3:p3=0+0/0-0");
}

static bool go_on(void *unused) {
    (void)unused;
    return true;
}

static int64_t sweep_before(int day) {
    return retention_sweep(&db->sql, RETENTION_CLUBS, (int64_t)(FIRST_DAY + day) * CALENDAR_DAY_MS, go_on,
                           NULL);
}

static void a_club_expires_once_nobody_plays_or_changes_it(void **state) {
    (void)state;
    assert_int_equal(sweep_before(0), 0);
    PLAY(5, 0, 0, 100);
    PLAY(9, 0, 0, 0, 100);
    assert_int_equal(sweep_before(5), 0);
    today += 7;
    set_season(1, 0);
    assert_int_equal(sweep_before(7), 0);
    assert_int_equal(sweep_before(8), 1);
    assert_string_equal(members(), "gone");
}

static int count_step(void *steps) {
    ++*(int64_t *)steps;
    return 0;
}

static void count_steps(int64_t steps[4]) {
    board_key board = result_of(1, FIRST_DAY, 0).result.board;
    store_job jobs[] = {
        {.kind = STORE_READ_SEASON, .club.asked = {.club_id = "club", .season_id = "season", .limit = 9}},
        {.kind = STORE_READ_BOARD, .page = {.board = board, .cut.club_id = "club", .limit = 9}},
        {.kind = STORE_READ_LADDER, .report = {.game = games[0], .cut.club_id = "club", .limit = 9}},
        {.kind = STORE_LIST_CLUBS, .club.asked.player_id = "p1"},
    };
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        sqlite3_progress_handler(db->sql.handle, 1, count_step, &steps[i]);
        run_one(db, &jobs[i]);
        sqlite3_progress_handler(db->sql.handle, 0, NULL, NULL);
        store_job_release(&jobs[i]);
    }
}

// Each day brings the members' runs, a tournament, and a rated stranger with a club of their own.
static void live_through(int from, int to) {
    for (int day = from; day < to; day++) {
        PLAY(day, 100, 200, 300);
        hold_tournament(finished_on(day), (int[]){1, 2, 3, 4});
        int stranger = PLAYERS + 1 + day;
        add_player(db, stranger);
        store_job run = result_of(stranger, FIRST_DAY, 50);
        run_one(db, &run);
        club_request own = {.name = "Own"};
        (void)snprintf(own.new_id, ID_SIZE, "n%d", day);
        (void)snprintf(own.code, sizeof own.code, "C%d", day % 1000);
        succeed(stranger, STORE_CREATE_CLUB, own);
        ladder_store(db, players_row(db, run.result.player_id), games[0], GLICKO2_NEWCOMER, 0);
    }
}

static void reading_costs_no_more_as_the_server_ages(void **state) {
    (void)state;
    set_season(3, 0);
    int64_t young[4] = {0};
    int64_t old[4] = {0};
    live_through(0, 5);
    count_steps(young);
    live_through(5, 60);
    count_steps(old);
    for (size_t i = 0; i < COUNT_OF(old); i++) {
        assert_in_range(old[i], 1, young[i] + SLACK_STEPS);
    }
}

#define CLUB_TEST(name) cmocka_unit_test_setup_teardown(name, open_club, close_club)

int main(void) {
    const struct CMUnitTest tests[] = {
        CLUB_TEST(a_day_gives_points_by_place_among_members),
        CLUB_TEST(only_the_best_days_count),
        CLUB_TEST(only_a_person_s_daily_run_counts),
        CLUB_TEST(the_club_s_finished_tournaments_of_its_game_count),
        CLUB_TEST(a_season_that_is_over_keeps_its_members),
        CLUB_TEST(bans_erasing_and_removed_scores_reach_a_finished_season),
        CLUB_TEST(a_club_always_has_an_admin),
        CLUB_TEST(an_invite_is_one_club_s),
        CLUB_TEST(seats_clubs_and_seasons_have_limits),
        CLUB_TEST(a_large_season_is_kept_a_while_unless_its_basis_changes),
        CLUB_TEST(days_under_earlier_rules_count),
        CLUB_TEST(a_club_expires_once_nobody_plays_or_changes_it),
        CLUB_TEST(reading_costs_no_more_as_the_server_ages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
