#include "client/sdl/ui/cache.h"

#include <string.h>

enum {
    CACHE_BYTES_MAX = 96 << 20
};

uint64_t ui_hash(uint64_t seed, const void *bytes, size_t size) {
    uint64_t hash = seed ^ 0xcbf29ce484222325U;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3U;
    }
    return hash ^ hash >> 32;
}

uint64_t ui_hash_text(uint64_t seed, const char *text) {
    return ui_hash(seed, text, text ? strlen(text) : 0);
}

static size_t bytes_of(const ui_picture *picture) {
    return picture->texture ? (size_t)picture->w * (size_t)picture->h * sizeof(uint32_t) : 0;
}

static void drop(ui_cache *cache, ui_picture *picture) {
    cache->bytes -= bytes_of(picture);
    if (picture->texture) {
        SDL_DestroyTexture(picture->texture);
    }
    *picture = (ui_picture){0};
}

bool ui_cache_find(ui_cache *cache, uint64_t key, ui_picture **picture) {
    ui_picture *set = cache->pictures[key % UI_CACHE_SETS];
    ui_picture *chosen = set;
    for (int i = 1; i < UI_CACHE_WAYS && chosen->key != key; i++) {
        if (set[i].key == key || set[i].used_frame < chosen->used_frame) {
            chosen = &set[i];
        }
    }
    bool found = chosen->key == key;
    if (!found) {
        drop(cache, chosen);
    }
    chosen->key = key;
    chosen->used_frame = cache->frame + 1;
    *picture = chosen;
    return found;
}

void ui_cache_fill(ui_cache *cache, ui_picture *picture, SDL_Surface *surface) {
    if (surface) {
        picture->texture = SDL_CreateTextureFromSurface(cache->renderer, surface);
        picture->w = surface->w;
        picture->h = surface->h;
        cache->bytes += bytes_of(picture);
        SDL_FreeSurface(surface);
    }
}

static void drop_older(ui_cache *cache, int64_t frame) {
    for (int set = 0; set < UI_CACHE_SETS; set++) {
        for (int way = 0; way < UI_CACHE_WAYS; way++) {
            if (cache->pictures[set][way].used_frame < frame) {
                drop(cache, &cache->pictures[set][way]);
            }
        }
    }
}

void ui_cache_end_frame(ui_cache *cache) {
    cache->frame++;
    if (cache->bytes > CACHE_BYTES_MAX) {
        drop_older(cache, cache->frame);
    }
}

void ui_cache_clear(ui_cache *cache) {
    drop_older(cache, INT64_MAX);
}
