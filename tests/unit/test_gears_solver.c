// Proves each level solvable, and its par the fewest pieces, with a solver that shares no code with the
// game's planner.
//
// The solver takes two short cuts: it lays only routes that never touch themselves, and it lays a set of
// pieces in one order. Brute force over every placing checks both, on boards small enough for it.
#include <stdio.h>

#include "common/games/gears/plan.h"
#include "common/protocol/levels_reader.h"
#include "tests/unit/support/gears_play.h"
#include "tests/unit/support/test.h"

enum {
    UNSOLVABLE = PALETTE_MAX + 1,
    SMALL_PUZZLES = 150,
};

typedef struct route {
    bool exists;
    uint8_t pegs[PALETTE_MAX];
} route;

typedef struct solver {
    gears_puzzle puzzle;
    route by_length[PALETTE_MAX + 1];
} solver;

static bool wins(const gears_puzzle *puzzle) {
    return gears_traced(puzzle).verdict == VERDICT_WON;
}

static bool touch(int a, int b) {
    int across = a % SIDE_MAX - b % SIDE_MAX;
    int down = a / SIDE_MAX - b / SIDE_MAX;
    return across * across + down * down == 1;
}

// `chain` holds the drive, and then `length` pegs.
static void find_routes(solver *self, uint8_t *chain, int length) {
    if (touch(chain[length], self->puzzle.target)) {
        self->by_length[length].exists = true;
        __builtin_memcpy(self->by_length[length].pegs, chain + 1, (size_t)length);
        return;
    }
    for (int peg = 0; peg < PEG_COUNT && length < self->puzzle.palette_count; peg++) {
        bool fits = self->puzzle.pegs[peg].kind == PIECE_NONE && touch(peg, chain[length]);
        for (int earlier = 0; fits && earlier < length; earlier++) {
            fits = peg != chain[earlier] && !touch(peg, chain[earlier]);
        }
        if (fits) {
            chain[length + 1] = (uint8_t)peg;
            find_routes(self, chain, length + 1);
        }
    }
}

static int sides_of(gear_piece piece) {
    return piece.kind == PIECE_COMPOUND ? 2 : 1;
}

// Fills `count` pegs in every way from the palette's pieces from `index` on. A win is left on the board.
static bool fill_route(gears_puzzle *puzzle, const uint8_t *pegs, int count, int index) {
    if (count == 0) {
        return wins(puzzle);
    }
    for (; index < puzzle->palette_count; index++) {
        gear_piece piece = puzzle->palette[index];
        for (int side = sides_of(piece); side > 0; side--, piece = piece_flipped(piece)) {
            puzzle->pegs[*pegs] = piece;
            if (fill_route(puzzle, pegs + 1, count - 1, index + 1)) {
                return true;
            }
        }
    }
    puzzle->pegs[*pegs] = (gear_piece){0};
    return false;
}

// Returns the fewest pieces that win, and leaves them on the board.
static int solve(gears_puzzle *puzzle) {
    solver self = {.puzzle = *puzzle};
    uint8_t chain[PALETTE_MAX + 1] = {puzzle->drive};
    find_routes(&self, chain, 0);
    for (int length = 1; length <= PALETTE_MAX; length++) {
        if (self.by_length[length].exists && fill_route(puzzle, self.by_length[length].pegs, length, 0)) {
            return length;
        }
    }
    return UNSOLVABLE;
}

// Leaves out each piece from `index` on, or puts it on any free peg, either way up.
static int fewest_by_force(gears_puzzle *puzzle, int index) {
    if (index == puzzle->palette_count) {
        return wins(puzzle) ? gears_used(puzzle) : UNSOLVABLE;
    }
    int64_t fewest = fewest_by_force(puzzle, index + 1);
    for (int peg = 0; peg < PEG_COUNT; peg++) {
        gear_piece piece = puzzle->palette[index];
        for (int side = sides_of(piece); side > 0 && puzzle->pegs[peg].kind == PIECE_NONE; side--) {
            puzzle->pegs[peg] = side == 2 ? piece_flipped(piece) : piece;
            fewest = min_i64(fewest, fewest_by_force(puzzle, index + 1));
            puzzle->pegs[peg] = (gear_piece){0};
        }
    }
    return (int)fewest;
}

static void build_by_moves(gears_state *game, const gears_puzzle *solved) {
    for (int peg = 0; peg < PEG_COUNT; peg++) {
        if (piece_is_loose(solved->pegs[peg])) {
            char place[PEG_NAME_LENGTH + 1];
            char piece[PIECE_NAME_SIZE];
            char move[MOVE_TEXT_SIZE];
            gears_name_peg((uint8_t)peg, place);
            gears_name_piece(solved->pegs[peg], piece);
            snprintf(move, sizeof move, "%s=%s", place, piece);
            gears_play(game, move, game->ready_ms);
        }
    }
}

static void every_level_is_won_with_par_pieces_and_no_fewer(void **state) {
    (void)state;
    level_book *book = levels_load(NULL, &(json_fault){0});
    const game_campaign *campaign = levels_campaign(book, &gears_game);
    assert_true(campaign->count >= 12);
    for (int32_t i = 0; i < campaign->count; i++) {
        gears_state game = gears_begun(campaign->levels[i].rules);
        gears_puzzle solved = game.puzzle;
        assert_int_equal(solve(&solved), game.par);
        build_by_moves(&game, &solved);
        gears_play(&game, "run", game.ready_ms);
        assert_int_equal(game.over, END_WON);
        assert_int_equal(gears_game.stars(&game), 3);
    }
    levels_free(book);
}

static gears_puzzle small_puzzle(uint32_t lane) {
    static const char *const layouts[] = {"D../.../..T", "D.T/.../...", "D../..T/...",
                                          "D../.T./...", "D#T/.../...", "D.T./#.../#.#./####"};
    static const char *const pieces[] = {"8", "20", "belt", "8:16", "12:24", "8:12"};
    static const int32_t goals[] = {30, -30, 60, -60, 15, -45, 90, 120};
    static const game_seed seed = {{7}};
    uint32_t draws = 0;
    char palette[RULE_TEXT_SIZE] = "";
    for (int i = 0, used = 0; i < 4; i++) {
        const char *piece = pieces[random_draw(&seed, lane, &draws, COUNT_OF(pieces))];
        used += snprintf(palette + used, sizeof palette - (size_t)used, "%s ", piece);
    }
    int32_t goal = goals[random_draw(&seed, lane, &draws, COUNT_OF(goals))];
    return gears_begun(gears_rules(layouts[lane % COUNT_OF(layouts)], palette, goal)).puzzle;
}

static void the_solver_and_the_planner_agree_with_brute_force(void **state) {
    (void)state;
    int solvable = 0;
    for (uint32_t lane = 0; lane < SMALL_PUZZLES; lane++) {
        gears_puzzle puzzle = small_puzzle(lane);
        int fewest = fewest_by_force(&puzzle, 0);
        gears_plan plan;
        assert_int_equal(gears_find_plan(&puzzle, &plan) == PLAN_FOUND ? plan.count : UNSOLVABLE, fewest);
        assert_int_equal(solve(&puzzle), fewest);
        solvable += fewest != UNSOLVABLE;
    }
    assert_in_range(solvable, SMALL_PUZZLES / 5, SMALL_PUZZLES * 4 / 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_won_with_par_pieces_and_no_fewer),
        cmocka_unit_test(the_solver_and_the_planner_agree_with_brute_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
