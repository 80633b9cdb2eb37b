#include "client/sdl/core/direction.h"

#include <string.h>

#include "common/protocol/utf8.h"

// `classes` has a bit for each of ICU's bidirectional classes that is sought.
static bool has_any(const char *text, uint32_t classes) {
    for (size_t at = 0, length = strlen(text); at < length;) {
        UChar32 character = utf8_next(text, &at, length);
        if (character >= 0 && (U_MASK(u_charDirection(character)) & classes)) {
            return true;
        }
    }
    return false;
}

bool direction_has_leftward_letters(const char *text) {
    return has_any(text, U_MASK(U_RIGHT_TO_LEFT) | U_MASK(U_RIGHT_TO_LEFT_ARABIC));
}

bool direction_is_leftward(const char *text) {
    return !has_any(text, U_MASK(U_LEFT_TO_RIGHT) | U_MASK(U_FIRST_STRONG_ISOLATE)) &&
           direction_has_leftward_letters(text);
}
