#include "server/store/blocklist.h"

#include <stdlib.h>
#include <string.h>

#include "common/protocol/name_words.h"
#include "server/store/jobs.h"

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
    sqlite3_stmt *row = sql_row(db, "SELECT pattern FROM blocked_words WHERE pattern >= ? ORDER BY 1 LIMIT 1",
                                SQL_VALUES(sql_text(start)));
    return row ? compare((const char *)sqlite3_column_text(row, 0), start) : PATTERN_NONE;
}

bool blocklist_matches(const char *pattern, const char *name) {
    return name_words_find(name, look_at_one, (void *)&pattern);
}

bool blocklist_add(database *db, const char *pattern, const char *words) {
    return sql_run(&db->sql, "INSERT OR IGNORE INTO blocked_words (pattern, words) VALUES (?, ?)",
                   SQL_VALUES(sql_text(pattern), sql_text(words)));
}

bool blocklist_remove(database *db, const char *pattern, const char *words) {
    return sql_run(&db->sql, "DELETE FROM blocked_words WHERE pattern = ? OR words = ?",
                   SQL_VALUES(sql_text(pattern), sql_text(words)));
}

void blocklist_visit(database *db, void (*visit)(const char *words)) {
    sqlite3_stmt *rows = sql_query(&db->sql, "SELECT words FROM blocked_words ORDER BY pattern", NULL);
    while (sql_next(&db->sql, rows)) {
        visit((const char *)sqlite3_column_text(rows, 0));
    }
}

bool blocklist_refuses(database *db, const char *name) {
    return name_words_find(name, look_in_table, &db->sql);
}

// Words whose new pattern is another's keep their old one, and so stay on the list.
void blocklist_refresh(sql *db) {
    sqlite3_stmt *rows = sql_query(db, "SELECT pattern, words FROM blocked_words", NULL);
    while (sql_next(db, rows)) {
        char *stored = sql_column_clone(rows, 0);
        char *pattern = name_words_pattern((const char *)sqlite3_column_text(rows, 1));
        sql_run(db,
                "UPDATE OR IGNORE blocked_words SET pattern = ?2 WHERE pattern = ?1 AND ?2 NOT IN (?1, '')",
                SQL_VALUES(sql_text(stored), sql_text(pattern)));
        free(pattern);
        free(stored);
    }
}
