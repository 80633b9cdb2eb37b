#include "client/sdl/core/assets.h"

#include <assert.h>
#include <string.h>

// The build lists them, ending with a null name.
extern const char *const asset_names[];
extern const unsigned char *const asset_bytes[];
extern const size_t *const asset_sizes[];

const char *asset_find(const char *name, size_t *size) {
    size_t index = 0;
    while (asset_names[index] && strcmp(asset_names[index], name) != 0) {
        index++;
    }
    assert(asset_names[index]);
    if (size) {
        *size = *asset_sizes[index];
    }
    return (const char *)asset_bytes[index];
}

const char *asset_name(size_t index) {
    return asset_names[index];
}
