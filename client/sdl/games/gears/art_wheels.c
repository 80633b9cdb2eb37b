// Wheels, tooth by tooth. Lengths are in cells, so neighbours' teeth overlap around 0.5.
#include "client/sdl/games/gears/art.h"

#include <math.h>

#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/games/gears/shader.h"

enum {
    METAL_STEEL = PIECE_BELT + 1, // The others go by piece_kind.
    METAL_COUNT
};

static const struct {
    ui_color light, body, shade;
} metals[METAL_COUNT] = {
    [PIECE_GEAR] = GEARS_METALS_GEAR,        [PIECE_DRIVE] = GEARS_METALS_DRIVE,
    [PIECE_TARGET] = GEARS_METALS_TARGET,    [PIECE_BELT] = GEARS_METALS_BELT,
    [PIECE_COMPOUND] = GEARS_METALS_DRIVING, [METAL_STEEL] = GEARS_METALS_DRIVEN,
};

static float wheel_distance(float x, float y, float teeth) {
    float radius = hypotf(x, y);
    float aside = radius * fabsf(remainderf(atan2f(y, x), FULL_TURN / teeth));
    float half_width = (0.017F + 0.3F / teeth) * (1 - (radius - 0.5F) * (radius > 0.5F ? 9.0F : 5.0F));
    float tooth = fmaxf(0.9F * (aside - half_width), radius - GEARS_WHEEL_TIP);
    float opening = fminf(fminf(GEARS_WHEEL_RIM - radius, radius - GEARS_WHEEL_HUB),
                          fminf(fabsf(x), fabsf(y)) - GEARS_WHEEL_SPOKE);
    return fmaxf(fminf(radius - GEARS_WHEEL_ROOT, tooth), opening);
}

// The variant is teeth * METAL_COUNT + metal.
static ui_color shade_wheel(shader_point point) {
    int teeth = point.variant / METAL_COUNT;
    float distance = wheel_distance(GEARS_WHEEL_SPAN * point.x, GEARS_WHEEL_SPAN * point.y, (float)teeth) /
                     GEARS_WHEEL_SPAN;
    ui_color light = metals[point.variant % METAL_COUNT].light;
    ui_color body = metals[point.variant % METAL_COUNT].body;
    ui_color shade = metals[point.variant % METAL_COUNT].shade;
    float radius = GEARS_WHEEL_SPAN * hypotf(point.x, point.y);
    ui_gradient inner = {
        {{0.1F, shade}, {0.27F, body}, {0.36F, body}, {0.385F, light}, {0.4F, shade}, {0.415F, body}}};
    ui_color face = radius < 0.415F ? ui_gradient_at(&inner, radius)
                                    : ui_mix(body, light, ui_unit(5 * (radius - 0.415F)));
    ui_color color = shader_lay(point, CLEAR_INK, shade, distance);
    color = shader_lay(point, color, ui_mix(face, light, 0.7F), distance + 0.0075F);
    return shader_lay(point, color, face, distance + 0.015F);
}

// The light stays where it is while the rim turns under it.
static ui_color shade_gleam(shader_point point) {
    float gleam = sinf(2 * atan2f(point.y, point.x));
    ui_color color =
        gleam > 0 ? ui_fade(UI_WHITE, 0.45F * gleam * gleam * gleam) : ui_fade(GEARS_INK, -0.35F * gleam);
    float distance =
        fabsf(GEARS_WHEEL_SPAN * hypotf(point.x, point.y) - (GEARS_WHEEL_ROOT + GEARS_WHEEL_RIM) / 2) -
        (GEARS_WHEEL_ROOT - GEARS_WHEEL_RIM) / 2;
    return shader_lay(point, CLEAR_INK, color, distance / GEARS_WHEEL_SPAN);
}

static void draw_wheel(ui_context *ui, int teeth, int metal, gear_pose pose, float scale) {
    float size = GEARS_WHEEL_SPAN * pose.cell * scale;
    ui_rect area = ui_around(pose.at, size, size);
    int variant = teeth * METAL_COUNT + metal;
    float degrees = pose.degrees + (pose.odd ? 180 / (float)teeth : 0);
    gears_draw_shaded(ui, shade_wheel, variant, ui_offset(area, 0.015F * size, 0.035F * size),
                      (pose.tint & 0xffU) / 2, degrees);
    gears_draw_shaded(ui, shade_wheel, variant, area, pose.tint, degrees);
    gears_draw_shaded(ui, shade_gleam, 0, area, pose.tint, 0);
}

static void draw_count(ui_context *ui, ui_rect area, int teeth, float size, float opacity) {
    ui_text_style style = {
        .size = size, .bold = true, .color = ui_fade(GEARS_INK, opacity), .align = UI_CENTER};
    ui_text(ui, ui_inset(area, -size, 0), teeth ? format_number(teeth).text : tr("gears:part.belt"), style);
}

static void draw_hub(ui_context *ui, gear_piece piece, gear_pose pose) {
    float opacity = (float)(pose.tint & 0xffU) / 255;
    float size = fmaxf(9, 0.2F * pose.cell);
    if (piece.kind != PIECE_COMPOUND) {
        bool is_belt = piece.kind == PIECE_BELT;
        ui_circle(ui, pose.at, (is_belt ? 1.12F : 0.97F) * size, ui_fade(GEARS_INK, opacity));
        ui_circle(ui, pose.at, 0.88F * size, ui_fade(0xf8e6bcffU, opacity));
        draw_count(ui, ui_around(pose.at, size, 2 * size), is_belt ? 0 : piece.driven,
                   is_belt ? 0.68F * size : size, opacity);
        return;
    }
    ui_rect plate = ui_around(pose.at, 3.4F * size, 1.45F * size);
    ui_fill(ui, ui_inset(plate, -0.1F * size, -0.1F * size), 0.5F * size, ui_fade(GEARS_INK, opacity));
    for (int half = 0; half < 2; half++) {
        ui_rect area = ui_column(plate, half, 2, 1);
        ui_fill(ui, area, 0.4F * size, ui_fade(half ? 0xf8b683ffU : 0xd3dde7ffU, opacity));
        draw_count(ui, area, half ? piece.driving : piece.driven, size, opacity);
    }
}

static gear_pose raised(gear_pose pose, float cells) {
    pose.at = (ui_point){pose.at.x - 0.3F * cells * pose.cell, pose.at.y - cells * pose.cell};
    return pose;
}

void gears_draw_piece(ui_context *ui, gear_piece piece, gear_pose pose) {
    if (piece.kind == PIECE_COMPOUND) {
        draw_wheel(ui, piece.driven, METAL_STEEL, raised(pose, -0.04F), 1);
        draw_wheel(ui, piece.driving, PIECE_COMPOUND, raised(pose, 0.04F), 0.95F);
    } else {
        draw_wheel(ui, piece.driven, piece.kind, pose, piece.kind == PIECE_BELT ? 0.69F : 1);
    }
    if (!pose.unlabelled) {
        draw_hub(ui, piece, pose);
    }
}
