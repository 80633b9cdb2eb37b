// Writes query results as JSON. A column's name is its key, and may end in how to write it: ":time" for
// milliseconds since 1970, ":bool", ":house" for a house bot's strength, or ":hidden" to leave it out.
#pragma once

#include "common/engine/json_writer.h"
#include "server/store/sql.h"

void rows_write_fields(json_writer *out, sqlite3_stmt *row);
// Writes each row as an object, in a list under `key`.
void rows_write_list(json_writer *out, const char *key, sql *db, sqlite3_stmt *rows);
