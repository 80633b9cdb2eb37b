#include "server/store/jobs/names.h"

#include <stdlib.h>
#include <unicode/uversion.h>

#include "common/engine/base.h"
#include "common/protocol/name.h"
#include "common/protocol/name_looks.h"
#include "server/store/jobs/blocklist.h"

enum {
    // How many of those who share a look are asked whether they shared one with the name before.
    LOOK_ALIKES_MAX = 16,
};

static bool is_respelling(const char *name, const char *current) {
    if (!current) {
        return false;
    }
    char *key = name_key(name);
    char *current_key = name_key(current);
    bool same = text_equal(key, current_key);
    free(current_key);
    free(key);
    return same;
}

static bool imitates_staff(sql *db, const char *name) {
    bool imitates = name_imitates(name, "Admin");
    sql_rows *bots =
        sql_query(db, "SELECT name FROM players WHERE public_id >= 'house-' AND public_id < 'house.'", NULL);
    while (sql_next(db, bots)) {
        imitates = imitates || name_imitates(name, sql_column_text(bots, 0));
    }
    return imitates;
}

bool names_is_reserved(sql *db, const char *name, const char *current) {
    return imitates_staff(db, name) && !(is_respelling(name, current) && imitates_staff(db, current));
}

static bool passes_for(sql *db, const name_looks *looks, int64_t other) {
    for (size_t i = 0; i < looks->telling; i++) {
        if (sql_scalar(db, "SELECT 1 FROM name_looks WHERE look = ? AND player = ?",
                       SQL_VALUES(sql_int(looks->hashes[i]), sql_int(other)))) {
            return true;
        }
    }
    return false;
}

static bool has_new_look_alike(sql *db, const name_looks *looks, int64_t player, const name_looks *before) {
    for (size_t i = 0; i < looks->telling; i++) {
        sql_rows *others =
            sql_query(db, "SELECT player FROM name_looks WHERE look = ? AND player != ? LIMIT ?",
                      SQL_VALUES(sql_int(looks->hashes[i]), sql_int(player), sql_int(LOOK_ALIKES_MAX)));
        while (sql_next(db, others)) {
            if (!passes_for(db, before, sql_column_int(others, 0))) {
                return true;
            }
        }
    }
    return false;
}

static bool is_key_taken(sql *db, const char *name, int64_t player) {
    char *key = name_key(name);
    bool taken = sql_scalar(db, "SELECT 1 FROM players WHERE name_key = ? AND id != ?",
                            SQL_VALUES(sql_text(key), sql_int(player)));
    free(key);
    return taken;
}

bool names_is_taken(sql *db, const char *name, int64_t player, const char *current) {
    bool respelling = is_respelling(name, current);
    name_looks looks = name_looks_of(name);
    name_looks before = respelling ? name_looks_of(current) : (name_looks){0};
    return (!respelling && is_key_taken(db, name, player)) || has_new_look_alike(db, &looks, player, &before);
}

void names_index(sql *db, int64_t player, const char *name) {
    name_looks looks = name_looks_of(name);
    for (size_t i = 0; i < NAME_LOOKS; i++) {
        sql_run(db, "INSERT INTO name_looks (look, player) VALUES (?, ?) ON CONFLICT DO NOTHING",
                SQL_VALUES(sql_int(looks.hashes[i]), sql_int(player)));
    }
}

// If another ICU has made two names one, the later player keeps their old key.
static void set_key(sql *db, int64_t player, const char *name) {
    char *key = name_key(name);
    sql_run(db,
            "UPDATE players SET name_key = ?1 WHERE id = ?2 AND name_key != ?1 AND house = 0"
            " AND NOT EXISTS (SELECT 1 FROM players WHERE name_key = ?1)",
            SQL_VALUES(sql_text(key), sql_int(player)));
    free(key);
}

void names_change(sql *db, int64_t player, const char *name) {
    sql_run(db, "UPDATE players SET name = ? WHERE id = ?", SQL_VALUES(sql_text(name), sql_int(player)));
    set_key(db, player, name);
    names_index(db, player, name);
}

static const char *icu_version(char text[U_MAX_VERSION_STRING_LENGTH]) {
    UVersionInfo version;
    u_getVersion(version);
    u_versionToString(version, text);
    return text;
}

bool names_are_stale(sql *db) {
    char version[U_MAX_VERSION_STRING_LENGTH];
    return !sql_scalar(db, "SELECT 1 FROM name_rules WHERE version = ?",
                       SQL_VALUES(sql_text(icu_version(version))));
}

void names_refresh(sql *db) {
    sql_script(db, "DELETE FROM name_looks; DELETE FROM name_rules");
    sql_rows *players = sql_query(db, "SELECT id, name FROM players ORDER BY id", NULL);
    while (sql_next(db, players)) {
        int64_t player = sql_column_int(players, 0);
        char name[NAME_SIZE];
        sql_column_copy(players, 1, name, sizeof name);
        set_key(db, player, name);
        names_index(db, player, name);
    }
    blocklist_refresh(db);
    char version[U_MAX_VERSION_STRING_LENGTH];
    sql_run(db, "INSERT INTO name_rules VALUES (?)", SQL_VALUES(sql_text(icu_version(version))));
}
