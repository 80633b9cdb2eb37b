#include "server/store/jobs/clubs/seasons.h"

#include "common/base/system.h"
#include "common/engine/calendar.h"
#include "common/games/games.h"

#define SEASON_COLUMNS "public_id, name, game, first_day, last_day, drop_days"

enum {
    LAST_DAY_MAX = 2932896 // 9999-12-31
};

static club_season read_season(sql_rows *row) {
    club_season season = {.first_day = sql_column_int(row, 3),
                          .last_day = sql_column_int(row, 4),
                          .drop = sql_column_int(row, 5)};
    sql_column_copy(row, 0, season.id, sizeof season.id);
    sql_column_copy(row, 1, season.name, sizeof season.name);
    sql_column_copy(row, 2, season.game, sizeof season.game);
    return season;
}

static int64_t take_season(const club_visit *visit, sql_rows *row) {
    if (!row) {
        visit_refuse(visit, ERROR_NO_SUCH_SEASON);
        return 0;
    }
    visit->job->season = read_season(row);
    return sql_column_int(row, 6);
}

int64_t seasons_find(const club_visit *visit) {
    const char *query = "SELECT " SEASON_COLUMNS ", id FROM seasons WHERE public_id = ? AND club = ?";
    return take_season(visit, sql_row(&visit->db->sql, query,
                                      SQL_VALUES(sql_text(visit->asked->season_id), sql_int(visit->club))));
}

int64_t seasons_find_current(const club_visit *visit) {
    const char *query = "SELECT " SEASON_COLUMNS ", id FROM seasons WHERE club = ?1"
                        " ORDER BY CASE WHEN first_day > ?2 THEN first_day ELSE -last_day END, id DESC";
    return take_season(visit,
                       sql_row(&visit->db->sql, query,
                               SQL_VALUES(sql_int(visit->club), sql_int(calendar_day(visit->asked->at_ms)))));
}

void seasons_list(const club_visit *visit) {
    store_club *job = visit->job;
    size_t capacity = 0;
    sql_rows *rows =
        sql_query(&visit->db->sql,
                  "SELECT " SEASON_COLUMNS " FROM seasons WHERE club = ? ORDER BY last_day DESC, id DESC",
                  SQL_VALUES(sql_int(visit->club)));
    while (sql_next(&visit->db->sql, rows)) {
        job->seasons = system_grow(job->seasons, job->season_count, &capacity, sizeof *job->seasons);
        job->seasons[job->season_count++] = read_season(rows);
    }
}

static bool begin_season(const club_visit *visit) {
    const club_request *asked = visit->asked;
    if (sql_scalar(&visit->db->sql, "SELECT count(*) FROM seasons WHERE club = ?",
                   SQL_VALUES(sql_int(visit->club))) >= CLUB_SEASONS_MAX) {
        visit_refuse(visit, ERROR_SEASONS_FULL);
        return false;
    }
    club_season *season = &visit->job->season;
    season->first_day = asked->first_day ? asked->first_day : calendar_day(asked->at_ms);
    season->last_day = min_i64(season->first_day + SEASON_DAYS_USUAL - 1, LAST_DAY_MAX);
    season->drop = SEASON_DROP_USUAL;
    text_copy(season->id, sizeof season->id, asked->new_id);
    text_copy(season->game, sizeof season->game, games_find(NULL)->id);
    return true;
}

// Returns what is wrong with the season that comes of it, or null.
static const char *change_season(club_season *season, const club_request *asked) {
    if (asked->name[0]) {
        text_copy(season->name, sizeof season->name, asked->name);
    }
    if (asked->game) {
        text_copy(season->game, sizeof season->game, asked->game->id);
    }
    season->first_day = asked->first_day ? asked->first_day : season->first_day;
    season->last_day = asked->last_day ? asked->last_day : season->last_day;
    season->drop = asked->has_drop ? asked->drop : season->drop;
    if (season_length(season) < 1) {
        return "\"to\" must not be before \"from\"";
    }
    if (season_length(season) > SEASON_DAYS_MAX) {
        return "a season can have at most 366 days";
    }
    return season->drop >= season_length(season) ? "\"drop\" must leave at least one of the season's days"
                                                 : NULL;
}

// A season that has been made to go on is its present members' again.
static void reopen_roster(database *db, int64_t season, int64_t today) {
    if (sql_run(&db->sql, "UPDATE seasons SET has_roster = 0 WHERE id = ? AND last_day >= ?",
                SQL_VALUES(sql_int(season), sql_int(today)))) {
        sql_run(&db->sql, "DELETE FROM rosters WHERE season = ?", SQL_VALUES(sql_int(season)));
    }
}

store_status seasons_set(database *db, store_job *job) {
    club_visit visit = visit_begin(db, job);
    if (!visit_enter(&visit, CLUB_ADMIN) || visit_has_blocked_name(&visit)) {
        return STORE_REFUSED;
    }
    int64_t row = visit.asked->season_id[0] ? seasons_find(&visit) : 0;
    if (visit.job->refusal.reason || (!row && !begin_season(&visit))) {
        return STORE_REFUSED;
    }
    club_season *season = &visit.job->season;
    visit.job->refusal = error_invalid(change_season(season, visit.asked));
    if (visit.job->refusal.reason) {
        return STORE_REFUSED;
    }
    sql_run(&db->sql,
            "INSERT INTO seasons (" SEASON_COLUMNS ", club) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)"
            " ON CONFLICT (public_id) DO UPDATE"
            " SET name = ?2, game = ?3, first_day = ?4, last_day = ?5, drop_days = ?6",
            SQL_VALUES(sql_text(season->id), sql_text(season->name), sql_text(season->game),
                       sql_int(season->first_day), sql_int(season->last_day), sql_int(season->drop),
                       sql_int(visit.club)));
    reopen_roster(db, row, calendar_day(visit.asked->at_ms));
    return visit_answer_changed(&visit);
}

store_status seasons_remove(database *db, store_job *job) {
    club_visit visit = visit_begin(db, job);
    int64_t row = visit_enter(&visit, CLUB_ADMIN) ? seasons_find(&visit) : 0;
    if (!row) {
        return STORE_REFUSED;
    }
    sql_run(&db->sql, "DELETE FROM seasons WHERE id = ?", SQL_VALUES(sql_int(row)));
    return visit_answer_changed(&visit);
}
