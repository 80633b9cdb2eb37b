#include "server/base/log.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/system.h"
#include "common/engine/calendar.h"
#include "common/engine/json_writer.h"
#include "common/protocol/utf8.h"

enum {
    LOG_LINE_MAX = 1024,
    // With no control characters left, an escape is two bytes at most.
    JSON_LINE_MAX = 2 * LOG_LINE_MAX + 128,
};

static bool as_json;

void log_use_json(bool json) {
    as_json = json;
}

static void print_json(const char *time, const char *level, const char *text) {
    char line[JSON_LINE_MAX];
    json_writer out = json_writer_over(line, sizeof line);
    json_open(&out, '{');
    json_string_field(&out, "time", time);
    json_string_field(&out, "level", level);
    json_string_field(&out, "message", text);
    json_close(&out, '}');
    (void)fprintf(stderr, "%.*s\n", (int)out.length, line);
}

__attribute__((format(printf, 2, 0))) static void log_line(const char *level, const char *format,
                                                           va_list arguments) {
    char time[CALENDAR_TIME_SIZE];
    calendar_format(system_unix_ms(), time);
    char text[LOG_LINE_MAX];
    (void)vsnprintf(text, sizeof text, format, arguments);
    utf8_make_printable(text, '\0'); // Whatever is quoted, one event stays one line.
    if (as_json) {
        print_json(time, level, text);
    } else {
        (void)fprintf(stderr, "%s %s %s\n", time, level, text);
    }
}

#define DEFINE_LEVEL(function, level)                                                                        \
    void function(const char *format, ...) {                                                                 \
        va_list arguments;                                                                                   \
        va_start(arguments, format);                                                                         \
        log_line(level, format, arguments);                                                                  \
        va_end(arguments);                                                                                   \
    }

DEFINE_LEVEL(log_info, "info")
DEFINE_LEVEL(log_warn, "warn")
DEFINE_LEVEL(log_error, "error")
