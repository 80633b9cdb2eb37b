#include "client/sdl/games/blocks/effects.h"

#include <math.h>

#include "client/sdl/ui/easing.h"
#include "client/sdl/ui/paint.h"

enum {
    TRAIL_BANDS = 16,
};

// The share of a clearing for which the rows above wait.
#define HANG BLOCKS_HANG

// From 0 to 1, and always the same.
static float scatter(int index, uint32_t axis) {
    static const game_seed any = {{0}};
    return (float)(random_hash(&any, axis, (uint32_t)index) % 1000) / 1000;
}

float blocks_row_lift(int row, blocks_row_set cleared, float share) {
    int was = row;
    for (int gone = BLOCKS_HEIGHT_MAX - 1; gone >= 0; gone--) {
        was -= (cleared >> gone & 1) && gone >= was;
    }
    return (float)(row - was) * (1 - ease_in(ui_unit((share - HANG) / (1 - HANG))));
}

static bool is_topmost(const blocks_cells *cells, blocks_cell cell) {
    for (size_t i = 0; i < BLOCKS_PIECE_CELLS; i++) {
        if (cells->at[i].x == cell.x && cells->at[i].y < cell.y) {
            return false;
        }
    }
    return true;
}

static void draw_trail(blocks_grid grid, const blocks_lock *lock, float share) {
    blocks_cells cells = blocks_piece_cells(lock->piece);
    float height = (float)lock->dropped * (1 - share) / TRAIL_BANDS;
    for (size_t i = 0; i < BLOCKS_PIECE_CELLS; i++) {
        blocks_cell cell = cells.at[i];
        for (int band = 1; band < TRAIL_BANDS && is_topmost(&cells, cell); band++) {
            float opacity = 0.56F * (1 - share) * (1 - (float)band / TRAIL_BANDS);
            blocks_fill(grid,
                        (ui_rect){(float)cell.x + 0.06F, (float)cell.y - (float)band * height, 0.88F, height},
                        ui_fade(blocks_color(lock->piece.kind), opacity));
        }
    }
}

void blocks_draw_landing(blocks_grid grid, const blocks_lock *lock, int width, float share) {
    if (lock->dropped) {
        draw_trail(grid, lock, share);
    }
    if (!lock->cleared) {
        blocks_draw_piece(grid, BLOCKS_FLASH, lock->piece, 0, 0.8F * ease_in(1 - share));
    }
    float thick = 1 - ease_in(ui_unit((share - HANG / 2) / (1 - HANG)));
    for (blocks_row_set rest = lock->cleared; rest; rest &= rest - 1) {
        ui_point middle = {(float)width / 2, (float)__builtin_ctzll(rest) + 0.5F};
        blocks_fill(grid, ui_around(middle, (float)width, 1.5F * thick),
                    ui_fade(blocks_color(lock->piece.kind), 0.44F));
        blocks_fill(grid, ui_around(middle, (float)width, 0.9F * thick), UI_WHITE);
    }
}

static void draw_spark(blocks_grid grid, int index, ui_point at, float size) {
    blocks_fill(grid, ui_around(at, size, size), blocks_color((blocks_kind)(1 + index % BLOCKS_KINDS)));
}

void blocks_draw_sparks(blocks_grid grid, blocks_row_set cleared, int width, float share) {
    for (; cleared; cleared &= cleared - 1) {
        int row = __builtin_ctzll(cleared);
        for (int spark = 0; spark < BLOCKS_SPARKS_PER_CELL * width; spark++) {
            int index = row * 101 + spark;
            ui_point at = {((float)spark + 0.5F) / BLOCKS_SPARKS_PER_CELL +
                               (scatter(index, 0) - 0.5F) * BLOCKS_SPARKS_SPREAD * share,
                           (float)row + 0.5F - BLOCKS_SPARKS_RISE * scatter(index, 1) * share +
                               BLOCKS_SPARKS_FALL * ease_in(share)};
            draw_spark(grid, index, at, BLOCKS_SPARKS_SIZE * (1 - share));
        }
    }
}

void blocks_draw_fireworks(blocks_grid grid, const blocks_well *well, float share) {
    for (int rocket = 0; rocket < BLOCKS_ROCKETS_COUNT; rocket++) {
        float age = ui_unit(2 * share - (float)rocket / BLOCKS_ROCKETS_COUNT);
        ui_point middle = {(float)well->width * (0.2F + 0.6F * fmodf((float)rocket * 0.618F, 1)),
                           (float)well->height * (0.15F + 0.4F * scatter(rocket, 0)) + ease_in(age)};
        for (int spark = 0; age > 0 && age < 1 && spark < BLOCKS_ROCKETS_SPARKS; spark++) {
            float angle = FULL_TURN * (float)spark / BLOCKS_ROCKETS_SPARKS;
            float reach =
                (float)well->width * (spark % 2 ? BLOCKS_ROCKETS_FAR : BLOCKS_ROCKETS_NEAR) * ease_out(age);
            draw_spark(grid, rocket,
                       (ui_point){middle.x + reach * cosf(angle), middle.y + reach * sinf(angle)},
                       BLOCKS_ROCKETS_SIZE * (1 - age));
        }
    }
}
