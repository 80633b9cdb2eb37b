#include "common/base/table.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"

enum {
    TABLE_FIRST_CAPACITY = 16
};

static uint64_t hash_key(const table *map, const char *key) {
    uint64_t hash;
    crypto_shorthash((unsigned char *)&hash, (const unsigned char *)key, strlen(key), map->secret);
    return hash;
}

// The slot that holds the key, or the empty one where it belongs.
static table_slot *probe(const table *map, const char *key, uint64_t hash) {
    for (size_t at = hash;; at++) {
        table_slot *slot = &map->slots[at & (map->capacity - 1)];
        if (!slot->key || (slot->hash == hash && strcmp(slot->key, key) == 0)) {
            return slot;
        }
    }
}

static void grow(table *map) {
    table old = *map;
    if (!old.slots) {
        randombytes_buf(map->secret, sizeof map->secret);
    }
    map->capacity = old.slots ? 2 * old.capacity : TABLE_FIRST_CAPACITY;
    map->slots = system_allocate(map->capacity * sizeof *map->slots);
    for (size_t i = 0; old.slots && i < old.capacity; i++) {
        if (old.slots[i].key) {
            *probe(map, old.slots[i].key, old.slots[i].hash) = old.slots[i];
        }
    }
    free(old.slots);
}

void *table_get(const table *map, const char *key) {
    return map->count ? probe(map, key, hash_key(map, key))->value : NULL;
}

void table_put(table *map, const char *key, void *value) {
    if (2 * map->count >= map->capacity) {
        grow(map);
    }
    uint64_t hash = hash_key(map, key);
    *probe(map, key, hash) = (table_slot){key, value, hash};
    map->count++;
}

void table_remove(table *map, const char *key) {
    table_slot *found = map->count ? probe(map, key, hash_key(map, key)) : NULL;
    if (!found || !found->key) {
        return;
    }
    // Later slots move back over the hole where they may, so that no probe stops short of its key.
    size_t mask = map->capacity - 1;
    size_t hole = (size_t)(found - map->slots);
    for (size_t at = (hole + 1) & mask; map->slots[at].key; at = (at + 1) & mask) {
        if (((at - map->slots[at].hash) & mask) >= ((at - hole) & mask)) {
            map->slots[hole] = map->slots[at];
            hole = at;
        }
    }
    map->slots[hole] = (table_slot){0};
    map->count--;
}

void *table_next(const table *map, size_t *cursor) {
    while (*cursor < map->capacity) {
        const table_slot *slot = &map->slots[(*cursor)++];
        if (slot->key) {
            return slot->value;
        }
    }
    return NULL;
}

void **table_values(const table *map) {
    void **values = system_allocate(map->count * sizeof *values);
    for (size_t i = 0, cursor = 0; i < map->count; i++) {
        values[i] = table_next(map, &cursor);
    }
    return values;
}

void table_free(table *map) {
    free(map->slots);
    *map = (table){0};
}
