#include "common/games/blocks/well.h"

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

bool blocks_well_try(const blocks_well *well, blocks_piece *piece, blocks_piece wanted) {
    bool fits = blocks_well_fits(well, wanted);
    if (fits) {
        *piece = wanted;
    }
    return fits;
}

bool blocks_well_shift(const blocks_well *well, blocks_piece *piece, int way) {
    return blocks_well_try(well, piece, blocks_piece_moved(*piece, way, 0));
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
