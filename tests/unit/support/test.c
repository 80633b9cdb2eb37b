#include "tests/unit/support/test.h"

#include <string.h>

void assert_contains(const char *text, const char *part) {
    if (!text || !strstr(text, part)) {
        fail_msg("expected \"%s\" in \"%s\"", part, text ? text : "(null)");
    }
}
