#include "client/sdl/games/blocks/picture.h"

#include <math.h>

#include "client/sdl/core/text.h"
#include "client/sdl/games/blocks/effects.h"
#include "client/sdl/ui/paint.h"

#define DARK 0x04071aecU

// Of an animation that ends then.
static float share_of(const blocks_picture *picture, int64_t end_ms, int length_ms) {
    float share = ui_unit(1 - (float)(end_ms - ui_now_ms(picture->ui)) / (float)length_ms);
    return ui_motion_share(picture->ui, share);
}

static void draw_well(const blocks_picture *picture, blocks_grid grid, ui_rect area) {
    const blocks_well *well = &picture->scene->game.well;
    float unit = picture->layout->unit;
    bool high = false;
    for (int y = 0; 4 * y < well->height; y++) {
        high = high || well->rows[y];
    }
    ui_color rim = high ? BLOCKS_ALARM : BLOCKS_RIM;
    ui_box(picture->ui, ui_inset(area, -0.18F * unit, -0.18F * unit),
           (ui_box_style){0.34F * unit, 0x04071affU, 0x1a0e40ffU, rim, fmaxf(1, 0.07F * unit),
                          ui_fade(rim, 0.45F), 0.5F * unit});
    float hair = 1 / (ui_scale(picture->ui) * fmaxf(grid.cell, 1));
    for (int x = 1; x < well->width; x++) {
        blocks_fill(grid, (ui_rect){(float)x, 0, hair, (float)well->height}, BLOCKS_GRID_LINE);
    }
    for (int y = 1; y < well->height; y++) {
        blocks_fill(grid, (ui_rect){0, (float)y, (float)well->width, hair}, BLOCKS_GRID_LINE);
    }
}

static void draw_stack(const blocks_picture *picture, blocks_grid grid, blocks_look look, float opacity) {
    const blocks_scene *scene = picture->scene;
    const blocks_well *well = &scene->game.well;
    float landed = share_of(picture, scene->landing_ms, BLOCKS_LANDING_MS);
    float dark = scene->game.over == END_LOST ? share_of(picture, scene->ending_ms, BLOCKS_ENDING_MS) : 0;
    for (int y = 0; y < well->height; y++) {
        float top = (float)y - blocks_row_lift(y, scene->game.lock.cleared, landed);
        bool lit = (float)y >= dark * (float)well->height;
        for (int x = 0; x < well->width; x++) {
            blocks_kind kind = blocks_well_at(well, x, y);
            if (kind) {
                blocks_draw_tile(grid, look, lit ? kind : BLOCKS_NONE, (ui_point){(float)x, top}, opacity);
            }
        }
    }
}

// A resting piece brightens as its lock comes near.
static void draw_falling(const blocks_picture *picture, blocks_grid grid) {
    const blocks_scene *scene = picture->scene;
    const blocks_state *game = &scene->game;
    int depth = blocks_well_depth(&game->well, game->piece);
    float lift = BLOCKS_GLIDE_ROWS * powf(1 - share_of(picture, scene->glide_ms, BLOCKS_GLIDE_MS), 2);
    float opacity = share_of(picture, scene->entrance_ms, BLOCKS_ENTRANCE_MS);
    blocks_draw_piece(grid, BLOCKS_SHADOW, game->piece, (float)-depth, opacity);
    blocks_draw_piece(grid, BLOCKS_GLOW, game->piece, lift, opacity);
    blocks_draw_piece(grid, BLOCKS_SOLID, game->piece, lift, opacity);
    if (!depth && game->lock_ms && !game->over) {
        float waiting = (float)(game->lock_ms - picture->clock_ms) / BLOCKS_LOCK_DELAY_MS;
        blocks_draw_piece(grid, BLOCKS_FLASH, game->piece, lift, 0.5F * ui_unit(1 - waiting));
    }
}

static void draw_celebration(const blocks_picture *picture, blocks_grid grid) {
    static const char *const captions[] = {"games:gain", "blocks:double", "blocks:triple",
                                           "blocks:quadruple"};
    const blocks_scene *scene = picture->scene;
    if (scene->game.over == END_WON) {
        blocks_draw_fireworks(grid, &scene->game.well, share_of(picture, scene->ending_ms, BLOCKS_ENDING_MS));
    }
    float share = share_of(picture, scene->caption_ms, BLOCKS_CAPTION_MS);
    if (share == 1) {
        return;
    }
    blocks_row_set cleared = scene->clearing.cleared;
    blocks_draw_sparks(grid, cleared, scene->game.well.width, share);
    float unit = picture->layout->unit;
    ui_rect line = picture->layout->well;
    line.y += fmaxf(0, (float)__builtin_ctzll(cleared) * grid.cell - (2 + 1.5F * share) * unit);
    line.h = 2 * unit;
    const char *caption = captions[SDL_clamp(__builtin_popcountll(cleared), 1, BLOCKS_PIECE_CELLS) - 1];
    ui_text(picture->ui, line, TR(caption, WITH(points, scene->clearing.points)).text,
            UI_STYLE(.size = 1.1F * unit, .color = ui_fade(UI_WHITE, ui_unit(3 * (1 - share))),
                     .align = UI_CENTER, .bold = true, .shrink = true, .outline = BLOCKS_CAPTION_OUTLINE));
}

static void draw_sample(ui_context *ui, ui_point middle, float cell, blocks_kind kind, bool lit) {
    blocks_cells cells = blocks_piece_cells(blocks_piece_entering(kind, BLOCKS_BOX_MAX));
    ui_point half = {kind == BLOCKS_I || kind == BLOCKS_O ? 2 : 1.5F, kind == BLOCKS_I ? 0.5F : 1};
    cell = floorf(cell * ui_scale(ui)) / ui_scale(ui);
    blocks_grid grid = {ui, {middle.x - half.x * cell, middle.y - half.y * cell}, cell};
    for (size_t i = 0; i < BLOCKS_PIECE_CELLS; i++) {
        blocks_draw_tile(grid, BLOCKS_SOLID, lit ? kind : BLOCKS_NONE,
                         (ui_point){cells.at[i].x, cells.at[i].y}, 1);
    }
}

static void draw_box(const blocks_picture *picture, ui_rect area, const char *title, const uint8_t *kinds,
                     int count, bool lit) {
    float unit = picture->layout->unit;
    ui_color pink = blocks_color(BLOCKS_I);
    ui_box(picture->ui, area,
           (ui_box_style){0.3F * unit, DARK, 0, ui_fade(pink, 0.65F), fmaxf(1, 0.07F * unit),
                          ui_fade(pink, 0.25F), 0.35F * unit});
    if (!picture->compact) {
        ui_text(picture->ui, (ui_rect){area.x, area.y, area.w, 1.6F * unit}, title,
                UI_STYLE(.size = fmaxf(9, 0.52F * unit), .color = BLOCKS_BOX_TITLE, .align = UI_CENTER,
                         .bold = true, .caps = true, .shrink = true));
    }
    for (int i = 0; i < count && kinds[i]; i++) {
        ui_point middle = {area.x + area.w / 2, area.y + (i ? 2.75F + 2.3F * (float)i : 2.6F) * unit};
        draw_sample(picture->ui, middle, fminf(area.w / 4.8F, 0.9F * unit) * (i ? 0.8F : 1), kinds[i], lit);
    }
}

void blocks_draw(const blocks_picture *picture) {
    const blocks_layout *layout = picture->layout;
    const blocks_state *game = &picture->scene->game;
    float landed = share_of(picture, picture->scene->landing_ms, BLOCKS_LANDING_MS);
    float bounce = game->lock.dropped ? ui_unit(2 * landed) : 1;
    ui_rect well = ui_offset(layout->well, 0, 0.48F * layout->unit * bounce * (1 - bounce));
    blocks_grid grid = {picture->ui, {well.x, well.y}, layout->cell};
    draw_box(picture, layout->hold, tr("blocks:hold"), &game->hold, 1, game->can_hold);
    draw_box(picture, layout->next, tr("blocks:next"), game->next, BLOCKS_NEXT_COUNT, true);
    draw_well(picture, grid, well);
    ui_push_clip(picture->ui, well);
    draw_stack(picture, grid, BLOCKS_GLOW, picture->compact ? 0 : 0.3F);
    draw_stack(picture, grid, BLOCKS_SOLID, 1);
    if (landed < 1) {
        blocks_draw_landing(grid, &game->lock, game->well.width, landed);
    }
    if (game->piece.kind) {
        draw_falling(picture, grid);
    }
    ui_pop_clip(picture->ui);
    if (!picture->compact) {
        draw_celebration(picture, grid);
    }
}
