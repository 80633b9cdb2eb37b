// Paints pictures pixel by pixel, once for each size, so that a frame only copies them.
#pragma once

#include "client/sdl/ui/paint.h"

// From 0 to 1, with the colour multiplied by the alpha.
typedef struct pigment {
    float r, g, b, a;
} pigment;

// The colour at a point, in pixels from the picture's middle.
typedef pigment (*pigment_shader)(const void *subject, float x, float y);

// Colours as 0xRRGGBBAA, spread evenly from 0 to 1.
#define PIGMENT_RAMP(t, ...)                                                                                 \
    pigment_ramp(t, (const uint32_t[]){__VA_ARGS__},                                                         \
                 sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))

static inline pigment pigment_fade(pigment color, float share) {
    return (pigment){color.r * share, color.g * share, color.b * share, color.a * share};
}

static inline pigment pigment_over(pigment top, pigment under) {
    under = pigment_fade(under, 1 - top.a);
    return (pigment){top.r + under.r, top.g + under.g, top.b + under.b, top.a + under.a};
}

pigment pigment_of(uint32_t rgba);
pigment pigment_ramp(float t, const uint32_t *colors, size_t count);
// How far a point lies outside a rounded box about the origin; negative within it.
float pigment_box_distance(float x, float y, float half_width, float half_height, float radius);

// The caller frees these surfaces, which are null on failure. `samples` a side are averaged for each pixel.
SDL_Surface *pigment_paint(int width_px, int height_px, int samples, pigment_shader shader,
                           const void *subject);
SDL_Surface *pigment_load(const char *asset, int side_px);
// Reads either kind of surface as a shader would: clear beyond its edge, or if it is null.
pigment pigment_sample(const SDL_Surface *surface, float x, float y);
