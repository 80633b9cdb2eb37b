// Outlines, shadows and gradients for text, all drawn from each pixel's distance to the letters.
#include <math.h>
#include <stdlib.h>

#include "client/sdl/ui/paint.h"

#define FAR_AWAY 1e6F

typedef struct distance_field {
    int w, h;
    float *cells;
} distance_field;

static float *cell(const distance_field *field, int x, int y) {
    return &field->cells[y * field->w + x];
}

static float distance_at(const distance_field *field, int x, int y) {
    return x < 0 || y < 0 || x >= field->w || y >= field->h ? FAR_AWAY : *cell(field, x, y);
}

static float ink_at(const SDL_Surface *canvas, int x, int y) {
    return x < 0 || y < 0 || x >= canvas->w || y >= canvas->h ? 0
                                                              : (float)(*ui_pixel(canvas, x, y) & 0xff) / 255;
}

static float ink_between(const SDL_Surface *canvas, float x, float y) {
    int left = (int)floorf(x);
    int top = (int)floorf(y);
    float right = x - (float)left;
    float down = y - (float)top;
    float upper = ink_at(canvas, left, top) * (1 - right) + ink_at(canvas, left + 1, top) * right;
    float lower = ink_at(canvas, left, top + 1) * (1 - right) + ink_at(canvas, left + 1, top + 1) * right;
    return upper * (1 - down) + lower * down;
}

static void trace(const distance_field *field, const SDL_Surface *canvas, const ui_lettering *lettering) {
    for (int y = 0; y < field->h; y++) {
        for (int x = 0; x < field->w; x++) {
            float ink = ink_between(canvas, (float)x + lettering->slant * ((float)y - (float)field->h / 2),
                                    (float)y + lettering->tilt * ((float)x - (float)field->w / 2));
            *cell(field, x, y) = ink > 0.02F ? 0.5F - ink : FAR_AWAY;
        }
    }
}

// One sweep of a chamfer transform: forwards with `way` 1, backwards with -1.
static void spread(const distance_field *field, int way) {
    static const struct {
        int dx, dy;
        float length;
    } steps[] = {{1, 0, 1},      {0, 1, 1},       {1, 1, 1.414F}, {-1, 1, 1.414F},
                 {2, 1, 2.236F}, {-2, 1, 2.236F}, {1, 2, 2.236F}, {-1, 2, 2.236F}};
    for (int y = way > 0 ? 0 : field->h - 1; y >= 0 && y < field->h; y += way) {
        for (int x = way > 0 ? 0 : field->w - 1; x >= 0 && x < field->w; x += way) {
            float *own = cell(field, x, y);
            for (size_t i = 0; i < SDL_arraysize(steps); i++) {
                float via =
                    distance_at(field, x - steps[i].dx * way, y - steps[i].dy * way) + steps[i].length;
                *own = SDL_min(*own, via);
            }
        }
    }
}

static void stamp(SDL_Surface *canvas, const distance_field *field, float font_size, ui_layer layer) {
    int drop = (int)ceilf(layer.drop * font_size);
    for (int y = 0; y < field->h; y++) {
        for (int x = 0; x < field->w; x++) {
            float distance = distance_at(field, x, y - drop) - layer.grow * font_size;
            float cover =
                layer.blur > 0 ? ui_smooth(1 - distance / (layer.blur * font_size)) : ui_coverage(distance);
            *ui_pixel(canvas, x, y) = ui_over(*ui_pixel(canvas, x, y), layer.color, cover);
        }
    }
}

static void fill_face(SDL_Surface *canvas, const distance_field *field, float font_size,
                      const ui_lettering *lettering) {
    for (int y = 0; y < field->h; y++) {
        for (int x = 0; x < field->w; x++) {
            float cover = ui_coverage(*cell(field, x, y));
            if (cover > 0) {
                float below =
                    (float)y - (float)field->h / 2 + lettering->tilt * ((float)x - (float)field->w / 2);
                ui_color color = ui_gradient_at(&lettering->face, 0.5F + below / font_size);
                *ui_pixel(canvas, x, y) = ui_over(*ui_pixel(canvas, x, y), color, cover);
            }
        }
    }
}

void ui_decorate(SDL_Surface *canvas, float font_size, const ui_lettering *lettering) {
    distance_field field = {canvas->w, canvas->h,
                            calloc((size_t)canvas->w * (size_t)canvas->h, sizeof(float))};
    if (!field.cells) {
        return;
    }
    trace(&field, canvas, lettering);
    spread(&field, 1);
    spread(&field, -1);
    SDL_FillRect(canvas, NULL, 0);
    for (int i = 0; i < lettering->layer_count; i++) {
        stamp(canvas, &field, font_size, lettering->layers[i]);
    }
    fill_face(canvas, &field, font_size, lettering);
    free(field.cells);
}
