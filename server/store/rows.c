#include "server/store/rows.h"

#include <string.h>

#include "server/store/store.h"

static void write_value(json_writer *out, sqlite3_stmt *row, int column, const char *style) {
    int type = sqlite3_column_type(row, column);
    if (type != SQLITE_INTEGER) {
        json_string(out, (const char *)sqlite3_column_text(row, column));
        return;
    }
    int64_t number = sqlite3_column_int64(row, column);
    if (text_equal(style, ":time")) {
        json_time(out, number);
    } else if (text_equal(style, ":bool")) {
        json_bool(out, number != 0);
    } else if (text_equal(style, ":house")) {
        json_string(out, player_house_name((int)number));
    } else {
        json_int(out, number);
    }
}

void rows_write_fields(json_writer *out, sqlite3_stmt *row) {
    for (int column = 0; column < sqlite3_column_count(row); column++) {
        const char *name = sqlite3_column_name(row, column);
        size_t length = strcspn(name, ":");
        char key[32];
        text_copy(key, (size_t)min_i64((int64_t)length + 1, sizeof key), name);
        if (!text_equal(name + length, ":hidden")) {
            json_key(out, key);
            write_value(out, row, column, name + length);
        }
    }
}

void rows_write_list(json_writer *out, const char *key, sql *db, sqlite3_stmt *rows) {
    json_open_field(out, key, '[');
    while (sql_next(db, rows)) {
        json_open(out, '{');
        rows_write_fields(out, rows);
        json_close(out, '}');
    }
    json_close(out, ']');
}
