// A recovery code or a room's code, as people type it or paste it from a note or a chat.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Fills `code` with `length` ASCII letters and digits, in lower case, and a terminator; or else empties it
// and returns false. Case, width, spaces, punctuation and symbols don't matter.
bool typed_code_read(const char *typed, char *code, size_t length);
