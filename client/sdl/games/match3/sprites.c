#include "client/sdl/games/match3/sprites.h"

#include "client/sdl/games/match3/effects.h"
#include "client/sdl/ui/cache.h"
#include "client/sdl/ui/pigment.h"

enum {
    GEMS_A_POWER = 2 * HUE_COUNT, // Each hue, and its flash.
    LIGHTS_AHEAD = (ART_SHARD + 1) * TINT_COUNT,
};

static SDL_Texture *keep(ui_context *ui, ui_picture *picture, SDL_Surface *surface, SDL_BlendMode blend) {
    ui_cache_fill(ui_pictures(ui), picture, surface);
    SDL_SetTextureBlendMode(picture->texture, blend);
    return picture->texture;
}

SDL_Texture *sprites_gem(ui_context *ui, gem_look gem, bool flashing, int cell_px) {
    ui_picture *picture;
    return ui_cache_find(ui_pictures(ui), UI_OWN_KEY(gem.hue, gem.power, flashing, (float)cell_px), &picture)
               ? picture->texture
               : keep(ui, picture, art_gem(gem, flashing, cell_px), SDL_BLENDMODE_BLEND);
}

SDL_Texture *sprites_light(ui_context *ui, art_shape shape, int tint) {
    const SDL_BlendMode blend = shape < ART_SHARD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
    ui_picture *picture;
    return ui_cache_find(ui_pictures(ui), UI_OWN_KEY((float)shape, (float)tint), &picture)
               ? picture->texture
               : keep(ui, picture, art_light(shape, effects_tint_rgb(tint)), blend);
}

SDL_Texture *sprites_picture(ui_context *ui, const char *asset, int cell_px) {
    ui_picture *picture;
    return ui_cache_find(ui_pictures(ui), UI_KEY(ui_hash_text(0, asset), (float)cell_px), &picture)
               ? picture->texture
               : keep(ui, picture, pigment_load(asset, cell_px), SDL_BLENDMODE_BLEND);
}

bool sprites_paint_ahead(ui_context *ui, int index, int cell_px) {
    const int light = index - GEMS_A_POWER;
    if (light >= 0 && light < LIGHTS_AHEAD) {
        sprites_light(ui, (art_shape)(light / TINT_COUNT), light % TINT_COUNT);
        return true;
    }
    const int gem = light < 0 ? index : index - LIGHTS_AHEAD;
    const gem_look look = {.hue = (uint8_t)(gem % GEMS_A_POWER / 2), .power = (uint8_t)(gem / GEMS_A_POWER)};
    if (look.power <= POWER_WRAPPED && (look.hue != HUE_CUBE || look.power == POWER_NONE)) {
        sprites_gem(ui, look, gem % 2, cell_px);
    }
    return look.power <= POWER_WRAPPED;
}

SDL_Texture *sprites_frame(ui_context *ui, const gem_layout *layout) {
    ui_picture *picture;
    return ui_cache_find(ui_pictures(ui), UI_OWN_KEY((float)layout->size, (float)layout->side_px), &picture)
               ? picture->texture
               : keep(ui, picture, art_frame(layout), SDL_BLENDMODE_BLEND);
}
