// The wood, and all on it that is not a wheel.
#include "client/sdl/games/gears/art.h"

#include <math.h>

#include "client/sdl/games/gears/shader.h"
#include "client/sdl/ui/pigment.h"

#define STRAP_WIDTH 0.62F // In cells.

static float square_distance(shader_point point, float half, float radius) {
    return pigment_box_distance(point.x, point.y, half, half, radius);
}

// A dome lit from the top left, at (x, y) from its middle.
static ui_color lay_stud(shader_point point, ui_color below, float x, float y, float radius, ui_color metal) {
    if (fabsf(x) > 2 * radius || fabsf(y) > 2 * radius) {
        return below;
    }
    float shadow = 0.7F * ui_smooth(1.6F - hypotf(x - 0.2F * radius, y - 0.35F * radius) / radius);
    float shade = hypotf(x + 0.3F * radius, y + 0.35F * radius) / (1.4F * radius);
    ui_gradient dome = {{{0, GEARS_CREAM}, {0.45F, metal}, {1, GEARS_INK}}};
    return shader_lay(point, ui_over(below, 0x000000ffU, shadow), ui_gradient_at(&dome, shade),
                      hypotf(x, y) - radius);
}

// The variant is the number of pegs a side.
static ui_color shade_wood(shader_point point) {
    float cell = 1 / ((float)point.variant + 2 * GEARS_FRAME);
    float edge = square_distance(point, 0.5F, 0.2F * cell);
    float along =
        point.y + 0.012F * sinf(5 * point.x + 9 * point.y) + 0.004F * sinf(13 * point.x - 31 * point.y);
    float grain = 0.07F * sinf(610 * along) + 0.06F * sinf(233 * along) + 0.07F * sinf(71 * along);
    ui_color wood = ui_mix(0x74471fffU, 0x2c1609ffU,
                           ui_unit(0.12F + grain + 0.7F * hypotf(point.x + 0.15F, point.y + 0.25F)));
    wood = ui_mix(wood, 0x120802ffU, 0.6F * ui_smooth(1 + edge / (0.4F * cell)));
    ui_color color = shader_lay(point, CLEAR_INK, GEARS_GILT, edge);
    color = shader_lay(point, color, 0xb9852fffU, edge + 0.015F * cell);
    color = shader_lay(point, color, wood, edge + 0.07F * cell);
    float screw = 0.5F - 0.23F * cell;
    return lay_stud(point, color, point.x - copysignf(screw, point.x), point.y - copysignf(screw, point.y),
                    0.06F * cell, GEARS_BRASS);
}

static ui_color shade_peg(shader_point point) {
    return lay_stud(point, CLEAR_INK, point.x, point.y, 0.25F, GEARS_BRASS);
}

static ui_color shade_block(shader_point point) {
    shader_point below = {.x = point.x, .y = point.y - 0.04F};
    float edge = square_distance(point, 0.38F, 0.09F);
    float slope = ui_unit(0.5F + 0.7F * (point.x + point.y));
    ui_color color =
        ui_fade(0x000000ffU, 0.6F * ui_smooth(0.5F - square_distance(below, 0.38F, 0.09F) / 0.1F));
    color = shader_lay(point, color, ui_mix(0x9a9188ffU, 0x0c0a09ffU, slope), edge);
    color = shader_lay(point, color, ui_mix(0x5a534dffU, 0x262120ffU, slope), edge + 0.015F);
    float cross = fmaxf(fabsf(fabsf(point.x) - fabsf(point.y)) - 0.018F, hypotf(point.x, point.y) - 0.19F);
    color = shader_lay(point, color, 0x00000077U, cross);
    return lay_stud(point, color, point.x - copysignf(0.25F, point.x), point.y - copysignf(0.25F, point.y),
                    0.045F, 0x77706affU);
}

// The variant is the distance between its pulleys, in hundredths of its width.
static ui_color shade_strap(shader_point point) {
    float beyond = fmaxf(0, fabsf(point.x) - (float)point.variant / 200);
    float across = fabsf(hypotf(beyond, point.y) - 0.39F);
    float along = beyond > 0 ? 0.39F * atan2f(point.y, beyond) : point.x;
    ui_color color = shader_lay(point, CLEAR_INK, GEARS_INK, across - 0.1F);
    color = shader_lay(point, color, 0xb4562affU, across - 0.075F);
    return shader_lay(point, color, 0xf0c890ffU,
                      fmaxf(across - 0.012F, fabsf(remainderf(along, 0.14F)) - 0.04F));
}

static ui_color shade_dart(shader_point point) {
    float slant = fabsf(point.y);
    float distance =
        fmaxf(0.85F * (slant + 0.63F * (point.x - 0.28F)), -0.92F * (point.x + 0.1F + 0.4F * slant));
    ui_color color = shader_lay(point, CLEAR_INK, GEARS_INK, distance - 0.05F);
    return shader_lay(point, color, 0xfffbe8ffU, distance);
}

// Three quarters of a ring, with its head at the top. The variant is 1 for clockwise, else -1.
static ui_color shade_way(shader_point point) {
    float x = point.x * (float)point.variant;
    float ring = fmaxf(fabsf(hypotf(x, point.y) - 0.29F) - 0.06F, fminf(x, -point.y));
    float head = fmaxf(-x - 0.03F, 0.8F * (fabsf(point.y + 0.29F) + 0.75F * (x - 0.24F)));
    return shader_lay(point, UI_CLEAR, UI_WHITE, fminf(ring, head));
}

void gears_draw_wood(ui_context *ui, ui_rect area, int side) {
    gears_draw_shaded(ui, shade_wood, side, area, UI_WHITE, 0);
}

void gears_draw_peg(ui_context *ui, ui_point at, float cell) {
    gears_draw_shaded(ui, shade_peg, 0, ui_around(at, 0.32F * cell, 0.32F * cell), UI_WHITE, 0);
}

void gears_draw_block(ui_context *ui, ui_point at, float cell) {
    gears_draw_shaded(ui, shade_block, 0, ui_around(at, cell, cell), UI_WHITE, 0);
}

void gears_draw_strap(ui_context *ui, ui_point from, ui_point to, float cell) {
    float length = hypotf(to.x - from.x, to.y - from.y);
    float width = STRAP_WIDTH * cell;
    ui_rect area = ui_around((ui_point){(from.x + to.x) / 2, (from.y + to.y) / 2}, length + width, width);
    float degrees = 360 * atan2f(to.y - from.y, to.x - from.x) / FULL_TURN;
    gears_draw_shaded(ui, shade_strap, (int)(100 * length / width), area, UI_WHITE, degrees);
}

void gears_draw_dart(ui_context *ui, ui_point at, float size, float degrees) {
    gears_draw_shaded(ui, shade_dart, 0, ui_around(at, size, size), UI_WHITE, degrees);
}

void gears_draw_way(ui_context *ui, ui_point at, float size, bool clockwise, ui_color color) {
    gears_draw_shaded(ui, shade_way, clockwise ? 1 : -1, ui_around(at, size, size), color, 0);
}
