#include "client/sdl/games/match3/art.h"

#include "client/sdl/ui/easing.h"
#include "client/sdl/ui/pigment.h"
#include "generated/match3_effects.h"

enum {
    BAND_COLORS_MAX = 7,
};

// From the outside in: each band's inset, as a share of the border, and its colours from top to bottom.
static const struct {
    float inset;
    uint32_t colors[BAND_COLORS_MAX];
} BANDS[] = MATCH3_FRAME_BANDS;

typedef struct frame_measures {
    float half_px, border_px, cell_px;
} frame_measures;

// How far inside the frame's outer edge a point lies.
static float depth_at(const frame_measures *frame, float x, float y) {
    return -pigment_box_distance(x, y, frame->half_px, frame->half_px,
                                 MATCH3_FRAME_CORNER * frame->border_px);
}

static pigment shade_bands(const frame_measures *frame, float x, float y, float depth_px) {
    const float slant = (0.45F * (x + frame->half_px) + y + frame->half_px) / (2.405F * frame->half_px);
    pigment color = {0};
    for (int i = (int)(sizeof BANDS / sizeof *BANDS) - 1; i >= 0 && color.a < 0.999F; i--) {
        const float coverage = ui_coverage(BANDS[i].inset * frame->border_px - depth_px);
        if (coverage > 0) {
            size_t count = BAND_COLORS_MAX;
            while (!BANDS[i].colors[count - 1]) {
                count--;
            }
            const pigment band = pigment_ramp(slant, BANDS[i].colors, count);
            color = pigment_over(color, pigment_fade(band, coverage));
        }
    }
    return color;
}

// A glow in the middle of the well, and the frame's shadow round its edge.
static pigment shade_depth(const frame_measures *frame, float x, float y) {
    const float glow = 0.2F * (1 - ease_progress(sqrtf(x * x + y * y), 0, frame->half_px * 1.3F));
    const float lit = ease_progress(depth_at(frame, x, y - 0.2F * frame->border_px), -0.8F * frame->border_px,
                                    2 * frame->border_px);
    return pigment_over((pigment){.a = 0.9F * (1 - ease_in_out(lit))},
                        (pigment){0.357F * glow, 0.212F * glow, 0.839F * glow, glow});
}

static pigment shade_tile(const frame_measures *frame, float x, float y) {
    const float cell = frame->cell_px;
    const float across = (x + frame->half_px - frame->border_px) / cell;
    const float down = (y + frame->half_px - frame->border_px) / cell;
    const int column = (int)across;
    const int row = (int)down;
    const float fall = down - (float)row;
    const float half = cell / 2 - ease_clamp(cell * 0.022F, 0.5F, cell);
    const float distance = pigment_box_distance((across - (float)column - 0.5F) * cell, (fall - 0.5F) * cell,
                                                half, half, cell * 0.14F);
    const pigment fill = (row + column) % 2 ? PIGMENT_RAMP(fall, 0x9a86ff16, 0x7a62f00a)
                                            : PIGMENT_RAMP(fall, 0x9a86ff30, 0x7a62f01c);
    const float on_edge = ui_coverage(fabsf(distance) - ease_clamp(cell * 0.006F, 0.5F, cell));
    const pigment edge = on_edge > 0 ? PIGMENT_RAMP(fall, 0xcfc4ff26, 0xcfc4ff08, 0x00000030) : (pigment){0};
    return pigment_over(pigment_fade(edge, on_edge), pigment_fade(fill, ui_coverage(distance)));
}

// A small sapphire set in the middle of each side.
static pigment shade_stud(const frame_measures *frame, float x, float y) {
    const float height = 0.42F * frame->border_px;
    const float along = fminf(fabsf(x), fabsf(y)) / (1.15F * frame->border_px);
    const float inward = (frame->half_px - fmaxf(fabsf(x), fabsf(y))) / height - 1;
    const float reach = along + fabsf(inward);
    const pigment stone = PIGMENT_RAMP(0.5F + inward / 1.2F, 0xd9f6ffff, 0x3f8dffff, 0x2a18a8ff);
    const pigment gold = PIGMENT_RAMP(0.5F + inward / 1.8F, 0xfff8d8ff, 0xe9b23fff, 0x9a5a10ff);
    const pigment rim = pigment_fade(pigment_of(0x3a1d02ff), ui_coverage((reach - 1) * height));
    return pigment_over(pigment_fade(stone, ui_coverage((reach - 0.6F) * height)),
                        pigment_over(pigment_fade(gold, ui_coverage((reach - 0.9F) * height)), rim));
}

static pigment shade_frame(const void *subject, float x, float y) {
    const frame_measures *frame = subject;
    const float depth_px = depth_at(frame, x, y);
    const float cells_px = frame->half_px - frame->border_px;
    const float in_well = ui_coverage(MATCH3_FRAME_WELL_INSET * frame->border_px - depth_px);
    const pigment ground =
        pigment_over(pigment_fade(shade_depth(frame, x, y), in_well), shade_bands(frame, x, y, depth_px));
    const bool on_cells = fabsf(x) < cells_px && fabsf(y) < cells_px;
    return pigment_over(on_cells ? shade_tile(frame, x, y) : shade_stud(frame, x, y), ground);
}

SDL_Surface *art_frame(const gem_layout *layout) {
    const frame_measures frame = {(float)layout->side_px / 2, fmaxf(0.5F, (float)layout->border_px),
                                  (float)layout->cell_px};
    return pigment_paint(layout->side_px, layout->side_px, 1, shade_frame, &frame);
}
