#include "common/games/blocks/well.h"

// Where a piece that cannot turn in place is tried, in order, for a clockwise turn; the other way mirrors it.
// Only the I is long enough to need the last three.
static const blocks_cell kicks[] = {{0, 0},  {1, 0},  {-1, 0},  {0, 1}, {1, 1},  {-1, 1},
                                    {0, -1}, {1, -1}, {-1, -1}, {2, 0}, {-2, 0}, {0, -2}};
enum {
    LONG_KICKS = 3
};

bool blocks_well_is_solid(const blocks_well *well, int x, int y) {
    return x < 0 || x >= well->width || y < -BLOCKS_HEADROOM || y >= well->height ||
           (y >= 0 && blocks_well_at(well, x, y));
}

int blocks_well_count_row(const blocks_well *well, int y) {
    int count = 0;
    for (int x = 0; x < well->width; x++) {
        count += blocks_well_at(well, x, y) != BLOCKS_NONE;
    }
    return count;
}

bool blocks_well_fits(const blocks_well *well, blocks_piece piece) {
    blocks_cells cells = blocks_piece_cells(piece);
    for (size_t i = 0; i < BLOCKS_PIECE_CELLS; i++) {
        if (blocks_well_is_solid(well, cells.at[i].x, cells.at[i].y)) {
            return false;
        }
    }
    return true;
}

int blocks_well_depth(const blocks_well *well, blocks_piece piece) {
    int depth = 0;
    while (blocks_well_fits(well, blocks_piece_moved(piece, 0, depth + 1))) {
        depth++;
    }
    return depth;
}

static bool try_place(const blocks_well *well, blocks_piece *piece, blocks_piece wanted) {
    bool fits = blocks_well_fits(well, wanted);
    if (fits) {
        *piece = wanted;
    }
    return fits;
}

bool blocks_well_shift(const blocks_well *well, blocks_piece *piece, int way) {
    return try_place(well, piece, blocks_piece_moved(*piece, way, 0));
}

bool blocks_well_turn(const blocks_well *well, blocks_piece *piece, int way, bool may_lift) {
    if (piece->kind == BLOCKS_O) {
        return false;
    }
    blocks_piece turned = *piece;
    turned.turn = (uint8_t)((piece->turn + BLOCKS_TURNS + way) % BLOCKS_TURNS);
    size_t count = COUNT_OF(kicks) - (piece->kind == BLOCKS_I ? 0 : LONG_KICKS);
    for (size_t i = 0; i < count; i++) {
        if ((may_lift || kicks[i].y >= 0) &&
            try_place(well, piece, blocks_piece_moved(turned, way * kicks[i].x, kicks[i].y))) {
            return true;
        }
    }
    return false;
}

// Returns how many there were.
static int take_out_full_rows(blocks_well *well, blocks_row_set *cleared) {
    int count = 0;
    *cleared = 0;
    for (int y = well->height - 1; y >= 0; y--) {
        bool full = well->rows[y] && blocks_well_count_row(well, y) == well->width;
        uint64_t row = well->rows[y];
        well->rows[y] = 0;
        if (full) {
            *cleared |= (blocks_row_set)1 << y;
            count++;
        } else {
            well->rows[y + count] = row;
        }
    }
    return count;
}

bool blocks_well_settle(blocks_well *well, blocks_piece piece, blocks_row_set *cleared) {
    blocks_cells cells = blocks_piece_cells(piece);
    for (size_t i = 0; i < BLOCKS_PIECE_CELLS; i++) {
        if (cells.at[i].y >= 0) {
            blocks_well_put(well, cells.at[i].x, cells.at[i].y, piece.kind);
        }
    }
    int sunk = take_out_full_rows(well, cleared);
    bool inside = true;
    for (size_t i = 0; i < BLOCKS_PIECE_CELLS; i++) {
        if (cells.at[i].y + sunk < 0) {
            inside = false;
        } else if (cells.at[i].y < 0) {
            blocks_well_put(well, cells.at[i].x, cells.at[i].y + sunk, piece.kind);
        }
    }
    return inside;
}
