// The audit log.
#include <stdlib.h>

#include "common/base/system.h"
#include "server/store/jobs/staff.h"

#define DEEDS                                                                                                \
    "SELECT id, at_ms, actor, coalesce((SELECT name FROM players WHERE public_id = actor), ''), action,"     \
    " player, coalesce((SELECT name FROM players WHERE public_id = player), ''), subject, detail FROM deeds"

static sql_value or_empty(const char *text) {
    return sql_text(text ? text : "");
}

void audit_write(database *db, const store_job *job, audit_line line) {
    sql_run(&db->sql,
            "INSERT INTO deeds (at_ms, actor, action, player, subject, detail) VALUES (?, ?, ?, ?, ?, ?)",
            SQL_VALUES(sql_int(job->actor.at_ms), sql_text(job->actor.id), sql_text(line.action),
                       or_empty(line.player_id), or_empty(line.subject), or_empty(line.detail)));
}

store_status audit_record(database *db, store_job *job) {
    const deed_record *deed = job->staff.deeds;
    if (staff_is_outranked(db, job, players_row(db, deed->player.id))) {
        return staff_refuse(job, ERROR_OUTRANKED);
    }
    audit_write(db, job, (audit_line){deed->action, deed->player.id, deed->subject, deed->detail});
    return STORE_OK;
}

static deed_record *read_deeds(sql *db, sql_rows *rows, size_t *count) {
    deed_record *deeds = NULL;
    size_t capacity = 0;
    for (*count = 0; sql_next(db, rows); ++*count) {
        deeds = system_grow(deeds, *count, &capacity, sizeof *deeds);
        deed_record *deed = &deeds[*count];
        *deed = (deed_record){.id = sql_column_int(rows, 0), .at_ms = sql_column_int(rows, 1)};
        sql_column_copy(rows, 2, deed->actor.id, sizeof deed->actor.id);
        sql_column_copy(rows, 3, deed->actor.name, sizeof deed->actor.name);
        sql_column_copy(rows, 4, deed->action, sizeof deed->action);
        sql_column_copy(rows, 5, deed->player.id, sizeof deed->player.id);
        sql_column_copy(rows, 6, deed->player.name, sizeof deed->player.name);
        sql_column_copy(rows, 7, deed->subject, sizeof deed->subject);
        sql_column_copy(rows, 8, deed->detail, sizeof deed->detail);
    }
    return deeds;
}

deed_record *audit_list(database *db, const char *player_id, int64_t before, size_t max, size_t *count) {
    sql_value last = sql_int(before ? before : INT64_MAX);
    sql_rows *rows = *player_id
                         ? sql_query(&db->sql, DEEDS " WHERE player = ? AND id < ? ORDER BY id DESC LIMIT ?",
                                     SQL_VALUES(sql_text(player_id), last, sql_int((int64_t)max)))
                         : sql_query(&db->sql, DEEDS " WHERE id < ? ORDER BY id DESC LIMIT ?",
                                     SQL_VALUES(last, sql_int((int64_t)max)));
    return read_deeds(&db->sql, rows, count);
}

// The shell may name the player. One who is erased has only their id.
store_status audit_read(database *db, store_job *job) {
    store_staff *asked = &job->staff;
    player_file file;
    bool is_named = !job->actor.needs && staff_read_file(db, players_identify(db, asked->text), &file);
    free(asked->deeds);
    asked->deeds = audit_list(db, is_named ? file.player.id : asked->text, asked->before, DEEDS_PAGE_MAX,
                              &asked->deed_count);
    return STORE_OK;
}

void audit_follow(database *db, store_orders *orders) {
    if (!orders->deeds_after) {
        orders->deeds_after = sql_scalar(&db->sql, "SELECT coalesce(max(id), 0) + 1 FROM deeds", NULL);
    }
    sql_rows *rows = sql_query(&db->sql, DEEDS " WHERE id >= ? ORDER BY id LIMIT ?",
                               SQL_VALUES(sql_int(orders->deeds_after), sql_int(ORDERS_MAX)));
    free(orders->deeds);
    orders->deeds = read_deeds(&db->sql, rows, &orders->deed_count);
}
