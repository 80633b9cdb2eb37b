#include "client/sdl/core/phrase.h"

#include <stdarg.h>
#include <stdio.h>

#include "client/sdl/core/direction.h"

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
