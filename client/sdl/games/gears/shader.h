// Pictures that are a function from a point to its colour.
#pragma once

#include "client/sdl/ui/paint.h"

// Transparent, and dark so that turning a picture leaves no pale fringe.
#define CLEAR_INK 0x2a150500U

typedef struct shader_point {
    float x, y;  // From the picture's middle, in units of its height.
    float pixel; // In those units.
    int variant;
} shader_point;

typedef ui_color (*gears_shader)(shader_point point);

void gears_draw_shaded(ui_context *ui, gears_shader shade, int variant, ui_rect area, ui_color tint,
                       float degrees);

// Lays `above` where `distance` from a shape's edge is negative.
static inline ui_color shader_lay(shader_point point, ui_color below, ui_color above, float distance) {
    return ui_over(below, above, ui_coverage(distance / point.pixel));
}
