#include "server/bodies/csv.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/engine/calendar.h"
#include "common/protocol/name.h"
#include "common/protocol/utf8.h"

// Without it, Excel reads the file in the system's legacy encoding.
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

csv csv_begin(FILE *file, const char *heading) {
    fprintf(file, BYTE_ORDER_MARK "%s\r\n", heading);
    return (csv){.file = file};
}

void csv_word(csv *out, const char *word) {
    fprintf(out->file, "%s%s", out->is_in_row ? "," : "", word ? word : "");
    out->is_in_row = true;
}

// By its key, so that the full-width signs, which some spreadsheets also accept, count too.
static bool is_among(const char *character, size_t size, const char *signs) {
    if (size == 1) {
        return strchr(signs, *character) != NULL;
    }
    char alone[U8_MAX_LENGTH + 1];
    text_copy(alone, size + 1, character);
    char *key = name_key(alone);
    bool among = *key && strchr(signs, *key);
    free(key);
    return among;
}

// A spreadsheet that splits on something other than commas does not see our quotes, so any separator in the
// text may begin a cell. It may then drop spaces and quotes from that cell's start.
void csv_text(csv *out, const char *text) {
    csv_word(out, "\"");
    bool begins_cell = true;
    for (size_t at = 0, length = strlen(text); at < length;) {
        const char *character = text + at;
        utf8_next(text, &at, length);
        size_t size = (size_t)(text + at - character);
        if (begins_cell && is_among(character, size, "=+-@")) {
            putc('\'', out->file);
        }
        if (*character == '"') {
            putc('"', out->file);
        }
        fwrite(character, 1, size, out->file);
        begins_cell = strchr(";\t,|", *character) || (begins_cell && strchr(" \"", *character));
    }
    putc('"', out->file);
}

void csv_int(csv *out, int64_t value) {
    csv_optional_int(out, true, value);
}

void csv_optional_int(csv *out, bool is_present, int64_t value) {
    csv_word(out, NULL);
    if (is_present) {
        fprintf(out->file, "%" PRId64, value);
    }
}

void csv_bool(csv *out, bool value) {
    csv_word(out, value ? "true" : "false");
}

void csv_time(csv *out, int64_t unix_ms) {
    char text[CALENDAR_TIME_SIZE];
    calendar_format(unix_ms, text);
    csv_word(out, text);
}

void csv_end_row(csv *out) {
    fputs("\r\n", out->file);
    out->is_in_row = false;
}
