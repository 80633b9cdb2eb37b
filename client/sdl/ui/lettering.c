// Outlines, shadows and gradients for text, all drawn from each pixel's distance to the letters.
#include <math.h>
#include <stdlib.h>

#include "client/sdl/ui/paint.h"
#include "common/base/system.h"

#define FAR_AWAY 1e6F

enum {
    RIM = 2 // Far-away cells round the field, which spare the sweeps any test of bounds.
};

typedef struct distance_field {
    int w, h;
    float *cells;
} distance_field;

static float *cell(const distance_field *field, int x, int y) {
    return &field->cells[(y + RIM) * (field->w + 2 * RIM) + x + RIM];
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
    const bool upright = lettering->slant == 0 && lettering->tilt == 0;
    for (int y = 0; y < field->h; y++) {
        for (int x = 0; x < field->w; x++) {
            float from_x = (float)x + lettering->slant * ((float)y - (float)field->h / 2);
            float from_y = (float)y + lettering->tilt * ((float)x - (float)field->w / 2);
            float ink = upright ? ink_at(canvas, x, y) : ink_between(canvas, from_x, from_y);
            *cell(field, x, y) = ink > 0.02F ? 0.5F - ink : FAR_AWAY;
        }
    }
}

static float least(float a, float b) {
    return a < b ? a : b;
}

// One sweep of a chamfer transform: forwards with `way` 1, backwards with -1.
static void spread(const distance_field *field, int way) {
    for (int y = way > 0 ? 0 : field->h - 1; y >= 0 && y < field->h; y += way) {
        float *own = cell(field, 0, y);
        const float *near = cell(field, 0, y - way);
        const float *far = cell(field, 0, y - 2 * way);
        float last = FAR_AWAY;
        for (int x = way > 0 ? 0 : field->w - 1; x >= 0 && x < field->w; x += way) {
            float diagonal = least(near[x - 1], near[x + 1]) + 1.414F;
            float knight = least(least(near[x - 2], near[x + 2]), least(far[x - 1], far[x + 1])) + 2.236F;
            last = least(least(least(own[x], near[x] + 1), least(diagonal, knight)), last + 1);
            own[x] = last;
        }
    }
}

static void stamp(SDL_Surface *canvas, const distance_field *field, float font_size, ui_layer layer) {
    int drop = (int)ceilf(layer.drop * font_size);
    float grow = layer.grow * font_size;
    float blur = layer.blur * font_size;
    float reach = grow + (blur > 0 ? blur : 0.5F);
    for (int y = SDL_max(0, drop); y < SDL_min(field->h, field->h + drop); y++) {
        const float *distances = cell(field, 0, y - drop);
        for (int x = 0; x < field->w; x++) {
            if (distances[x] < reach) {
                float distance = distances[x] - grow;
                float cover = blur > 0 ? ui_smooth(1 - distance / blur) : ui_coverage(distance);
                *ui_pixel(canvas, x, y) = ui_over(*ui_pixel(canvas, x, y), layer.color, cover);
            }
        }
    }
}

static void fill_face(SDL_Surface *canvas, const distance_field *field, float font_size,
                      const ui_lettering *lettering) {
    for (int y = 0; y < field->h; y++) {
        float height = 0.5F + ((float)y - (float)field->h / 2) / font_size;
        ui_color level = ui_gradient_at(&lettering->face, height);
        const float *distances = cell(field, 0, y);
        for (int x = 0; x < field->w; x++) {
            if (distances[x] < 0.5F) {
                float cover = ui_coverage(distances[x]);
                float shift = lettering->tilt * ((float)x - (float)field->w / 2) / font_size;
                ui_color color = shift == 0 ? level : ui_gradient_at(&lettering->face, height + shift);
                *ui_pixel(canvas, x, y) = ui_over(*ui_pixel(canvas, x, y), color, cover);
            }
        }
    }
}

void ui_decorate(SDL_Surface *canvas, float font_size, const ui_lettering *lettering) {
    const size_t count = (size_t)(canvas->w + 2 * RIM) * (size_t)(canvas->h + 2 * RIM);
    distance_field field = {canvas->w, canvas->h, system_allocate(count * sizeof(float))};
    for (size_t i = 0; i < count; i++) {
        field.cells[i] = FAR_AWAY;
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
