#include "client/sdl/core/phrase.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "client/sdl/core/direction.h"

enum {
    PLAIN_SECONDS_MAX = 99
};

phrase_text phrase_of(const char *format, ...) {
    phrase_text phrase;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

phrase_text phrase_name(const char *name) {
    return direction_has_leftward_letters(name)
               ? phrase_of(DIRECTION_ISOLATE "%s" DIRECTION_END_ISOLATE, name)
               : phrase_of("%s", name);
}

phrase_text phrase_seconds(int64_t seconds, const char *unit) {
    if (seconds <= PLAIN_SECONDS_MAX) {
        return phrase_of("%" PRId64 "%s", seconds, unit);
    }
    return phrase_of("%" PRId64 ":%02" PRId64, seconds / 60, seconds % 60);
}
