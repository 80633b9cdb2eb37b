#include "server/store/blocklist.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "server/store/jobs.h"

// A word is a run of letters, or of digits; every other character stands alone.
typedef enum character_kind {
    CHARACTER_LETTER,
    CHARACTER_DIGIT,
    CHARACTER_SYMBOL,
    CHARACTER_GAP,
} character_kind;

typedef struct character {
    character_kind kind;
    size_t size;
} character;

// The text's end reads as a gap.
static character character_at(const char *text) {
    int32_t code = 0;
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &code);
    character read = {.kind = CHARACTER_GAP, .size = size > 0 ? (size_t)size : 1};
    char category = utf8proc_category_string(code)[0];
    if (category == 'L' || category == 'M') {
        read.kind = CHARACTER_LETTER;
    } else if (category == 'N' || category == 'S') {
        read.kind = category == 'N' ? CHARACTER_DIGIT : CHARACTER_SYMBOL;
    }
    return read;
}

static bool is_boundary(character_kind before, character_kind after) {
    return before != after || before >= CHARACTER_SYMBOL;
}

char *blocklist_pattern(const char *words) {
    char *pattern = name_key(words);
    if (!pattern) {
        return NULL;
    }
    size_t length = 0;
    for (const char *from = pattern; *from;) {
        character next = character_at(from);
        if (next.kind != CHARACTER_GAP) {
            memmove(pattern + length, from, next.size);
            length += next.size;
        }
        from += next.size;
    }
    pattern[length] = '\0';
    return pattern;
}

static bool begins_with(const char *text, const char *pattern) {
    character_kind last = CHARACTER_GAP;
    while (*pattern && *text) {
        character next = character_at(text);
        if (strncmp(text, pattern, next.size) == 0) {
            pattern += next.size;
        } else if (next.kind < CHARACTER_SYMBOL) {
            return false;
        }
        text += next.size;
        last = next.kind;
    }
    return !*pattern && is_boundary(last, character_at(text).kind);
}

bool blocklist_matches(const char *pattern, const char *key) {
    character_kind last = CHARACTER_GAP;
    while (*key) {
        character next = character_at(key);
        if (is_boundary(last, next.kind) && begins_with(key, pattern)) {
            return true;
        }
        key += next.size;
        last = next.kind;
    }
    return false;
}

bool blocklist_add(database *db, const char *pattern, const char *words) {
    return sql_run(&db->sql, "INSERT OR IGNORE INTO blocked_words (pattern, words) VALUES (?, ?)",
                   SQL_VALUES(sql_text(pattern), sql_text(words)));
}

bool blocklist_remove(database *db, const char *pattern) {
    return sql_run(&db->sql, "DELETE FROM blocked_words WHERE pattern = ?", SQL_VALUES(sql_text(pattern)));
}

void blocklist_visit(database *db, void (*visit)(const char *words)) {
    sqlite3_stmt *rows = sql_query(&db->sql, "SELECT words FROM blocked_words ORDER BY pattern", NULL);
    while (sql_next(&db->sql, rows)) {
        visit((const char *)sqlite3_column_text(rows, 0));
    }
}

bool blocklist_refuses(database *db, const char *name) {
    char *key = name_key(name);
    sqlite3_stmt *rows = sql_query(&db->sql, "SELECT pattern FROM blocked_words", NULL);
    bool refused = false;
    while (!refused && sql_next(&db->sql, rows)) {
        refused = blocklist_matches((const char *)sqlite3_column_text(rows, 0), key);
    }
    free(key);
    return refused;
}
