#include "common/games/blocks/piece.h"

static const struct {
    int16_t box;
    blocks_cells cells;
} shapes[BLOCKS_KINDS + 1] = {
    [BLOCKS_I] = {4, {{{0, 1}, {1, 1}, {2, 1}, {3, 1}}}},
    [BLOCKS_J] = {3, {{{0, 0}, {0, 1}, {1, 1}, {2, 1}}}},
    [BLOCKS_L] = {3, {{{2, 0}, {0, 1}, {1, 1}, {2, 1}}}},
    [BLOCKS_O] = {2, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}},
    [BLOCKS_S] = {3, {{{1, 0}, {2, 0}, {0, 1}, {1, 1}}}},
    [BLOCKS_T] = {3, {{{1, 0}, {0, 1}, {1, 1}, {2, 1}}}},
    [BLOCKS_Z] = {3, {{{0, 0}, {1, 0}, {1, 1}, {2, 1}}}},
};

blocks_piece blocks_piece_entering(blocks_kind kind, int width) {
    return (blocks_piece){
        .kind = (uint8_t)kind,
        .x = (int16_t)((width - shapes[kind].box) / 2),
        .y = (int16_t)-shapes[kind].cells.at[0].y,
    };
}

blocks_cells blocks_piece_cells(blocks_piece piece) {
    blocks_cells cells = shapes[piece.kind].cells;
    for (size_t i = 0; i < BLOCKS_PIECE_CELLS; i++) {
        blocks_cell cell = cells.at[i];
        for (int turn = 0; turn < piece.turn; turn++) {
            cell = (blocks_cell){(int16_t)(shapes[piece.kind].box - 1 - cell.y), cell.x};
        }
        cells.at[i] = (blocks_cell){(int16_t)(piece.x + cell.x), (int16_t)(piece.y + cell.y)};
    }
    return cells;
}

bool blocks_kind_of(char letter, uint8_t *kind) {
    for (int each = BLOCKS_NONE; each <= BLOCKS_KINDS; each++) {
        if (BLOCKS_LETTERS[each] == letter) {
            *kind = (uint8_t)each;
            return true;
        }
    }
    return false;
}
