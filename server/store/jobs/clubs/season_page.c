// Reading a season's table. It is worked out from its members' results each time, so that bans, erasing and
// removed scores apply to it as they do to a leaderboard.
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/engine/calendar.h"
#include "common/games/games.h"
#include "server/store/jobs/clubs/seasons.h"
#include "server/store/ranks/season_table.h"

// The tournaments that count in a season.
#define OF_SEASON                                                                                            \
    " WHERE club = ?1 AND club != '' AND phase = 'finished' AND game = ?2 AND ends_at_ms >= ?3 AND "         \
    "ends_at_ms < ?4"

// Puts the members in the job, and their rows in `players`, rising. Returns how many.
static size_t read_members(const club_visit *visit, int64_t season, int64_t players[CLUB_MEMBERS_MAX]) {
    store_club *job = visit->job;
    size_t count = 0;
    size_t capacity = 0;
    sql_rows *rows = sql_query(
        &visit->db->sql,
        "SELECT public_id, name, bot, house, id FROM players WHERE id NOT" IN_BANS " AND id IN"
        " (SELECT player FROM rosters WHERE season = ?1 UNION ALL"
        " SELECT player FROM seasons JOIN club_members USING (club) WHERE seasons.id = ?1 AND has_roster = 0)"
        " ORDER BY id",
        SQL_VALUES(sql_int(season)));
    while (count < CLUB_MEMBERS_MAX && sql_next(&visit->db->sql, rows)) {
        job->entries = system_grow(job->entries, count, &capacity, sizeof *job->entries);
        job->entries[count] = (season_entry){.player = players_read(rows, 0)};
        players[count++] = sql_column_int(rows, 4);
    }
    return count;
}

static int by_row(const void *first, const void *second) {
    return (*(const int64_t *)first > *(const int64_t *)second) -
           (*(const int64_t *)first < *(const int64_t *)second);
}

// A person's run counts from the people's board alone, and a bot's from the bots'.
static void add_days(const club_visit *visit, const int64_t *players, size_t count) {
    const club_season *season = &visit->job->season;
    const game_def *game = games_find(season->game);
    const game_mode *daily = game ? game_mode_of_kind(game, MODE_DAILY) : NULL;
    season_tally tally = {0};
    for (size_t i = 0; daily && i < count; i++) {
        sql_rows *rows = sql_query(
            &visit->db->sql,
            "SELECT last_day, score FROM bests CROSS JOIN boards"
            " WHERE player = ? AND last_day BETWEEN ? AND ? AND boards.id = board"
            " AND period = 'day' AND game = ? AND mode = ? AND bots = ?",
            SQL_VALUES(sql_int(players[i]), sql_int(season->first_day), sql_int(season->last_day),
                       sql_text(game->id), sql_text(daily->id), sql_int(visit->job->entries[i].player.bot)));
        while (sql_next(&visit->db->sql, rows)) {
            season_tally_add(&tally, i, sql_column_int(rows, 0), sql_column_int(rows, 1));
        }
    }
    season_table_add_days(visit->job->entries, &tally, season_length(season) - season_drop(season));
}

// Only in an arena can someone have played, at a person's pace, for no points.
static void add_tournaments(const club_visit *visit, const int64_t *players, size_t count) {
    sql *db = &visit->db->sql;
    const club_season *season = &visit->job->season;
    const sql_value *values = SQL_VALUES(sql_text(visit->asked->club_id), sql_text(season->game),
                                         sql_int(season->first_day * CALENDAR_DAY_MS),
                                         sql_int((season->last_day + 1) * CALENDAR_DAY_MS));
    visit->job->tournament_count =
        (size_t)sql_scalar(db, "SELECT count(*) FROM tournaments" OF_SEASON, values);
    season_tally tally = {0};
    sql_rows *rows =
        sql_query(db,
                  "SELECT player, tournament, points FROM tournaments CROSS JOIN entrants" OF_SEASON
                  " AND tournament = id AND state < 2 AND games > 0 AND (points > 0 OR format = 'arena')",
                  values);
    while (sql_next(db, rows)) {
        int64_t player = sql_column_int(rows, 0);
        const int64_t *member = bsearch(&player, players, count, sizeof *players, by_row);
        if (member) {
            season_tally_add(&tally, (size_t)(member - players), sql_column_int(rows, 1),
                             sql_column_int(rows, 2));
        }
    }
    season_table_add_tournaments(visit->job->entries, &tally);
}

// Around a player who is not in the table, it is empty.
static void cut_page(store_club *job) {
    const club_request *asked = &job->asked;
    int64_t limit = asked->limit;
    job->offset = asked->offset;
    if (asked->member_id[0]) {
        int64_t at = 0;
        while (at < job->total && !text_equal(job->entries[at].player.id, asked->member_id)) {
            at++;
        }
        job->offset = at < job->total ? max_i64(0, min_i64(at - limit / 2, job->total - limit)) : 0;
        limit = at < job->total ? limit : 0;
    }
    job->count = (size_t)max_i64(0, min_i64(limit, job->total - job->offset));
    if (job->count > 0) {
        memmove(job->entries, job->entries + job->offset, job->count * sizeof *job->entries);
    }
}

store_status seasons_read(database *db, store_job *job) {
    club_visit visit = visit_begin(db, job);
    int64_t season = visit_enter(&visit, CLUB_OUTSIDER) ? seasons_find(&visit) : 0;
    if (!season) {
        return STORE_OK;
    }
    int64_t players[CLUB_MEMBERS_MAX];
    size_t count = read_members(&visit, season, players);
    add_days(&visit, players, count);
    add_tournaments(&visit, players, count);
    season_table_rank(job->club.entries, count);
    job->club.total = (int64_t)count;
    cut_page(&job->club);
    return visit_answer(&visit);
}
