// Reading a season's table. It is worked out from its members' results, so that bans, erasing and
// removed scores apply to it as they do to a leaderboard.
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/engine/calendar.h"
#include "common/games/games.h"
#include "server/store/jobs/clubs/seasons.h"
#include "server/store/ranks/season_memos.h"
#include "server/store/ranks/season_table.h"

// The members of the season ?1, banned or not.
#define IN_SEASON                                                                                            \
    " IN (SELECT player FROM rosters WHERE season = ?1 UNION ALL"                                            \
    " SELECT player FROM seasons JOIN club_members USING (club) WHERE seasons.id = ?1 AND has_roster = 0)"
// The tournaments that count in a season.
#define OF_SEASON                                                                                            \
    " WHERE club = ?1 AND club != '' AND phase = 'finished' AND game = ?2"                                   \
    " AND ends_at_ms >= ?3 AND ends_at_ms < ?4"

// Puts the members in the job's table.
static void read_members(const club_visit *visit, int64_t season, season_basis *basis) {
    store_club *job = visit->job;
    size_t capacity = 0;
    sql_rows *rows = sql_query(&visit->db->sql,
                               "SELECT public_id, name, bot, house, id FROM players WHERE id NOT" IN_BANS
                               " AND id" IN_SEASON " ORDER BY id",
                               SQL_VALUES(sql_int(season)));
    while (basis->count < CLUB_MEMBERS_MAX && sql_next(&visit->db->sql, rows)) {
        job->entries = system_grow(job->entries, basis->count, &capacity, sizeof *job->entries);
        job->entries[basis->count] = (season_entry){.player = players_read(rows, 0)};
        basis->players[basis->count++] = sql_column_int(rows, 4);
    }
}

static int by_row(const void *first, const void *second) {
    return (*(const int64_t *)first > *(const int64_t *)second) -
           (*(const int64_t *)first < *(const int64_t *)second);
}

// Reads the columns as player, contest and score, and passes over those who are not in the table.
static void tally_rows(sql *db, sql_rows *rows, const season_basis *basis, season_tally *tally) {
    while (sql_next(db, rows)) {
        int64_t player = sql_column_int(rows, 0);
        const int64_t *member = bsearch(&player, basis->players, basis->count, sizeof player, by_row);
        if (member) {
            season_tally_add(tally, (size_t)(member - basis->players), sql_column_int(rows, 1),
                             sql_column_int(rows, 2));
        }
    }
}

// The rules may have changed during a season. Steps `rules` on to the next that the mode has had, if any.
static bool next_rules(sql *db, const char *game, const game_mode *mode, char **rules) {
    sql_rows *row = sql_row(db,
                            "SELECT rules FROM boards WHERE game = ? AND mode = ? AND level = 0 AND rules > ?"
                            " ORDER BY rules LIMIT 1",
                            SQL_VALUES(sql_text(game), sql_text(mode->id), sql_text(*rules ? *rules : "")));
    char *next = row ? system_copy_text(sql_column_text(row, 0)) : NULL;
    free(*rules);
    *rules = next;
    return next != NULL;
}

// A person's run counts from the people's board alone, and a bot's from the bots'.
static void tally_days(sql *db, int64_t season_row, const season_basis *basis, season_tally *tally) {
    const club_season *season = &basis->season;
    const game_def *game = games_find(season->game);
    const game_mode *daily = game ? game_mode_of_kind(game, MODE_DAILY) : NULL;
    for (char *rules = NULL; daily && next_rules(db, game->id, daily, &rules);) {
        for (int bots = 0; bots <= 1; bots++) {
            const sql_value *values =
                SQL_VALUES(sql_int(season_row), sql_text(game->id), sql_text(daily->id), sql_text(rules),
                           sql_int(bots), sql_int(season->first_day), sql_int(season->last_day));
            sql_rows *rows =
                sql_query(db,
                          "SELECT player, number, score FROM boards CROSS JOIN bests"
                          " WHERE (game, mode, level, rules, bots, period) = (?2, ?3, 0, ?4, ?5, 'day')"
                          " AND number BETWEEN ?6 AND ?7 AND board = boards.id"
                          " AND player IN (SELECT id FROM players WHERE bot = ?5 AND id" IN_SEASON ")",
                          values);
            tally_rows(db, rows, basis, tally);
        }
    }
}

// Only in an arena can someone have played, at a person's pace, for no points.
static void tally_tournaments(sql *db, const sql_value *of_season, const season_basis *basis,
                              season_tally *tally) {
    sql_rows *rows =
        sql_query(db,
                  "SELECT player, tournament, points FROM tournaments CROSS JOIN entrants" OF_SEASON
                  " AND tournament = id AND state < 2 AND games > 0 AND (points > 0 OR format = 'arena')",
                  of_season);
    tally_rows(db, rows, basis, tally);
}

static void read_table(const club_visit *visit, int64_t season_row) {
    database *db = visit->db;
    store_club *job = visit->job;
    const club_season *season = &job->season;
    const sql_value *of_season = SQL_VALUES(sql_text(visit->asked->club_id), sql_text(season->game),
                                            sql_int(season->first_day * CALENDAR_DAY_MS),
                                            sql_int((season->last_day + 1) * CALENDAR_DAY_MS));
    job->tournament_count =
        (size_t)sql_scalar(&db->sql, "SELECT count(*) FROM tournaments" OF_SEASON, of_season);
    int64_t now_ms = visit->asked->at_ms;
    season_basis basis = {.season = *season,
                          .today = calendar_day(now_ms),
                          .last_order = db->outside.last_order,
                          .tournament_count = job->tournament_count};
    read_members(visit, season_row, &basis);
    job->total = (int64_t)basis.count;
    if (season_memos_recall(db->season_memos, &basis, now_ms, job->entries)) {
        return;
    }
    season_tally days = {0};
    season_tally tournaments = {0};
    tally_days(&db->sql, season_row, &basis, &days);
    tally_tournaments(&db->sql, of_season, &basis, &tournaments);
    size_t results = days.count + tournaments.count;
    season_table_add_days(job->entries, &days, season_length(season) - season_drop(season));
    season_table_add_tournaments(job->entries, &tournaments);
    if (!db->sql.error) {
        season_memos_keep(&db->season_memos, &basis, now_ms, job->entries, results);
    }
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
    if (!visit_enter(&visit, CLUB_OUTSIDER)) {
        return STORE_OK;
    }
    int64_t season =
        text_equal(visit.asked->season_id, "current") ? seasons_find_current(&visit) : seasons_find(&visit);
    if (!season) {
        return STORE_OK;
    }
    read_table(&visit, season);
    season_table_rank(job->club.entries, (size_t)job->club.total);
    cut_page(&job->club);
    return visit_answer(&visit);
}
