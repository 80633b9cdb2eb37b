// Names that could be mistaken for one another, by Unicode's list of confusable characters (UTS 39).
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    NAME_LOOKS = 5
};

// Hashes of how a name looks: first as it is written, and then in other cases. A name passes for another if
// one of its first `telling` hashes is among any of the other's.
typedef struct name_looks {
    int64_t hashes[NAME_LOOKS];
    size_t telling;
} name_looks;

name_looks name_looks_of(const char *name);
// A wider net, for a few names: whether `name` is anything like `original`, with or without its spaces, and
// with any punctuation in it or a number after it.
bool name_imitates(const char *name, const char *original);
