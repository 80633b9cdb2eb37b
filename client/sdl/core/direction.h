// Which way a text is read.
#pragma once

#include <stdbool.h>

// What lies between these has its own direction, and moves nothing round it. They are U+2068 and U+2069.
#define DIRECTION_ISOLATE "\xe2\x81\xa8"
#define DIRECTION_END_ISOLATE "\xe2\x81\xa9"

bool direction_has_leftward_letters(const char *text);
// Only if all its letters do, and none is isolated: the program's sentences are English, whoever's name they
// begin with.
bool direction_is_leftward(const char *text);
