// Which way a text is read.
#pragma once

#include <stdbool.h>

// What lies between these has its own direction, and moves nothing round it. They are U+2068 and U+2069.
#define UI_ISOLATE "\xe2\x81\xa8"
#define UI_END_ISOLATE "\xe2\x81\xa9"

bool ui_has_leftward_letters(const char *text);
// Only if all its letters do, and none is isolated: the program's sentences are English, whoever's name they
// begin with.
bool ui_reads_leftwards(const char *text);
