#include "common/games/blocks/turn.h"

enum {
    SRS_KICKS = 5,
    FIRST_LONG_KICKS = 3,
};

// The Super Rotation System's kicks for a clockwise turn out of each state, as (right, down). The turn back
// into that state has the same ones, negated.
static const blocks_cell srs_kicks[BLOCKS_TURNS][SRS_KICKS] = {
    {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
    {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
    {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
    {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
};
static const blocks_cell srs_i_kicks[BLOCKS_TURNS][SRS_KICKS] = {
    {{0, 0}, {-2, 0}, {1, 0}, {-2, 1}, {1, -2}},
    {{0, 0}, {-1, 0}, {2, 0}, {-1, -2}, {2, 1}},
    {{0, 0}, {2, 0}, {-1, 0}, {2, -1}, {-1, 2}},
    {{0, 0}, {1, 0}, {-2, 0}, {1, 2}, {-2, -1}},
};

// Version 1's, for any clockwise turn; the other way mirrors them. Only the I has the last three.
static const blocks_cell first_kicks[] = {{0, 0},  {1, 0},  {-1, 0},  {0, 1}, {1, 1},  {-1, 1},
                                          {0, -1}, {1, -1}, {-1, -1}, {2, 0}, {-2, 0}, {0, -2}};

static bool kick_by_srs(const blocks_state *game, blocks_piece *piece, blocks_piece turned, int way) {
    int turn = way > 0 ? piece->turn : turned.turn;
    const blocks_cell *kicks = piece->kind == BLOCKS_I ? srs_i_kicks[turn] : srs_kicks[turn];
    for (const blocks_cell *kick = kicks; kick < kicks + SRS_KICKS; kick++) {
        if (blocks_well_try(&game->well, piece, blocks_piece_moved(turned, way * kick->x, way * kick->y))) {
            return true;
        }
    }
    return false;
}

// With no resets left, no kick lifts.
static bool kick_as_at_first(const blocks_state *game, blocks_piece *piece, blocks_piece turned, int way) {
    size_t count = COUNT_OF(first_kicks) - (piece->kind == BLOCKS_I ? 0 : FIRST_LONG_KICKS);
    for (const blocks_cell *kick = first_kicks; kick < first_kicks + count; kick++) {
        if ((game->resets || kick->y >= 0) &&
            blocks_well_try(&game->well, piece, blocks_piece_moved(turned, way * kick->x, kick->y))) {
            return true;
        }
    }
    return false;
}

bool blocks_turn(const blocks_state *game, blocks_piece *piece, int way) {
    if (piece->kind == BLOCKS_O) {
        return false;
    }
    blocks_piece turned = *piece;
    turned.turn = (uint8_t)((piece->turn + BLOCKS_TURNS + way) % BLOCKS_TURNS);
    return game->has_srs ? kick_by_srs(game, piece, turned, way) : kick_as_at_first(game, piece, turned, way);
}
