#include "client/sdl/games/blocks/tiles.h"

#include <math.h>

#include "client/sdl/ui/pigment.h"

#define RIM_WIDTH 0.065F

typedef struct tile_subject {
    uint32_t look;
    uint32_t kind;
    float cell_px;
} tile_subject;

ui_color blocks_color(blocks_kind kind) {
    static const ui_color colors[BLOCKS_KINDS + 1] = BLOCKS_TINTS;
    return colors[kind];
}

// How much of a pixel is inside the square that is inset so far. Lengths are cells.
static float inside(const tile_subject *tile, ui_point at, float inset, float radius) {
    float half = 0.5F - inset;
    return ui_coverage(pigment_box_distance(at.x, at.y, half, half, radius) * tile->cell_px);
}

static pigment shade_solid(const tile_subject *tile, ui_point at, pigment color) {
    float depth = ui_unit((at.y + 0.4F) / 0.8F);
    pigment body = pigment_over(pigment_fade(color, 0.69F - 0.31F * depth), pigment_of(0x0a0d2aff));
    pigment gloss = pigment_fade(pigment_of(UI_WHITE), (tile->kind ? 0.69F : 0.06F) * (1 - depth));
    pigment face = pigment_over(pigment_fade(body, inside(tile, at, 0.04F + RIM_WIDTH, 0.12F)), color);
    face = pigment_over(pigment_fade(pigment_over(gloss, color), inside(tile, at, 0.27F, 0.08F)), face);
    return pigment_fade(face, inside(tile, at, 0.04F, 0.18F));
}

static pigment shade(const void *subject, float x, float y) {
    const tile_subject *tile = subject;
    ui_point at = {x / tile->cell_px, y / tile->cell_px};
    pigment color = pigment_of(blocks_color((blocks_kind)tile->kind));
    switch ((blocks_look)tile->look) {
    case BLOCKS_SOLID:
        return shade_solid(tile, at, color);
    case BLOCKS_SHADOW:
        return pigment_fade(color, 0.62F * inside(tile, at, 0.06F, 0.18F) -
                                       0.48F * inside(tile, at, 0.06F + RIM_WIDTH, 0.12F));
    case BLOCKS_GLOW:
        return pigment_fade(color, 0.63F * ui_smooth((1 - hypotf(at.x, at.y)) / 0.9F));
    default:
        return pigment_fade(pigment_of(UI_WHITE), inside(tile, at, 0.04F, 0.18F));
    }
}

static SDL_Surface *paint(const void *subject, int width_px, int height_px) {
    return pigment_paint(width_px, height_px, 1, shade, subject);
}

static ui_rect on_screen(blocks_grid grid, ui_rect area) {
    return (ui_rect){grid.corner.x + area.x * grid.cell, grid.corner.y + area.y * grid.cell,
                     area.w * grid.cell, area.h * grid.cell};
}

void blocks_draw_tile(blocks_grid grid, blocks_look look, blocks_kind kind, ui_point at, float opacity) {
    tile_subject tile = {look, kind, grid.cell * ui_scale(grid.ui)};
    ui_sprite_art art = {.name = __func__, .paint = paint, .subject = &tile, .subject_size = sizeof tile};
    float spread = look == BLOCKS_GLOW ? -0.5F : 0;
    if (tile.cell_px >= 1) {
        ui_sprite(grid.ui, &art, on_screen(grid, ui_inset((ui_rect){at.x, at.y, 1, 1}, spread, spread)),
                  ui_fade(UI_WHITE, opacity), 0);
    }
}

void blocks_draw_piece(blocks_grid grid, blocks_look look, blocks_piece piece, float lift, float opacity) {
    blocks_cells cells = blocks_piece_cells(piece);
    for (size_t i = 0; piece.kind && i < BLOCKS_PIECE_CELLS; i++) {
        blocks_draw_tile(grid, look, piece.kind, (ui_point){cells.at[i].x, (float)cells.at[i].y - lift},
                         opacity);
    }
}

void blocks_fill(blocks_grid grid, ui_rect area, ui_color color) {
    ui_rect to = on_screen(grid, area);
    const ui_point corners[] = {
        {to.x, to.y}, {to.x + to.w, to.y}, {to.x + to.w, to.y + to.h}, {to.x, to.y + to.h}};
    ui_polygon(grid.ui, corners, COUNT_OF(corners), color);
}
