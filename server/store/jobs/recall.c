#include "server/store/jobs/recall.h"

#include <string.h>

#include "common/engine/calendar.h"
#include "server/store/jobs/staff.h"

#define PLAYER_OPENING "\"player\":{\"id\":\""

// Every build has written a player so, and within a JSON string the quotes would be escaped.
const char *recall_next_player(const char *text, char id[ID_SIZE], bool *is_house) {
    const char *found = strstr(text, PLAYER_OPENING);
    if (!found) {
        return NULL;
    }
    found += strlen(PLAYER_OPENING);
    text_copy(id, ID_SIZE, found);
    id[strcspn(id, "\"")] = '\0';
    const char *house = strstr(found, "\"house\":");
    *is_house = house && house[strlen("\"house\":")] != '0';
    return found;
}

player_order recall_player(database *db, const char *id) {
    player_file file;
    if (staff_read_file(db, players_row(db, id), &file)) {
        return (player_order){.player = file.player, .status = file.banned ? STORE_BANNED : STORE_OK};
    }
    player_order erased = {.status = STORE_NOT_FOUND};
    text_copy(erased.player.id, ID_SIZE, id);
    return erased;
}

bool recall_has_known(database *db, const char *id) {
    return players_row(db, id) ||
           sql_scalar(&db->sql, "SELECT ? IN (SELECT player FROM orders)", SQL_VALUES(sql_text(id)));
}

// A player's events are stored as they happen, so the search stops at the first that is far older.
static bool has_event(database *db, int64_t player, const telemetry_event *event) {
    return sql_scalar(&db->sql,
                      "SELECT (run, name, level) = (?2, ?3, ?4) FROM events WHERE player = ?1"
                      " AND ((run, name, level) = (?2, ?3, ?4) OR at_ms < ?5) ORDER BY id DESC LIMIT 1",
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

// Races and tournaments look for themselves as they are saved.
bool recall_is_stored(database *db, const store_job *job) {
    if (job->kind == STORE_SAVE_RESULT) {
        return sql_scalar(&db->sql, "SELECT count(*) FROM runs WHERE public_id = ?",
                          SQL_VALUES(sql_text(job->result.outcome.run_id)));
    }
    return job->kind == STORE_SAVE_EVENTS && has_events(db, &job->events);
}

bool recall_went_well(database *db, file_fault *fault) {
    bool went_well = !db->sql.error || files_fail(fault, "%s", db->sql.message);
    sql_recover(&db->sql);
    return went_well;
}
