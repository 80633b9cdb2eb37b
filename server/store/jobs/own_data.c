// A player's data, a page at a time, so that other jobs get their turns.
#include <stdio.h>
#include <string.h>

#include "common/base/system.h"
#include "common/games/games.h"
#include "server/store/jobs/data_sections.h"
#include "server/store/jobs/staff.h"

enum {
    PAGE_BYTES = 128 * 1024,
    KEY_SIZE = 32,
    // Any text but JSON is far shorter, even when it is all escaped.
    VALUE_SIZE = 16 * 1024,
};

void store_data_hide_seeds(char *text, size_t length) {
    static const char key[] = "\"seed\":\"";
    static const char null[] = {'n', 'u', 'l', 'l'};
    char *end = text + length;
    for (char *at = text; (size_t)(end - at) > strlen(key); at++) {
        if (*at != '"' || memcmp(at, key, strlen(key)) != 0) {
            continue;
        }
        at += strlen(key) - 1;
        const char *last = memchr(at + 1, '"', (size_t)(end - at - 1));
        if (last && last - at >= (ptrdiff_t)sizeof null) {
            memset(at, ' ', (size_t)(last + 1 - at));
            memcpy(at, null, sizeof null);
        }
    }
}

static void append(store_data *page, const char *text) {
    buffer_append(&page->text, text, strlen(text));
}

static void note_seed(store_data *page, sql_rows *row, int column, size_t offset) {
    data_seed *seed = &page->seeds[page->seed_count++];
    *seed = (data_seed){.offset = offset,
                        .length = page->text.length - offset,
                        .race_is_stored = sql_column_int(row, column + 2),
                        .game = games_find(sql_column_text(row, column + 3)),
                        .day = sql_column_int(row, column + 4),
                        .ended_at_ms = sql_column_int(row, column + 5),
                        .awaits_publishing = sql_column_int(row, column + 6)};
    sql_column_copy(row, column, seed->run_id, sizeof seed->run_id);
    sql_column_copy(row, column + 1, seed->race_id, sizeof seed->race_id);
}

static void append_json(store_data *page, char type, sql_rows *row, int column) {
    size_t offset = page->text.length;
    const char *text = sql_column_text(row, column);
    append(page, text[0] ? text : "null");
    if (type == 'r') {
        note_seed(page, row, column + 1, offset);
    } else {
        store_data_hide_seeds(page->text.bytes + offset, page->text.length - offset);
    }
}

static void write_field(json_writer *out, const char *key, char type, sql_rows *row, int column) {
    if (type == 'd') {
        json_date_field(out, key, sql_column_int(row, column));
        return;
    }
    json_key(out, key);
    if (type == 'b') {
        json_bool(out, sql_column_int(row, column));
    } else if (type == 't' && sql_column_int(row, column)) {
        json_time(out, sql_column_int(row, column));
    } else if (type != 'r' && type != 'p') {
        const char *text = sql_column_text(row, column);
        if (!text || !text[0] || type == 't') {
            json_null(out);
        } else if (type == 's') {
            json_string(out, text);
        } else {
            json_raw(out, text, strlen(text));
        }
    }
}

static void append_row(store_data *page, const char *fields, sql_rows *row) {
    for (int column = 1; *fields; column++) {
        char type = fields[0];
        char key[KEY_SIZE];
        size_t length = strcspn(fields, " ");
        text_copy(key, length - 1, fields + 2);
        fields += length + (fields[length] == ' ');
        char value[VALUE_SIZE];
        json_writer out = json_writer_over(value, sizeof value);
        write_field(&out, key, type, row, column);
        ENGINE_ASSERT(!out.overflowed);
        append(page, column == 1 ? "{" : ",");
        buffer_append(&page->text, out.data, out.length);
        if (type == 'r' || type == 'p') {
            append_json(page, type, row, column);
        }
    }
    append(page, "}");
}

// Returns whether it reached the section's end. A page is never full before its first row.
static bool read_section(database *db, int64_t player, store_data *page, int *row_count) {
    const data_section *section = &data_sections[page->next.section];
    sql_rows *rows =
        sql_query(&db->sql, section->query, SQL_VALUES(sql_int(player), sql_int(page->next.after)));
    bool has_begun = page->next.after;
    char opening[2 * KEY_SIZE];
    (void)snprintf(opening, sizeof opening, ",\n\"%s\":%s", section->name, section->is_single ? "" : "[\n");
    while (sql_next(&db->sql, rows)) {
        int64_t key = sql_column_int(rows, 0);
        if (key != page->next.after && (*row_count >= DATA_PAGE_ROWS || page->text.length >= PAGE_BYTES)) {
            return false;
        }
        append(page, has_begun ? ",\n" : opening);
        append_row(page, section->fields, rows);
        has_begun = true;
        page->next.after = key;
        ++*row_count;
    }
    append(page, has_begun ? "" : opening);
    append(page, !section->is_single ? "]" : has_begun ? "" : "null");
    return true;
}

// A player who is erased meanwhile is not found, so no file has half of them.
static int64_t find_player(database *db, store_data *page) {
    if (page->player_id[0]) {
        return players_row(db, page->player_id);
    }
    int64_t player = page->subject ? players_identify(db, page->subject)
                                   : sql_scalar(&db->sql, "SELECT id FROM players WHERE token_hash = ?",
                                                SQL_VALUES(sql_blob(page->token_hash, TOKEN_HASH_BYTES)));
    player_file file = {0};
    staff_read_file(db, player, &file);
    text_copy(page->player_id, sizeof page->player_id, file.player.id);
    return player;
}

store_status own_data_read(database *db, store_job *job) {
    store_data *page = &job->account.data;
    int64_t player = find_player(db, page);
    if (!player) {
        return STORE_NOT_FOUND;
    }
    buffer_clear(&page->text);
    page->seeds = system_reallocate(page->seeds, DATA_PAGE_ROWS * sizeof *page->seeds);
    page->seed_count = 0;
    page->next = page->from;
    int row_count = 0;
    while (page->next.section < data_section_count && read_section(db, player, page, &row_count)) {
        page->next = (data_place){.section = page->next.section + 1};
    }
    page->is_last = page->next.section == data_section_count;
    page->awaits_audit = page->is_last && (page->subject || job->actor.needs);
    return STORE_OK;
}

store_status own_data_publish(database *db, store_job *job) {
    const store_data *page = &job->account.data;
    for (const data_seed *seed = page->seeds; seed < page->seeds + page->seed_count; seed++) {
        if (seed->awaits_publishing) {
            daily_publish(db, seed->run_id);
        }
    }
    if (page->awaits_audit) {
        audit_write(db, job, (audit_line){.action = "export_player", .player_id = page->player_id});
    }
    return STORE_OK;
}
