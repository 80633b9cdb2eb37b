#include "client/sdl/games/match3/sprites.h"

#include "client/sdl/games/match3/effects.h"

enum {
    SPRITES_MAX = 320,
    PIXELS_MAX = 24 * 1024 * 1024,
    GEMS_A_POWER = 2 * HUE_COUNT, // Each hue, and its flash.
    LIGHTS_AHEAD = (ART_SHARD + 1) * TINT_COUNT,
};

typedef enum sprite_family {
    FAMILY_GEM,
    FAMILY_FLASH,
    FAMILY_LIGHT,
    FAMILY_FRAME,
} sprite_family;

typedef struct sprite {
    uint32_t key;
    int pixels;
    uint64_t last_use;
    SDL_Texture *texture;
} sprite;

static struct sprite_cache {
    int count, pixels;
    uint64_t uses;
    sprite list[SPRITES_MAX];
} cache;

static uint32_t key_of(sprite_family family, unsigned kind, unsigned variant, unsigned side_px) {
    return (uint32_t)family << 24 | kind << 20 | variant << 16 | side_px;
}

// The cache leaves a mark on its window: in any other, its textures have gone with their renderer.
static void adopt(SDL_Renderer *renderer) {
    SDL_Window *window = SDL_RenderGetWindow(renderer);
    if (!SDL_GetWindowData(window, "sprites")) {
        SDL_SetWindowData(window, "sprites", &cache);
        cache = (struct sprite_cache){0};
    }
}

static SDL_Texture *find(SDL_Renderer *renderer, uint32_t key) {
    adopt(renderer);
    for (int i = 0; i < cache.count; i++) {
        if (cache.list[i].key == key) {
            cache.list[i].last_use = ++cache.uses;
            return cache.list[i].texture;
        }
    }
    return NULL;
}

static void drop_stalest(void) {
    sprite *stalest = cache.list;
    for (int i = 1; i < cache.count; i++) {
        stalest = cache.list[i].last_use < stalest->last_use ? &cache.list[i] : stalest;
    }
    SDL_DestroyTexture(stalest->texture);
    cache.pixels -= stalest->pixels;
    *stalest = cache.list[--cache.count];
}

// Frees the surface.
static SDL_Texture *keep(SDL_Renderer *renderer, uint32_t key, SDL_Surface *surface, SDL_BlendMode blend) {
    SDL_Texture *texture = surface ? SDL_CreateTextureFromSurface(renderer, surface) : NULL;
    if (texture) {
        const int pixels = surface->w * surface->h;
        while (cache.count == SPRITES_MAX || (cache.count > 0 && cache.pixels + pixels > PIXELS_MAX)) {
            drop_stalest();
        }
        SDL_SetTextureBlendMode(texture, blend);
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
        cache.list[cache.count++] = (sprite){key, pixels, ++cache.uses, texture};
        cache.pixels += pixels;
    }
    SDL_FreeSurface(surface);
    return texture;
}

SDL_Texture *sprites_gem(SDL_Renderer *renderer, gem_look gem, bool flashing, int cell_px) {
    const uint32_t key = key_of(flashing ? FAMILY_FLASH : FAMILY_GEM, gem.hue, gem.power, cell_px);
    SDL_Texture *found = find(renderer, key);
    return found ? found : keep(renderer, key, art_gem(gem, flashing, cell_px), SDL_BLENDMODE_BLEND);
}

SDL_Texture *sprites_light(SDL_Renderer *renderer, art_shape shape, int tint) {
    const uint32_t key = key_of(FAMILY_LIGHT, shape, tint, 0);
    const SDL_BlendMode blend = shape < ART_SHARD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
    SDL_Texture *found = find(renderer, key);
    return found ? found : keep(renderer, key, art_light(shape, effects_tint_rgb(tint)), blend);
}

bool sprites_paint_ahead(SDL_Renderer *renderer, int index, int cell_px) {
    const int light = index - GEMS_A_POWER;
    if (light >= 0 && light < LIGHTS_AHEAD) {
        sprites_light(renderer, (art_shape)(light / TINT_COUNT), light % TINT_COUNT);
        return true;
    }
    const int gem = light < 0 ? index : index - LIGHTS_AHEAD;
    const gem_look look = {.hue = (uint8_t)(gem % GEMS_A_POWER / 2), .power = (uint8_t)(gem / GEMS_A_POWER)};
    if (look.power <= POWER_WRAPPED && (look.hue != HUE_CUBE || look.power == POWER_NONE)) {
        sprites_gem(renderer, look, gem % 2, cell_px);
    }
    return look.power <= POWER_WRAPPED;
}

SDL_Texture *sprites_frame(SDL_Renderer *renderer, const gem_layout *layout) {
    const uint32_t key = key_of(FAMILY_FRAME, layout->size, 0, layout->side_px);
    SDL_Texture *found = find(renderer, key);
    return found ? found : keep(renderer, key, art_frame(layout), SDL_BLENDMODE_BLEND);
}
