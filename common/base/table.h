// A hash table from text to pointers. It owns neither: a key must stay unchanged while it is in the table,
// and usually lies in its value. A zeroed table is empty. The hash is keyed, since clients choose some keys.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct table_slot {
    const char *key;
    void *value;
    uint64_t hash;
} table_slot;

typedef struct table {
    table_slot *slots;
    size_t capacity;
    size_t count;
    unsigned char secret[16];
} table;

void *table_get(const table *map, const char *key);
// The key must not be there yet.
void table_put(table *map, const char *key, void *value);
void table_remove(table *map, const char *key);
// Walks the values: start `cursor` at 0, and stop at null. The table must not change meanwhile.
void *table_next(const table *map, size_t *cursor);
// The values, as an array of `count` for the caller to free: for a walk that changes the table.
void **table_values(const table *map);
void table_free(table *map);
