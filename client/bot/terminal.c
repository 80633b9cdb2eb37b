#include "client/bot/terminal.h"

#include <stdarg.h>

enum {
    LINE_SIZE = 8192
};

bool print_line(FILE *stream, const char *format, ...) {
    char line[LINE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    for (char *at = line; *at; at++) {
        if ((unsigned char)*at < ' ') {
            *at = '?';
        }
    }
    return fprintf(stream, "%s\n", line) >= 0 && fflush(stream) == 0;
}
