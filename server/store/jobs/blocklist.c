#include "server/store/jobs/blocklist.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/protocol/name_words.h"
#include "common/protocol/utf8.h"
#include "server/store/jobs/staff.h"

enum {
    SLICE_PLAYERS = 2000,
    ASCII_LAST = 0x7f,
};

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

// Far quicker than the search itself: an ASCII name must have the pattern's letters in their order.
static bool could_match(const char *pattern, const char *name) {
    for (const unsigned char *at = (const unsigned char *)name; *at && *pattern; at++) {
        if (*at > ASCII_LAST) {
            return true;
        }
        pattern += tolower(*at) == *pattern;
    }
    return !*pattern;
}

bool blocklist_matches(const char *pattern, const char *name) {
    return could_match(pattern, name) && name_words_find(name, look_at_one, (void *)&pattern);
}

bool blocklist_refuses(sql *db, const char *name) {
    return name_words_find(name, look_in_table, db);
}

static store_status change_list(database *db, store_job *job, const char *action, const char *statement) {
    store_command *command = &job->command;
    char *pattern = name_words_pattern(command->subject);
    command->repeated =
        !sql_run(&db->sql, statement, SQL_VALUES(sql_text(pattern), sql_text(command->subject)));
    free(pattern);
    if (!command->repeated) {
        char words[NAME_SIZE];
        size_t length = utf8_valid_length(command->subject, strnlen(command->subject, sizeof words - 1));
        text_copy(words, length + 1, command->subject);
        audit_write(db, job, (audit_line){.action = action, .subject = words});
    }
    return STORE_OK;
}

store_status blocklist_add(database *db, store_job *job) {
    return change_list(db, job, "block",
                       "INSERT INTO blocked_words (pattern, words) VALUES (?, ?) ON CONFLICT DO NOTHING");
}

store_status blocklist_remove(database *db, store_job *job) {
    return change_list(db, job, "unblock", "DELETE FROM blocked_words WHERE pattern = ? OR words = ?");
}

static sql_rows *all_words(database *db) {
    return sql_query(&db->sql, "SELECT words FROM blocked_words ORDER BY pattern", NULL);
}

store_status blocklist_list(database *db, store_job *job) {
    for (sql_rows *rows = all_words(db); sql_next(&db->sql, rows);) {
        job->listing.visit.words(sql_column_text(rows, 0));
    }
    return STORE_OK;
}

store_status blocklist_read(database *db, store_job *job) {
    store_complaint *listed = &job->complaint;
    store_complaint_release(listed);
    *listed = (store_complaint){.words = (char **)system_allocate(LISTED_WORDS_MAX * sizeof(char *))};
    for (sql_rows *rows = all_words(db); listed->count < LISTED_WORDS_MAX && sql_next(&db->sql, rows);) {
        listed->words[listed->count++] = system_copy_text(sql_column_text(rows, 0));
    }
    return STORE_OK;
}

// The newest players come first. The job's place moves on with each row, so none is added twice.
store_status blocklist_find_matching(database *db, store_job *job) {
    store_complaint *search = &job->complaint;
    if (!search->players) {
        search->players = system_allocate(MATCHING_PLAYERS_MAX * sizeof *search->players);
        search->below_row = INT64_MAX;
    }
    char *pattern = name_words_pattern(search->text);
    sql_rows *rows = sql_query(
        &db->sql, "SELECT id, name FROM players WHERE id < ? AND house = 0 ORDER BY id DESC LIMIT ?",
        SQL_VALUES(sql_int(search->below_row), sql_int(SLICE_PLAYERS)));
    int seen = 0;
    for (; search->count < MATCHING_PLAYERS_MAX && sql_next(&db->sql, rows); seen++) {
        search->below_row = sql_column_int(rows, 0);
        if (blocklist_matches(pattern, sql_column_text(rows, 1))) {
            search->count += staff_read_file(db, search->below_row, &search->players[search->count]);
        }
    }
    search->is_done = seen < SLICE_PLAYERS;
    free(pattern);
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
