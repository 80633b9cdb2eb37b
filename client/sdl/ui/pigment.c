#include "client/sdl/ui/pigment.h"

#include "client/sdl/ui/easing.h"

static float channel(uint32_t color, int shift) {
    return (float)((color >> shift) & 0xffU) * (1.0F / 255);
}

pigment pigment_of(uint32_t rgba) {
    return pigment_fade((pigment){channel(rgba, 24), channel(rgba, 16), channel(rgba, 8), 1},
                        channel(rgba, 0));
}

pigment pigment_ramp(float t, const uint32_t *colors, size_t count) {
    const float place = ease_clamp(t, 0, 0.9999F) * (float)(count - 1);
    const int index = (int)place;
    const pigment from = pigment_fade(pigment_of(colors[index]), (float)index + 1 - place);
    const pigment to = pigment_fade(pigment_of(colors[index + 1]), place - (float)index);
    return (pigment){from.r + to.r, from.g + to.g, from.b + to.b, from.a + to.a};
}

float pigment_box_distance(float x, float y, float half_width, float half_height, float radius) {
    const float across = fabsf(x) - half_width + radius;
    const float down = fabsf(y) - half_height + radius;
    if (across > 0 && down > 0) {
        return sqrtf(across * across + down * down) - radius;
    }
    return (across > down ? across : down) - radius;
}

static uint32_t to_byte(float share) {
    return (uint32_t)ease_clamp(share * 255 + 0.5F, 0, 255);
}

static uint32_t shade(int samples, pigment_shader shader, const void *subject, float left, float top) {
    const float step = 1 / (float)samples;
    pigment sum = {0};
    for (int row = 0; row < samples; row++) {
        for (int column = 0; column < samples; column++) {
            const pigment part =
                shader(subject, left + ((float)column + 0.5F) * step, top + ((float)row + 0.5F) * step);
            sum = (pigment){sum.r + part.r, sum.g + part.g, sum.b + part.b, sum.a + part.a};
        }
    }
    const pigment plain = pigment_fade(sum, sum.a > 0 ? 1 / sum.a : 0);
    return to_byte(sum.a * step * step) << 24 | to_byte(plain.r) << 16 | to_byte(plain.g) << 8 |
           to_byte(plain.b);
}

static uint32_t *row_of(const SDL_Surface *surface, int row) {
    return (uint32_t *)surface->pixels + (size_t)row * (size_t)surface->pitch / sizeof(uint32_t);
}

SDL_Surface *pigment_paint(int width_px, int height_px, int samples, pigment_shader shader,
                           const void *subject) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width_px, height_px, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; surface && y < height_px; y++) {
        uint32_t *row = row_of(surface, y);
        for (int x = 0; x < width_px; x++) {
            row[x] = shade(samples, shader, subject, (float)x - (float)width_px / 2,
                           (float)y - (float)height_px / 2);
        }
    }
    return surface;
}

SDL_Surface *pigment_load(const char *asset, int side_px) {
    SDL_Surface *loaded = ui_load_svg(asset, side_px, side_px);
    SDL_Surface *converted = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    return converted;
}

pigment pigment_sample(const SDL_Surface *surface, float x, float y) {
    if (!surface) {
        return (pigment){0};
    }
    const float column = x + (float)surface->w / 2;
    const float row = y + (float)surface->h / 2;
    if (column < 0 || row < 0 || column >= (float)surface->w || row >= (float)surface->h) {
        return (pigment){0};
    }
    const uint32_t argb = row_of(surface, (int)row)[(int)column];
    return pigment_of(argb << 8 | argb >> 24);
}
