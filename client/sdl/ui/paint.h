// Painting in memory. A canvas is a surface of ui_color pixels, which its caller frees.
#pragma once

#include "client/sdl/ui/ui.h"

// Transparent, and white so that stretching leaves no dark fringe.
#define UI_CLEAR 0xffffff00U

enum {
    UI_STOPS_MAX = 6,
    UI_CANVAS_SIDE_MAX = 8192,
};

// The stops rise, and those left out are zero.
typedef struct ui_gradient {
    struct {
        float at;
        ui_color color;
    } stops[UI_STOPS_MAX];
} ui_gradient;

// A copy of some lettering, lowered, thickened and softened by shares of the font's size.
typedef struct ui_layer {
    float drop, grow, blur;
    ui_color color;
} ui_layer;

typedef struct ui_lettering {
    const ui_layer *layers; // From the back.
    int layer_count;
    ui_gradient face;  // From half the font's size above the canvas's middle to as far below it.
    float slant, tilt; // Sideways shift for each pixel up, and rise for each pixel right.
} ui_lettering;

// Null if empty or too large.
SDL_Surface *ui_canvas(int width, int height);
// An asset, in whatever format SDL gives it; or null. A side of 0 follows from the other.
SDL_Surface *ui_load_svg(const char *asset, int width, int height);
// A white stroke with round ends. False if it passes the canvas by.
bool ui_paint_segment(SDL_Surface *canvas, ui_point from, ui_point to, float radius);
ui_color ui_over(ui_color below, ui_color above, float coverage);
ui_color ui_gradient_at(const ui_gradient *gradient, float at);
// Repaints a canvas that holds white text.
void ui_decorate(SDL_Surface *canvas, float font_size, const ui_lettering *lettering);

static inline ui_color *ui_pixel(const SDL_Surface *canvas, int x, int y) {
    return (ui_color *)canvas->pixels + (ptrdiff_t)y * canvas->w + x;
}

static inline float ui_unit(float value) {
    return value > 0 ? SDL_min(value, 1) : 0;
}

// How much of a pixel a shape covers whose edge is `distance` away (negative inside).
static inline float ui_coverage(float distance) {
    return ui_unit(0.5F - distance);
}

static inline float ui_smooth(float share) {
    share = ui_unit(share);
    return share * share * (3 - 2 * share);
}

// Letters are white, for the caller to colour. Emoji have colours of their own.
typedef enum ui_ink {
    UI_INK_LETTERS,
    UI_INK_EMOJI
} ui_ink;
