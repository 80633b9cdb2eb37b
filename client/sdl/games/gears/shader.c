#include "client/sdl/games/gears/shader.h"

// The toolkit knows a subject by its bytes, so this has no padding.
typedef struct shaded_subject {
    gears_shader shade;
    intptr_t variant;
} shaded_subject;

static SDL_Surface *paint(const void *bytes, int width_px, int height_px) {
    const shaded_subject *subject = bytes;
    SDL_Surface *canvas = ui_canvas(width_px, height_px);
    shader_point point = {.pixel = 1 / (float)SDL_max(1, height_px), .variant = (int)subject->variant};
    for (int y = 0; canvas && y < height_px; y++) {
        for (int x = 0; x < width_px; x++) {
            point.x = (float)(2 * x + 1 - width_px) * point.pixel / 2;
            point.y = (float)(2 * y + 1 - height_px) * point.pixel / 2;
            *ui_pixel(canvas, x, y) = subject->shade(point);
        }
    }
    return canvas;
}

void gears_draw_shaded(ui_context *ui, gears_shader shade, int variant, ui_rect area, ui_color tint,
                       float degrees) {
    shaded_subject subject = {shade, variant};
    ui_sprite_art art = {
        .name = __func__, .paint = paint, .subject = &subject, .subject_size = sizeof subject};
    ui_sprite(ui, &art, area, tint, degrees);
}
