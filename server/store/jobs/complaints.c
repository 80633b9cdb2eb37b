// Reports, and the queue that they share with suspects.
#include "server/store/jobs/complaints.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/engine/calendar.h"
#include "server/store/jobs/staff.h"
#include "server/store/jobs/suspects.h"

#define REPORT_PREFIX "r"
#define SUSPECT_PREFIX "s"

// The columns that read_report reads. A practice run may have been removed since.
#define REPORT_COLUMNS                                                                                       \
    "sender.public_id, sender.name, sender.bot, sender.house, at_ms, reason, is_open,"                       \
    " (SELECT public_id FROM runs WHERE runs.public_id = reports.run), reports.id, reports.player"
#define WITH_SENDERS " FROM reports CROSS JOIN players AS sender"

// A queue has what its reader, of the row ?1 and the role ?2, may act on. Only an admin has their own items.
#define FOR_READER " AND target.role <= ?2 AND (target.id != ?1 OR ?2 = 2)"
#define OPEN_REPORTS                                                                                         \
    WITH_SENDERS " CROSS JOIN players AS target"                                                             \
                 " WHERE is_open = 1 AND sender.id = reporter AND target.id = player" FOR_READER
#define OPEN_SUSPECTS                                                                                        \
    " FROM suspects CROSS JOIN players AS target WHERE is_open = 1 AND target.id = player" FOR_READER

_Static_assert(STAFF_ADMIN == 2, "FOR_READER spells it out");

// Reporting

static error_code judge_report(database *db, const store_complaint *asked, int64_t reporter, int64_t player) {
    if (!reporter || !player || players_is_banned(db, player)) {
        return ERROR_NO_SUCH_PLAYER;
    }
    if (player == reporter) {
        return ERROR_OWN_ACCOUNT;
    }
    if (sql_scalar(&db->sql, "SELECT house FROM players WHERE id = ?", SQL_VALUES(sql_int(player)))) {
        return ERROR_HOUSE_BOT;
    }
    bool has_run = !asked->run_id[0] || sql_scalar(&db->sql, "SELECT player FROM runs WHERE public_id = ?",
                                                   SQL_VALUES(sql_text(asked->run_id))) == player;
    return has_run ? ERROR_NONE : ERROR_NO_SUCH_RUN;
}

store_status complaints_file(database *db, store_job *job) {
    store_complaint *asked = &job->complaint;
    int64_t reporter = players_row(db, asked->reporter_id);
    int64_t player = players_row(db, asked->player_id);
    asked->is_new = false;
    asked->refusal = judge_report(db, asked, reporter, player);
    if (asked->refusal) {
        return STORE_REFUSED;
    }
    if (sql_scalar(
            &db->sql,
            "SELECT 1 FROM reports"
            " WHERE is_open = 1 AND reporter = ? AND player = ? AND run = ? AND reason = ?",
            SQL_VALUES(sql_int(reporter), sql_int(player), sql_text(asked->run_id), sql_text(asked->text)))) {
        return STORE_OK;
    }
    if (sql_scalar(&db->sql, "SELECT count(*) FROM reports WHERE reporter = ? AND at_ms > ?",
                   SQL_VALUES(sql_int(reporter), sql_int(asked->at_ms - CALENDAR_DAY_MS))) >= REPORTS_A_DAY) {
        asked->refusal = ERROR_PLAYER_REPORTS;
        return STORE_REFUSED;
    }
    sql_run(&db->sql,
            "INSERT INTO reports (reporter, player, run, reason, at_ms, is_open) VALUES (?, ?, ?, ?, ?, 1)",
            SQL_VALUES(sql_int(reporter), sql_int(player), sql_text(asked->run_id), sql_text(asked->text),
                       sql_int(asked->at_ms)));
    asked->is_new = true;
    return STORE_OK;
}

// Reading

typedef struct reader {
    int64_t row; // 0 for the shell.
    staff_role role;
} reader;

static reader reader_of(database *db, const store_job *job) {
    return job->actor.needs ? (reader){players_row(db, job->actor.id), job->actor.role}
                            : (reader){0, STAFF_ADMIN};
}

static bool is_their_own_case(reader who, int64_t player) {
    return who.row == player && who.role != STAFF_ADMIN;
}

// Nobody is told who reported them, not even an admin.
static void read_report(sql_rows *row, reader who, report_record *report) {
    *report = (report_record){.at_ms = sql_column_int(row, 4), .is_open = sql_column_int(row, 6)};
    if (sql_column_int(row, 9) != who.row) {
        report->reporter = players_read(row, 0);
    }
    sql_column_copy(row, 5, report->reason, sizeof report->reason);
    sql_column_copy(row, 7, report->run_id, sizeof report->run_id);
}

void complaints_list(database *db, const store_job *job, int64_t player, report_list *list) {
    reader who = reader_of(db, job);
    free(list->items);
    *list = (report_list){.items = system_allocate(PLAYER_REPORTS_MAX * sizeof *list->items)};
    if (staff_is_outranked(db, job, player)) {
        return;
    }
    sql_rows *rows = sql_query(&db->sql,
                               "SELECT " REPORT_COLUMNS WITH_SENDERS
                               " WHERE player = ? AND sender.id = reporter ORDER BY reports.id DESC LIMIT ?",
                               SQL_VALUES(sql_int(player), sql_int(PLAYER_REPORTS_MAX)));
    while (sql_next(&db->sql, rows)) {
        read_report(rows, who, &list->items[list->count++]);
    }
}

static int64_t count_open(database *db, reader who, const char *query) {
    return sql_scalar(&db->sql, query,
                      SQL_VALUES(sql_int(who.row), sql_int(who.role), sql_int(QUEUE_COUNT_MAX)));
}

int64_t complaints_waiting(database *db, const store_job *job) {
    return count_open(db, reader_of(db, job),
                      "SELECT count(*) FROM (SELECT 1" OPEN_REPORTS " LIMIT ?3) AS counted");
}

static queue_item *add_item(database *db, store_complaint *queue, const char *prefix, int64_t id,
                            int64_t player) {
    queue_item *item = &queue->items[queue->count++];
    (void)snprintf(item->id, sizeof item->id, "%s%" PRId64, prefix, id);
    staff_read_file(db, player, &item->file);
    return item;
}

static void add_reports(database *db, reader who, store_complaint *queue) {
    sql_rows *rows =
        sql_query(&db->sql, "SELECT " REPORT_COLUMNS OPEN_REPORTS " ORDER BY reports.id LIMIT ?3",
                  SQL_VALUES(sql_int(who.row), sql_int(who.role), sql_int(QUEUE_ITEMS_MAX)));
    while (sql_next(&db->sql, rows)) {
        queue_item *item =
            add_item(db, queue, REPORT_PREFIX, sql_column_int(rows, 8), sql_column_int(rows, 9));
        read_report(rows, who, &item->report);
    }
}

static void add_suspects(database *db, reader who, store_complaint *queue) {
    sql_rows *rows = sql_query(
        &db->sql, "SELECT suspects.id, player, ground, run" OPEN_SUSPECTS " ORDER BY run DESC LIMIT ?3",
        SQL_VALUES(sql_int(who.row), sql_int(who.role), sql_int(QUEUE_ITEMS_MAX - (int64_t)queue->count)));
    while (sql_next(&db->sql, rows)) {
        queue_item *item =
            add_item(db, queue, SUSPECT_PREFIX, sql_column_int(rows, 0), sql_column_int(rows, 1));
        sql_column_copy(rows, 2, item->ground, sizeof item->ground);
        suspects_read_evidence(db, sql_column_int(rows, 3), item);
    }
}

store_status complaints_read_queue(database *db, store_job *job) {
    store_complaint *queue = &job->complaint;
    reader who = reader_of(db, job);
    free(queue->items);
    queue->items = system_allocate(QUEUE_ITEMS_MAX * sizeof *queue->items);
    queue->count = 0;
    add_reports(db, who, queue);
    add_suspects(db, who, queue);
    queue->total =
        complaints_waiting(db, job) +
        count_open(db, who, "SELECT count(*) FROM (SELECT 1" OPEN_SUSPECTS " LIMIT ?3) AS counted");
    return STORE_OK;
}

// Closing

void complaints_close(database *db, const store_job *job, int64_t player) {
    if (!is_their_own_case(reader_of(db, job), player)) {
        const sql_value *values = SQL_VALUES(sql_int(player));
        sql_run(&db->sql, "UPDATE reports SET is_open = 0 WHERE player = ? AND is_open = 1", values);
        sql_run(&db->sql, "UPDATE suspects SET is_open = 0 WHERE player = ?", values);
    }
    // One ban ends a flood of reports. Those on the staff stay, or a moderator could bury their own.
    if (job->kind == STORE_BAN) {
        sql_run(&db->sql,
                "UPDATE reports SET is_open = 0 WHERE reporter = ? AND is_open = 1"
                " AND (SELECT role FROM players WHERE id = reports.player) = 0",
                SQL_VALUES(sql_int(player)));
    }
}

// 0 unless the id is the prefix and a number.
static int64_t row_named(const char *item_id, const char *prefix) {
    if (!text_starts_with(item_id, prefix)) {
        return 0;
    }
    const char *digits = item_id + strlen(prefix);
    return digits[strspn(digits, "0123456789")] ? 0 : strtoll(digits, NULL, 10);
}

store_status complaints_dismiss(database *db, store_job *job) {
    const char *item_id = job->complaint.subject_id;
    int64_t report = row_named(item_id, REPORT_PREFIX);
    const sql_value *values = SQL_VALUES(sql_int(report ? report : row_named(item_id, SUSPECT_PREFIX)));
    int64_t player = sql_scalar(&db->sql,
                                report ? "SELECT player FROM reports WHERE id = ? AND is_open = 1"
                                       : "SELECT player FROM suspects WHERE id = ? AND is_open = 1",
                                values);
    player_file file;
    if (!staff_read_file(db, player, &file) || is_their_own_case(reader_of(db, job), player)) {
        return staff_refuse(job, ERROR_NO_SUCH_ITEM);
    }
    if (staff_is_outranked(db, job, player)) {
        return staff_refuse(job, ERROR_OUTRANKED);
    }
    sql_run(&db->sql,
            report ? "UPDATE reports SET is_open = 0 WHERE id = ?"
                   : "UPDATE suspects SET is_open = 0 WHERE id = ?",
            values);
    audit_write(db, job, (audit_line){.action = "dismiss", .player_id = file.player.id, .subject = item_id});
    return STORE_OK;
}
