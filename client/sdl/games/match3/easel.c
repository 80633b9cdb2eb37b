#include "client/sdl/games/match3/easel.h"

#include "client/sdl/ui/easing.h"

SDL_FPoint easel_pixel(const gem_easel *easel, float x, float y) {
    const gem_layout *layout = &easel->layout;
    return (SDL_FPoint){(float)(layout->left_px + layout->border_px) + (x + 0.5F) * (float)layout->cell_px,
                        (float)(layout->top_px + layout->border_px) + (y + 0.5F) * (float)layout->cell_px};
}

static float cell_points(const gem_easel *easel) {
    return (float)easel->layout.cell_px / ui_scale(easel->ui);
}

ui_rect easel_rect(const gem_easel *easel, easel_spot spot) {
    const SDL_FPoint corner = easel_pixel(easel, spot.x - spot.width / 2, spot.y - spot.height / 2);
    const float scale = ui_scale(easel->ui);
    const float cell = cell_points(easel);
    return (ui_rect){corner.x / scale, corner.y / scale, spot.width * cell, spot.height * cell};
}

static easel_spot spot_of(int cell, float side) {
    return (easel_spot){(float)gems_column(cell), (float)gems_row(cell), side, side, 0};
}

ui_rect easel_cell_rect(const gem_easel *easel, int cell) {
    return easel_rect(easel, spot_of(cell, 1));
}

static ui_rect square_rect(const gem_easel *easel, float borders) {
    const float size = (float)easel->layout.size;
    const float side = size + 2 * borders * (float)easel->layout.border_px / (float)easel->layout.cell_px;
    return easel_rect(easel, (easel_spot){(size - 1) / 2, (size - 1) / 2, side, side, 0});
}

ui_rect easel_cells_rect(const gem_easel *easel) {
    return square_rect(easel, 0);
}

ui_rect easel_frame_rect(const gem_easel *easel) {
    return square_rect(easel, 1);
}

ui_rect easel_well_rect(const gem_easel *easel) {
    return square_rect(easel, 1 - MATCH3_FRAME_WELL_INSET);
}

static void stamp_turned(const gem_easel *easel, SDL_Texture *texture, easel_spot spot, Uint8 alpha) {
    static const int CORNERS[] = {0, 1, 2, 2, 1, 3};
    const float cosine = cosf(spot.angle);
    const float sine = sinf(spot.angle);
    SDL_Vertex vertices[4];
    for (int i = 0; i < 4; i++) {
        const SDL_FPoint source = {(float)(i & 1), (float)(i >> 1)};
        const float x = (source.x - 0.5F) * spot.width;
        const float y = (source.y - 0.5F) * spot.height;
        const SDL_FPoint at =
            easel_pixel(easel, spot.x + x * cosine - y * sine, spot.y + x * sine + y * cosine);
        vertices[i] = (SDL_Vertex){at, {255, 255, 255, alpha}, source};
    }
    SDL_RenderGeometry(ui_renderer(easel->ui), texture, vertices, 4, CORNERS, 6);
}

static void stamp(const gem_easel *easel, SDL_Texture *texture, easel_spot spot, float opacity) {
    const Uint8 alpha = (Uint8)(255 * ease_clamp(opacity, 0, 1));
    const float cell_px = (float)easel->layout.cell_px;
    const SDL_FPoint corner = easel_pixel(easel, spot.x - spot.width / 2, spot.y - spot.height / 2);
    const SDL_FRect area = {corner.x, corner.y, spot.width * cell_px, spot.height * cell_px};
    if (!texture || alpha == 0 || area.w < 1 || area.h < 1) {
        return;
    }
    if (spot.angle != 0) {
        stamp_turned(easel, texture, spot, alpha);
        return;
    }
    SDL_SetTextureAlphaMod(texture, alpha);
    SDL_RenderCopyF(ui_renderer(easel->ui), texture, NULL, &area);
}

void easel_light(const gem_easel *easel, art_shape shape, int tint, easel_spot spot, float alpha) {
    stamp(easel, sprites_light(easel->ui, shape, tint), spot, alpha);
}

void easel_picture(const gem_easel *easel, const char *asset, easel_spot spot, float alpha) {
    stamp(easel, sprites_picture(easel->ui, asset, easel->layout.cell_px), spot, alpha);
}

// Only the rows with the rounded corners are blended; copying the rest is far cheaper without a GPU.
void easel_frame(const gem_easel *easel) {
    const gem_layout *layout = &easel->layout;
    SDL_Texture *texture = sprites_frame(easel->ui, layout);
    const int edges_px[] = {0, 2 * layout->border_px, layout->side_px - 2 * layout->border_px,
                            layout->side_px};
    for (int i = 0; texture && i < 3; i++) {
        const SDL_Rect source = {0, edges_px[i], layout->side_px, edges_px[i + 1] - edges_px[i]};
        const SDL_Rect area = {layout->left_px, layout->top_px + source.y, source.w, source.h};
        SDL_SetTextureBlendMode(texture, i == 1 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_RenderCopy(ui_renderer(easel->ui), texture, &source, &area);
    }
}

static void draw_mark(const gem_easel *easel, gem_mark mark) {
    const float cell = cell_points(easel);
    easel_light(easel, ART_GLOW, TINT_MARK, spot_of(mark.cell, MATCH3_MARK_GLOW_SIZE), 0.7F * mark.strength);
    ui_box(easel->ui, easel_rect(easel, spot_of(mark.cell, 0.98F)),
           (ui_box_style){.radius = 0.17F * cell,
                          .top = ui_fade(MATCH3_MARK_FILL, mark.strength),
                          .border = ui_fade(mark.edge, mark.strength),
                          .border_width = 0.04F * cell});
}

static void draw_piece(const gem_easel *easel, const gem_piece *piece, float swell) {
    const int cell_px = easel->layout.cell_px;
    const float scale = piece->scale + swell;
    const easel_spot spot = {piece->x, piece->y + piece->squash / 2, scale * (1 + piece->squash / 2),
                             scale * (1 - piece->squash), 0};
    // Gems that wait beyond the board would show in the gap between the cells and the frame.
    if (piece->y <= -1 || piece->y >= (float)easel->layout.size) {
        return;
    }
    if (piece->flash < 1) {
        stamp(easel, sprites_gem(easel->ui, piece->gem, false, cell_px), spot, piece->alpha);
    }
    if (piece->flash > 0) {
        stamp(easel, sprites_gem(easel->ui, piece->gem, true, cell_px), spot, piece->alpha * piece->flash);
    }
    if (piece->gem.frozen) {
        const float grown = ease_overshoot(piece->frost);
        easel_picture(easel, "gems/frost.svg",
                      (easel_spot){spot.x, spot.y, spot.width * grown, spot.height * grown, 0}, piece->alpha);
    }
}

void easel_gems(const gem_easel *easel, const gem_pose *pose, const gem_mark *marks, int mark_count) {
    for (int i = 0; i < mark_count; i++) {
        draw_mark(easel, marks[i]);
    }
    for (const gem_piece *piece = pose->pieces; piece < pose->pieces + pose->count; piece++) {
        float swell = 0;
        for (int i = 0; i < mark_count; i++) {
            const easel_spot marked = spot_of(marks[i].cell, 1);
            swell =
                marked.x == piece->x && marked.y == piece->y ? MATCH3_MARK_SWELL * marks[i].strength : swell;
        }
        draw_piece(easel, piece, swell);
    }
}

void easel_cursor(const gem_easel *easel, int cell, bool selected, bool frosty) {
    const ui_rect area = easel_cell_rect(easel, cell);
    const float radius = 0.18F * cell_points(easel);
    const ui_color plain = frosty ? UI_PINK : UI_WHITE;
    if (frosty) {
        ui_box(easel->ui, ui_inset(area, -2, -2),
               (ui_box_style){.radius = radius + 2, .border = UI_NIGHT, .border_width = 7});
    }
    ui_box(easel->ui, area,
           (ui_box_style){.radius = radius, .border = selected ? UI_GOLD : plain, .border_width = 3});
}

static void dim_around(const gem_easel *easel, ui_rect lit, ui_color shade) {
    ui_rect rest = easel_well_rect(easel);
    ui_fill(easel->ui, ui_cut_top(&rest, lit.y - rest.y), 0, shade);
    ui_fill(easel->ui, ui_cut_bottom(&rest, rest.h - lit.h), 0, shade);
    ui_fill(easel->ui, ui_cut_left(&rest, lit.x - rest.x), 0, shade);
    ui_fill(easel->ui, ui_cut_right(&rest, rest.w - lit.w), 0, shade);
}

static easel_spot spot_of_swap(gems_move move) {
    const easel_spot from = spot_of(move.from, 1);
    const easel_spot to = spot_of(move.to, 1);
    const float across = fabsf(to.x - from.x);
    return (easel_spot){(from.x + to.x) / 2, (from.y + to.y) / 2, 1 + across, 2 - across, 0};
}

void easel_dim_cell(const gem_easel *easel, int cell) {
    ui_fill(easel->ui, easel_cell_rect(easel, cell), 0, ui_fade(UI_NIGHT, 0.42F));
}

void easel_swap(const gem_easel *easel, gems_move move, bool is_better) {
    const easel_spot both = spot_of_swap(move);
    const float cell = cell_points(easel);
    const float width = fmaxf(2, cell * (is_better ? 0.08F : 0.055F));
    const ui_color color = is_better ? UI_GOOD : UI_DANGER;
    const ui_rect ring = easel_rect(easel, both);
    ui_box(easel->ui, ui_inset(ring, -1.5F, -1.5F),
           (ui_box_style){.radius = 0.2F * cell + 1.5F, .border = UI_NIGHT, .border_width = width + 3});
    ui_box(easel->ui, ring, (ui_box_style){.radius = 0.2F * cell, .border = color, .border_width = width});
    if (is_better) {
        easel_light(easel, both.width > both.height ? ART_ARROW : ART_ARROW_DOWN, TINT_GOLD,
                    (easel_spot){both.x, both.y, 0.8F, 0.8F, 0}, 1);
    } else {
        ui_circle(easel->ui, ui_center(ring), 0.22F * cell, color);
        ui_icon(easel->ui, "close", ui_centered(ring, 0.32F * cell, 0.32F * cell), UI_NIGHT);
    }
}

void easel_guide(const gem_easel *easel, gems_move move, float age_ms) {
    const easel_spot both = spot_of_swap(move);
    const float across = both.width - 1;
    const ui_rect lit = easel_rect(easel, both);
    const float shown = ease_progress(age_ms, 0, MATCH3_GUIDE_FADE_MS);
    const float rock = 0.1F * sinf(FULL_TURN * age_ms / MATCH3_GUIDE_ROCK_MS);
    const easel_spot arrow = {both.x + rock * across, both.y + rock * (1 - across), 0.72F, 0.72F, 0};
    dim_around(easel, lit, ui_fade(MATCH3_GUIDE_SHADE, shown));
    ui_box(easel->ui, lit,
           (ui_box_style){.radius = 0.18F * cell_points(easel),
                          .border = ui_fade(MATCH3_GUIDE_EDGE, shown),
                          .border_width = 3});
    easel_light(easel, across > 0 ? ART_ARROW : ART_ARROW_DOWN, TINT_GOLD, arrow, shown);
}

void easel_veil(const gem_easel *easel) {
    const ui_rect cells = easel_cells_rect(easel);
    ui_icon(easel->ui, "veil", ui_centered(cells, cells.w / 4, cells.h / 4), UI_SOFT);
}
