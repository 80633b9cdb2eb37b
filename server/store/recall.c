#include "server/store/recall.h"

#include "common/engine/calendar.h"
#include "server/store/moderation_parts.h"

player_order recall_player(database *db, const char *id) {
    player_order order = {.status = STORE_NOT_FOUND};
    text_copy(order.player.id, ID_SIZE, id);
    int64_t player = players_row(db, id);
    sqlite3_stmt *row = sql_row(&db->sql, "SELECT public_id, name, bot, house FROM players WHERE id = ?",
                                SQL_VALUES(sql_int(player)));
    if (row) {
        players_read_columns(row, 0, &order.player);
        order.status = players_is_banned(db, player) ? STORE_BANNED : STORE_OK;
    }
    return order;
}

bool recall_has_known(database *db, const char *id) {
    return players_row(db, id) ||
           sql_scalar(&db->sql, "SELECT ? IN (SELECT player FROM orders)", SQL_VALUES(sql_text(id)));
}

// A player's events are stored as they happen, so the search stops at the first that is far older.
static bool has_event(database *db, int64_t player, const telemetry_event *event) {
    return sql_scalar(&db->sql,
                      "SELECT (run, name, level) = (?2, ?3, ?4) AS same FROM events"
                      " WHERE player = ?1 AND (same OR at_ms < ?5) ORDER BY id DESC LIMIT 1",
                      SQL_VALUES(sql_int(player), sql_text(event->run_id), sql_text(event->name),
                                 sql_int(event->level), sql_int(event->unix_ms - CALENDAR_DAY_MS)));
}

// A job's events are stored together, so the first whose player is still there speaks for all.
static bool has_events(database *db, const store_events *events) {
    for (size_t i = 0; i < events->count; i++) {
        int64_t player = players_row(db, events->items[i].player_id);
        if (player) {
            return has_event(db, player, &events->items[i].event);
        }
    }
    return false;
}

// A race looks for itself as it is saved.
bool recall_is_stored(database *db, const store_job *job) {
    if (job->kind == STORE_SAVE_RESULT) {
        return sql_scalar(&db->sql, "SELECT count(*) FROM runs WHERE public_id = ?",
                          SQL_VALUES(sql_text(job->result.outcome.run_id)));
    }
    return job->kind == STORE_SAVE_EVENTS && has_events(db, &job->events);
}

bool recall_went_well(database *db, file_fault *fault) {
    bool went_well = !db->sql.error || files_fail(fault, "%s", database_message(db));
    sql_recover(&db->sql);
    return went_well;
}
