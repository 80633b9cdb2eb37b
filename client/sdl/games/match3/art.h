// The board's pictures. The caller frees each surface, which is null on failure.
#pragma once

#include <SDL.h>

#include "client/sdl/games/match3/gesture.h"

// The software renderer ignores an exact quarter turn, so what also points down has a picture for that.
typedef enum art_shape {
    // These are light, and add to what is below.
    ART_GLOW,
    ART_BEAM,
    ART_BEAM_DOWN,
    ART_NEON, // Across a line: a white core in a coloured halo.
    ART_SPARK,
    // These cover it.
    ART_SHARD,
    ART_ARROW,
    ART_ARROW_DOWN,
} art_shape;

// With `flashing`, lit from within.
SDL_Surface *art_gem(gem_look gem, bool flashing, int cell_px);
SDL_Surface *art_light(art_shape shape, uint32_t rgb);
// The bevelled gold frame and the well behind the gems.
SDL_Surface *art_frame(const gem_layout *layout);
