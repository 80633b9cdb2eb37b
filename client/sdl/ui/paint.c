#include "client/sdl/ui/paint.h"

#include <SDL_image.h>

#include "client/sdl/core/assets.h"

enum {
    IMAGE_SIDE_MAX = 4096
};

ui_color ui_fade(ui_color color, float opacity) {
    return (color & UI_CLEAR) | (uint32_t)SDL_lroundf((float)(color & 0xff) * ui_unit(opacity));
}

// `weight` is out of 256. Two channels are mixed at a time.
static ui_color blend(ui_color from, ui_color to, uint32_t weight) {
    const uint32_t lanes = 0x00ff00ff;
    uint32_t low = ((from & lanes) * (256 - weight) + (to & lanes) * weight) >> 8;
    uint32_t high = (from >> 8 & lanes) * (256 - weight) + (to >> 8 & lanes) * weight;
    return (low & lanes) | (high & ~lanes);
}

ui_color ui_mix(ui_color from, ui_color to, float share) {
    return blend(from, to, (uint32_t)(ui_unit(share) * 256));
}

ui_color ui_over(ui_color below, ui_color above, float coverage) {
    uint32_t top = (uint32_t)((float)(above & 0xff) * coverage);
    if (top == 0) {
        return below;
    }
    if (top == 0xff || (below & 0xff) == 0) {
        return (above & UI_CLEAR) | top;
    }
    uint32_t alpha = top + (below & 0xff) * (255 - top) / 255;
    return (blend(below, above, top * 256 / alpha) & UI_CLEAR) | alpha;
}

ui_color ui_gradient_at(const ui_gradient *gradient, float at) {
    int i = 1;
    for (; i < UI_STOPS_MAX && gradient->stops[i].at > 0; i++) {
        float from = gradient->stops[i - 1].at;
        if (at < gradient->stops[i].at) {
            return ui_mix(gradient->stops[i - 1].color, gradient->stops[i].color,
                          (at - from) / (gradient->stops[i].at - from));
        }
    }
    return gradient->stops[i - 1].color;
}

SDL_Surface *ui_canvas(int width, int height) {
    if (width <= 0 || height <= 0 || width > UI_CANVAS_SIDE_MAX || height > UI_CANVAS_SIDE_MAX) {
        return NULL;
    }
    SDL_Surface *canvas = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA8888);
    if (canvas) {
        SDL_FillRect(canvas, NULL, UI_CLEAR);
    }
    return canvas;
}

SDL_Surface *ui_load_svg(const char *asset, int width, int height) {
    size_t size = 0;
    const char *svg = asset_find(asset, &size);
    bool sized = width >= 0 && height >= 0 && width + height > 0 && width <= IMAGE_SIDE_MAX &&
                 height <= IMAGE_SIDE_MAX;
    SDL_RWops *source = sized ? SDL_RWFromConstMem(svg, (int)size) : NULL;
    if (!source) {
        return NULL;
    }
    SDL_Surface *surface = IMG_LoadSizedSVG_RW(source, width, height);
    SDL_RWclose(source);
    return surface;
}

bool ui_paint_segment(SDL_Surface *canvas, ui_point from, ui_point to, float radius) {
    ui_point way = {to.x - from.x, to.y - from.y};
    float length_squared = fmaxf(way.x * way.x + way.y * way.y, 1e-6F);
    int left = (int)ui_clamp(fminf(from.x, to.x) - radius - 1, 0, (float)canvas->w);
    int right = (int)ui_clamp(fmaxf(from.x, to.x) + radius + 2, 0, (float)canvas->w);
    int top = (int)ui_clamp(fminf(from.y, to.y) - radius - 1, 0, (float)canvas->h);
    int bottom = (int)ui_clamp(fmaxf(from.y, to.y) + radius + 2, 0, (float)canvas->h);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            ui_point at = {(float)x + 0.5F - from.x, (float)y + 0.5F - from.y};
            float along = ui_unit((at.x * way.x + at.y * way.y) / length_squared);
            float cover = ui_coverage(hypotf(at.x - way.x * along, at.y - way.y * along) - radius);
            *ui_pixel(canvas, x, y) = SDL_max(*ui_pixel(canvas, x, y), ui_fade(UI_WHITE, cover));
        }
    }
    return left < right && top < bottom;
}
