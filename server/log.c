#include "server/log.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/engine/calendar.h"
#include "server/system.h"

enum {
    LOG_LINE_MAX = 1024
};

__attribute__((format(printf, 2, 0))) static void log_line(const char *level, const char *format,
                                                           va_list arguments) {
    char time[CALENDAR_TIME_SIZE];
    calendar_format(system_unix_ms(), time);
    char text[LOG_LINE_MAX];
    (void)vsnprintf(text, sizeof text, format, arguments);
    // Whatever is quoted, one event stays one line.
    for (char *at = text; *at; at++) {
        if ((unsigned char)*at < 0x20) {
            *at = ' ';
        }
    }
    (void)fprintf(stderr, "%s %s %s\n", time, level, text);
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
