// The files of client/assets, compiled in so that the program finds them wherever it is installed.
#pragma once

#include <stddef.h>

// By its path in that folder, such as "gems/red.svg". The bytes are followed by a NUL. `size` is optional.
const char *asset_find(const char *name, size_t *size);
// The path of each in turn; null just past the last.
const char *asset_name(size_t index);
