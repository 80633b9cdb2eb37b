// CSV (RFC 4180) for a spreadsheet, a cell at a time.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct csv {
    FILE *file; // The caller's.
    bool is_in_row;
} csv;

// Writes a byte order mark, and `heading`: the columns' names with commas between.
csv csv_begin(FILE *file, const char *heading);
// A user's text: quoted, and never a formula.
void csv_text(csv *out, const char *text);
// An id or a word of ours, as it is. Null leaves the cell empty.
void csv_word(csv *out, const char *word);
void csv_int(csv *out, int64_t value);
void csv_optional_int(csv *out, bool is_present, int64_t value);
void csv_bool(csv *out, bool value);
void csv_time(csv *out, int64_t unix_ms);
void csv_end_row(csv *out);
