// Pictures painted once at device size, and found again by a hash of all that shaped them.
#pragma once

#include "client/sdl/ui/ui.h"

enum {
    UI_CACHE_SETS = 1024,
    UI_CACHE_WAYS = 8,
};

typedef struct ui_picture {
    uint64_t key;
    int64_t used_frame;
    SDL_Texture *texture; // Null if it is empty, or only a measurement.
    int w, h;
    bool has_emoji; // Of a measured line.
} ui_picture;

typedef struct ui_cache {
    SDL_Renderer *renderer;
    ui_picture pictures[UI_CACHE_SETS][UI_CACHE_WAYS];
    size_t bytes;
    int64_t frame;
} ui_cache;

uint64_t ui_hash(uint64_t seed, const void *bytes, size_t size);
uint64_t ui_hash_text(uint64_t seed, const char *text);
#define UI_KEY(seed, ...) ui_hash(seed, (float[]){__VA_ARGS__}, sizeof((float[]){__VA_ARGS__}))
// For pictures that only the calling function paints.
#define UI_OWN_KEY(...) UI_KEY(ui_hash_text(0, __func__), __VA_ARGS__)

// False if `*picture` is new, for the caller to fill. It lasts until the next look-up.
bool ui_cache_find(ui_cache *cache, uint64_t key, ui_picture **picture);
// Takes the surface, which may be null.
void ui_cache_fill(ui_cache *cache, ui_picture *picture, SDL_Surface *surface);
// Drops what this frame did not use, if the cache is over its budget.
void ui_cache_end_frame(ui_cache *cache);
void ui_cache_clear(ui_cache *cache);
