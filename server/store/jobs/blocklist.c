#include "server/store/jobs/blocklist.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/protocol/name_words.h"
#include "server/store/jobs/jobs.h"

static pattern_match compare(const char *pattern, const char *start) {
    size_t length = strlen(start);
    if (strncmp(pattern, start, length) != 0) {
        return PATTERN_NONE;
    }
    return pattern[length] ? PATTERN_BEGUN : PATTERN_WHOLE;
}

static pattern_match look_at_one(void *pattern, const char *start) {
    return compare(*(const char **)pattern, start);
}

static pattern_match look_in_table(void *db, const char *start) {
    sql_rows *row = sql_row(db, "SELECT pattern FROM blocked_words WHERE pattern >= ? ORDER BY 1 LIMIT 1",
                            SQL_VALUES(sql_text(start)));
    return row ? compare(sql_column_text(row, 0), start) : PATTERN_NONE;
}

bool blocklist_matches(const char *pattern, const char *name) {
    return name_words_find(name, look_at_one, (void *)&pattern);
}

bool blocklist_refuses(sql *db, const char *name) {
    return name_words_find(name, look_in_table, db);
}

static store_status change_list(database *db, const char *statement, store_command *command) {
    char *pattern = name_words_pattern(command->subject);
    command->repeated =
        !sql_run(&db->sql, statement, SQL_VALUES(sql_text(pattern), sql_text(command->subject)));
    free(pattern);
    return STORE_OK;
}

store_status blocklist_add(database *db, store_job *job) {
    return change_list(db, "INSERT INTO blocked_words (pattern, words) VALUES (?, ?) ON CONFLICT DO NOTHING",
                       &job->command);
}

store_status blocklist_remove(database *db, store_job *job) {
    return change_list(db, "DELETE FROM blocked_words WHERE pattern = ? OR words = ?", &job->command);
}

store_status blocklist_list(database *db, store_job *job) {
    sql_rows *rows = sql_query(&db->sql, "SELECT words FROM blocked_words ORDER BY pattern", NULL);
    while (sql_next(&db->sql, rows)) {
        job->listing.visit.words(sql_column_text(rows, 0));
    }
    return STORE_OK;
}

// Words whose new pattern is another's keep their old one, and so stay on the list.
void blocklist_refresh(sql *db) {
    sql_rows *rows = sql_query(db, "SELECT pattern, words FROM blocked_words", NULL);
    while (sql_next(db, rows)) {
        char *stored = system_copy_text(sql_column_text(rows, 0));
        char *pattern = name_words_pattern(sql_column_text(rows, 1));
        sql_run(db,
                "UPDATE blocked_words SET pattern = ?2"
                " WHERE pattern = ?1 AND ?2 != '' AND ?2 NOT IN (SELECT pattern FROM blocked_words)",
                SQL_VALUES(sql_text(stored), sql_text(pattern)));
        free(pattern);
        free(stored);
    }
}
