// The board's pictures as textures, shared by every view in the window. The renderer owns them; one is null
// on failure, and may be dropped at the next call.
#pragma once

#include "client/sdl/games/match3/art.h"

SDL_Texture *sprites_gem(SDL_Renderer *renderer, gem_look gem, bool flashing, int cell_px);
SDL_Texture *sprites_light(SDL_Renderer *renderer, art_shape shape, int tint);
// Paints the `index`th of the pictures that a cascade can call for, the commonest first. False past the last.
bool sprites_paint_ahead(SDL_Renderer *renderer, int index, int cell_px);
SDL_Texture *sprites_frame(SDL_Renderer *renderer, const gem_layout *layout);
