// Races and ratings. Ratings are worked out here, inside the transaction that stores the race, so they
// always start from what is stored.
#include "server/store/jobs/races.h"

#include "common/engine/calendar.h"

// The player's rated duels of a day, as rows of opponent and count, most played first. Races are stored
// as they end, so the search stops at the first that ended well before the day.
static sql_rows *duels_of_day(database *db, int64_t player, int64_t day) {
    return sql_query(&db->sql,
                     "SELECT players.public_id, count(*) FROM places AS mine"
                     " JOIN races ON races.id = mine.race"
                     " JOIN places AS theirs ON theirs.race = mine.race AND theirs.player != mine.player"
                     " JOIN players ON players.id = theirs.player"
                     " WHERE mine.player = ?1 AND rated AND day = ?2 AND mine.race > coalesce("
                     "  (SELECT race FROM places CROSS JOIN races"
                     "   WHERE id = race AND player = ?1 AND ended_at_ms < ?3 ORDER BY race DESC LIMIT 1), 0)"
                     " GROUP BY 1 ORDER BY 2 DESC",
                     SQL_VALUES(sql_int(player), sql_int(day), sql_int((day - 1) * CALENDAR_DAY_MS)));
}

store_status races_read_duelist(database *db, store_job *job) {
    store_duelist *duelist = &job->duelist;
    int64_t player = players_row(db, duelist->player_id);
    duelist->rating = ladder_show(ladder_rating_at(&db->sql, player, duelist->game->id, duelist->at_ms));
    duelist->opponent_count = 0;
    sql_rows *rows = duels_of_day(db, player, calendar_day(duelist->at_ms));
    while (duelist->opponent_count < OPPONENTS_MAX && sql_next(&db->sql, rows)) {
        sql_column_copy(rows, 0, duelist->opponents[duelist->opponent_count].id, ID_SIZE);
        duelist->opponents[duelist->opponent_count++].duels = (uint8_t)sql_column_int(rows, 1);
    }
    return STORE_OK;
}

static bool may_be_rated(database *db, const store_race *race, const int64_t players[]) {
    // An erased player's duels are gone, so the lobby's count of them stands.
    if (!race->rated || !players[0] || !players[1]) {
        return race->rated;
    }
    sql_rows *rows = duels_of_day(db, players[0], race->day);
    while (sql_next(&db->sql, rows)) {
        char opponent[ID_SIZE];
        sql_column_copy(rows, 0, opponent, sizeof opponent);
        if (text_equal(opponent, race->places[1].player.id)) {
            return sql_column_int(rows, 1) < RATED_DUELS_A_DAY;
        }
    }
    return true;
}

static glicko2 rating_of_erased(const race_place *place) {
    return (glicko2){(double)place->at_start.rating, (double)place->at_start.deviation,
                     GLICKO2_NEWCOMER.volatility};
}

static void rate_duel(database *db, store_race *race, const int64_t players[]) {
    glicko2 before[2];
    for (int i = 0; i < 2; i++) {
        before[i] = players[i] ? ladder_rating_at(&db->sql, players[i], race->game->id, race->ended_at_ms)
                               : rating_of_erased(&race->places[i]);
    }
    for (int i = 0; i < 2; i++) {
        race_place *place = &race->places[i];
        glicko2_game duel = {.opponent = before[1 - i], .score = race->places[1].place == 1 ? 0.5 : 1 - i};
        glicko2 after = glicko2_update(before[i], &duel, 1);
        if (players[i]) {
            ladder_store(db, players[i], race->game, after, race->ended_at_ms);
        }
        place->rating_before = ladder_show(before[i]).rating;
        place->after = ladder_show(after);
    }
}

static void insert_place(database *db, const store_race *race, int64_t row, size_t position, int64_t player) {
    const race_place *place = &race->places[position];
    sql_run(&db->sql,
            "INSERT INTO places (race, position, player, place, score, run, rating_before, rating_after)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6, CASE WHEN ?7 THEN ?8 END, CASE WHEN ?7 THEN ?9 END)",
            SQL_VALUES(sql_int(row), sql_int((int64_t)position), sql_int(player), sql_int(place->place),
                       sql_int(place->score), sql_text(place->run_id), sql_int(race->was_rated),
                       sql_int(place->rating_before), sql_int(place->after.rating)));
}

bool races_insert(database *db, store_race *race) {
    // A commit that reported a failure may have reached the disk; the job still holds what it worked out.
    if (sql_scalar(&db->sql, "SELECT 1 FROM races WHERE public_id = ?", SQL_VALUES(sql_text(race->id)))) {
        return false;
    }
    int64_t players[SEATS_MAX] = {0};
    bool anyone_left = false;
    for (size_t i = 0; i < race->count; i++) {
        players[i] = players_row(db, player_account_id(&race->places[i].player));
        anyone_left |= players[i] != 0;
    }
    if (!anyone_left) {
        race->was_rated = false;
        return false;
    }
    race->was_rated = may_be_rated(db, race, players);
    if (race->was_rated) {
        rate_duel(db, race, players);
    }
    int64_t row = sql_insert(
        &db->sql,
        "INSERT INTO races (public_id, game, mode, rated, day, ended_at_ms) VALUES (?, ?, ?, ?, ?, ?)",
        SQL_VALUES(sql_text(race->id), sql_text(race->game->id), sql_text(race->mode->id),
                   sql_int(race->was_rated), sql_int(race->day), sql_int(race->ended_at_ms)));
    for (size_t i = 0; i < race->count; i++) {
        if (players[i]) {
            insert_place(db, race, row, i, players[i]);
        }
    }
    suspects_weigh_duel(db, race, row, players);
    return true;
}

store_status races_save(database *db, store_job *job) {
    races_insert(db, &job->race);
    return STORE_OK;
}
