#include "client/bot/usage.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void usage_refuse(const char *command, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s: ", command);
    vfprintf(stderr, format, values);
    va_end(values);
    fprintf(stderr, "\nTry %s --help.\n", command);
    exit(EXIT_USAGE);
}

void usage_answer(const char *text) {
    exit(fputs(text, stdout) < 0 || fflush(stdout) != 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}

long usage_read_number(const char *command, const char *flag, const char *text, long min, long max) {
    char *end = NULL;
    long value = strtol(text, &end, 10);
    if (end == text || *end || value < min || value > max) {
        usage_refuse(command, "%s must be a whole number from %ld to %ld, not \"%s\"", flag, min, max, text);
    }
    return value;
}
