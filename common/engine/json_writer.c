#include "common/engine/json_writer.h"

#include "common/engine/calendar.h"

static size_t digit_count(uint64_t value) {
    size_t count = 1;
    for (uint64_t power = 10; power <= value; power *= 10) {
        count++;
    }
    return count;
}

// Two digits a division.
void json_int(json_writer *out, int64_t value) {
    static const char pairs[] = "00010203040506070809101112131415161718192021222324252627282930313233"
                                "34353637383940414243444546474849505152535455565758596061626364656667"
                                "6869707172737475767778798081828384858687888990919293949596979899";
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    size_t length = digit_count(rest) + (value < 0);
    char *start = json_claim_value(out, length);
    if (!start) {
        return;
    }
    *start = '-';
    char *end = start + length;
    for (; rest >= 100; rest /= 100) {
        end -= 2;
        __builtin_memcpy(end, &pairs[2 * (rest % 100)], 2);
    }
    if (rest >= 10) {
        __builtin_memcpy(end - 2, &pairs[2 * rest], 2);
    } else {
        end[-1] = (char)('0' + rest);
    }
}

void json_bool(json_writer *out, bool value) {
    json_raw(out, value ? "true" : "false", value ? 4 : 5);
}

static bool needs_escape(unsigned char byte) {
    return byte < 0x20 || byte == '"' || byte == '\\';
}

static size_t plain_length(const char *text) {
    size_t length = 0;
    while (!needs_escape((unsigned char)text[length])) {
        length++;
    }
    return length;
}

static void append_escape(json_writer *out, unsigned char byte) {
    static const char hex[] = "0123456789abcdef";
    if (byte < 0x20) {
        json_append(out, (char[]){'\\', 'u', '0', '0', hex[byte >> 4], hex[byte & 15]}, 6);
    } else {
        json_append(out, (char[]){'\\', (char)byte}, 2);
    }
}

void json_string(json_writer *out, const char *text) {
    if (!text) {
        json_null(out);
        return;
    }
    if (!text[plain_length(text)]) {
        json_plain(out, text, plain_length(text));
        return;
    }
    json_raw(out, "\"", 1);
    while (*text) {
        size_t plain = plain_length(text);
        json_append(out, text, plain);
        text += plain;
        if (*text) {
            append_escape(out, (unsigned char)*text++);
        }
    }
    json_append(out, "\"", 1);
}

void json_time(json_writer *out, int64_t unix_ms) {
    char text[CALENDAR_TIME_SIZE];
    calendar_format(unix_ms, text);
    json_plain(out, text, sizeof text - 1);
}

void json_date_field(json_writer *out, const char *key, int64_t day) {
    char text[CALENDAR_TIME_SIZE];
    calendar_format(day * CALENDAR_DAY_MS, text);
    text[CALENDAR_DATE_LENGTH] = '\0';
    json_string_field(out, key, day ? text : NULL);
}
