// Falling Blocks' turns, against the Super Rotation System in its other published form: a piece turns about
// one of its cells, and each kick is the old state's offset less the new one's. Here y is up, as it is there.
#include "tests/unit/support/blocks_play.h"
#include "tests/unit/support/test.h"

enum {
    TRIES = 5,
    WIDTH = 10,
    HEIGHT = 20,
};

typedef blocks_cell offset_table[BLOCKS_TURNS][TRIES];

static const offset_table usual_offsets = {
    {{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}},
    {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
    {{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}},
    {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
};
static const offset_table i_offsets = {
    {{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}},
    {{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}},
    {{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}},
    {{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}},
};
static const blocks_cell o_offsets[BLOCKS_TURNS] = {{0, 0}, {0, -1}, {-1, -1}, {-1, 0}};

// As each spawns, about its pivot.
static const blocks_cells spawns[BLOCKS_KINDS + 1] = {
    [BLOCKS_I] = {{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}}, [BLOCKS_J] = {{{-1, 1}, {-1, 0}, {0, 0}, {1, 0}}},
    [BLOCKS_L] = {{{1, 1}, {-1, 0}, {0, 0}, {1, 0}}}, [BLOCKS_O] = {{{0, 1}, {1, 1}, {0, 0}, {1, 0}}},
    [BLOCKS_S] = {{{0, 1}, {1, 1}, {-1, 0}, {0, 0}}}, [BLOCKS_T] = {{{0, 1}, {-1, 0}, {0, 0}, {1, 0}}},
    [BLOCKS_Z] = {{{-1, 1}, {0, 1}, {0, 0}, {1, 0}}},
};

// A piece of the reference, whose pivot is in the well's own coordinates.
typedef struct model {
    blocks_kind kind;
    int turn;
    int x;
    int y;
} model;

typedef struct tally {
    int turns;
    int kicks; // The turns that the reference makes by a later try than the first.
    int kicks_elsewhere;
    int turns_elsewhere;
} tally;

static blocks_cells cells_of(model piece) {
    blocks_cells cells = spawns[piece.kind];
    for (blocks_cell *cell = cells.at; cell < cells.at + BLOCKS_PIECE_CELLS; cell++) {
        for (int turn = 0; turn < piece.turn; turn++) {
            *cell = (blocks_cell){cell->y, (int16_t)-cell->x};
        }
        *cell = (blocks_cell){(int16_t)(piece.x + cell->x), (int16_t)(piece.y - cell->y)};
    }
    return cells;
}

static blocks_cell offset_of(blocks_kind kind, int turn, int nth) {
    if (kind == BLOCKS_O) {
        return o_offsets[turn];
    }
    return kind == BLOCKS_I ? i_offsets[turn][nth] : usual_offsets[turn][nth];
}

static model tried(model piece, int way, int nth) {
    int turn = (piece.turn + BLOCKS_TURNS + way) % BLOCKS_TURNS;
    blocks_cell from = offset_of(piece.kind, piece.turn, nth);
    blocks_cell to = offset_of(piece.kind, turn, nth);
    return (model){piece.kind, turn, piece.x + from.x - to.x, piece.y - (from.y - to.y)};
}

static bool covers(blocks_cells cells, int x, int y) {
    for (size_t i = 0; i < BLOCKS_PIECE_CELLS; i++) {
        if (cells.at[i].x == x && cells.at[i].y == y) {
            return true;
        }
    }
    return false;
}

static bool is_at(blocks_piece piece, model wanted) {
    blocks_cells cells = blocks_piece_cells(piece);
    for (size_t i = 0; i < BLOCKS_PIECE_CELLS; i++) {
        if (!covers(cells_of(wanted), cells.at[i].x, cells.at[i].y)) {
            return false;
        }
    }
    return true;
}

// The reference has no ceiling.
static bool fits(const blocks_well *well, model piece) {
    blocks_cells cells = cells_of(piece);
    for (const blocks_cell *cell = cells.at; cell < cells.at + BLOCKS_PIECE_CELLS; cell++) {
        if (cell->x < 0 || cell->x >= WIDTH || cell->y >= HEIGHT ||
            (cell->y >= 0 && blocks_well_at(well, cell->x, cell->y))) {
            return false;
        }
    }
    return true;
}

static blocks_state empty_game(int32_t version) {
    game_rules rules = blocks_rules(0, 40, WIDTH, HEIGHT);
    rules.revision = version - 1;
    return blocks_dealt(rules, 1);
}

// The game's own piece in that place. It fails if the game's state has another shape.
static blocks_piece placed(model wanted) {
    for (int i = 0; i < BLOCKS_BOX_MAX * BLOCKS_BOX_MAX; i++) {
        blocks_piece piece = {(uint8_t)wanted.kind, (uint8_t)wanted.turn,
                              (int16_t)(wanted.x - i % BLOCKS_BOX_MAX),
                              (int16_t)(wanted.y - i / BLOCKS_BOX_MAX)};
        if (is_at(piece, wanted)) {
            return piece;
        }
    }
    fail_msg("state %d of %c has the wrong shape", wanted.turn, BLOCKS_LETTERS[wanted.kind]);
    return (blocks_piece){0};
}

static void compare_turn(blocks_state game, model piece, int way, tally *counts) {
    int nth = 0;
    while (nth < TRIES && !fits(&game.well, tried(piece, way, nth))) {
        nth++;
    }
    model wanted = nth < TRIES ? tried(piece, way, nth) : piece;
    game.piece = placed(piece);
    blocks_play(&game, way > 0 ? "cw" : "ccw", 0);
    bool agrees = is_at(game.piece, wanted) && (piece.kind == BLOCKS_O || game.piece.turn == wanted.turn);
    bool kicked = nth > 0 && nth < TRIES;
    counts->turns++;
    counts->turns_elsewhere += !agrees;
    counts->kicks += kicked;
    counts->kicks_elsewhere += kicked && !agrees;
}

// Solid, but for the piece and the tries that `open` has a bit for.
static void carve(blocks_well *well, model piece, int way, unsigned open) {
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        bool empty = covers(cells_of(piece), i % WIDTH, i / WIDTH);
        for (int nth = 0; nth < TRIES; nth++) {
            empty =
                empty || (open >> nth & 1 && covers(cells_of(tried(piece, way, nth)), i % WIDTH, i / WIDTH));
        }
        blocks_well_put(well, i % WIDTH, i / WIDTH, empty ? BLOCKS_NONE : BLOCKS_Z);
    }
}

// Every piece, state and direction, with every choice of its five tries left open.
static tally compare_in_caves(int32_t version) {
    tally counts = {0};
    for (int i = 0; i < BLOCKS_KINDS * BLOCKS_TURNS * 2; i++) {
        model piece = {(blocks_kind)(BLOCKS_I + i / 2 / BLOCKS_TURNS), i / 2 % BLOCKS_TURNS, 4, 10};
        int way = i % 2 ? -1 : 1;
        for (unsigned open = 0; open < 1U << TRIES; open++) {
            blocks_state game = empty_game(version);
            carve(&game.well, piece, way, open);
            compare_turn(game, piece, way, &counts);
        }
    }
    return counts;
}

// Every place that a piece can be in, over a flat stack of that height with one column open.
static tally compare_everywhere(int32_t version, int stack) {
    tally counts = {0};
    blocks_state game = empty_game(version);
    for (int i = 0; i < stack * (WIDTH - 1); i++) {
        blocks_well_put(&game.well, i % (WIDTH - 1), HEIGHT - 1 - i / (WIDTH - 1), BLOCKS_Z);
    }
    for (int i = 0; i < BLOCKS_KINDS * BLOCKS_TURNS * WIDTH; i++) {
        model piece = {(blocks_kind)(BLOCKS_I + i / WIDTH / BLOCKS_TURNS), i / WIDTH % BLOCKS_TURNS,
                       i % WIDTH, 0};
        for (piece.y = -2; piece.y < HEIGHT; piece.y++) {
            for (int way = -1; way <= 1 && fits(&game.well, piece); way += 2) {
                compare_turn(game, piece, way, &counts);
            }
        }
    }
    return counts;
}

static void assert_none_elsewhere(const char *where, tally now, tally at_first) {
    print_message("%s: of %d kicks in %d turns, %d end elsewhere; under version 1, %d\n", where, now.kicks,
                  now.turns, now.kicks_elsewhere, at_first.kicks_elsewhere);
    assert_int_equal(now.turns_elsewhere, 0);
    assert_true(at_first.kicks_elsewhere > 0);
}

static void every_piece_spawns_flat_side_down_in_the_middle(void **state) {
    (void)state;
    for (blocks_kind kind = BLOCKS_I; kind <= BLOCKS_Z; kind++) {
        assert_true(is_at(blocks_piece_entering(kind, WIDTH), (model){kind, 0, 4, kind != BLOCKS_I}));
    }
}

static void every_kick_is_tried_in_its_order_and_no_other(void **state) {
    (void)state;
    assert_none_elsewhere("caves", compare_in_caves(2), compare_in_caves(1));
}

static void turns_agree_at_the_walls_the_floor_and_above_a_full_well(void **state) {
    (void)state;
    assert_none_elsewhere("an empty well", compare_everywhere(2, 0), compare_everywhere(1, 0));
    assert_none_elsewhere("a full well", compare_everywhere(2, HEIGHT), compare_everywhere(1, HEIGHT));
}

static void a_t_spin_triple_goes_in(void **state) {
    (void)state;
    static const char rows[][WIDTH + 1] = {"##........", "#.........", "#.########", "#..#######",
                                           "#.########"};
    blocks_state game = empty_game(2);
    for (int i = 0; i < (int)COUNT_OF(rows) * WIDTH; i++) {
        blocks_kind kind = rows[i / WIDTH][i % WIDTH] == '#' ? BLOCKS_Z : BLOCKS_NONE;
        blocks_well_put(&game.well, i % WIDTH, HEIGHT - (int)COUNT_OF(rows) + i / WIDTH, kind);
    }
    game.piece = placed((model){BLOCKS_T, 0, 4, HEIGHT - 4});
    blocks_play(&game, "left left cw drop", 0);
    assert_int_equal(game.lines, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_spawns_flat_side_down_in_the_middle),
        cmocka_unit_test(every_kick_is_tried_in_its_order_and_no_other),
        cmocka_unit_test(turns_agree_at_the_walls_the_floor_and_above_a_full_well),
        cmocka_unit_test(a_t_spin_triple_goes_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
