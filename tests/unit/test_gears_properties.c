// What holds of every board of Gear Works, tried on seeded random ones.
#include <stdio.h>
#include <stdlib.h>

#include "tests/unit/support/gears_play.h"
#include "tests/unit/support/test.h"

enum {
    GAMES = 400,
    TRIES = 60,
    SIDE = 4,
};

static game_rules crowded_rules(void) {
    return gears_rules("D.../..../..T./....", "8 8 12 12 16 16 20 20 24 24 8:16 12:24 12:20 belt belt", 7);
}

// Most of these are legal on an empty board, and few on a full one.
static void try_any_move(gears_state *game, uint32_t lane, uint32_t *draws) {
    static const char *const endings[] = {"=8",     "=12",   "=16",  "=20",   "=24", "=8:16", "=24:12",
                                          "=12:20", "=belt", "=off", "=flip", "b2",  "d1"};
    static const game_seed seed = {{3}};
    char move[MOVE_TEXT_SIZE];
    uint32_t peg = random_draw(&seed, lane, draws, SIDE * SIDE);
    snprintf(move, sizeof move, "%c%c%s", (char)('a' + peg % SIDE), (char)('1' + peg / SIDE),
             endings[random_draw(&seed, lane, draws, COUNT_OF(endings))]);
    gears_game.move(game, move, game->ready_ms, NULL);
}

static gears_state any_board(uint32_t lane) {
    gears_state game = gears_begun(crowded_rules());
    for (uint32_t tried = 0, draws = 0; tried < lane % TRIES; tried++) {
        try_any_move(&game, lane, &draws);
    }
    return game;
}

static void the_palette_is_never_overdrawn_and_the_ends_never_move(void **state) {
    (void)state;
    for (uint32_t lane = 0; lane < GAMES; lane++) {
        gears_puzzle puzzle = any_board(lane).puzzle;
        for (size_t i = 0; i < puzzle.palette_count; i++) {
            assert_in_range(gears_left(&puzzle, puzzle.palette[i]), 0, 2);
        }
        assert_int_equal(puzzle.pegs[puzzle.drive].kind, PIECE_DRIVE);
        assert_int_equal(puzzle.pegs[puzzle.target].kind, PIECE_TARGET);
    }
}

static size_t count_neighbouring_pairs(const gears_puzzle *puzzle) {
    size_t pairs = 0;
    for (int peg = 0; peg < SIDE * SIDE_MAX; peg++) {
        pairs += piece_turns(puzzle->pegs[peg]) && piece_turns(puzzle->pegs[peg + 1]);
        pairs += piece_turns(puzzle->pegs[peg]) && piece_turns(puzzle->pegs[peg + SIDE_MAX]);
    }
    return pairs;
}

// As many teeth must pass on one side of a mesh as on the other.
static bool teeth_keep_step(const gears_puzzle *puzzle, const gear_train *train, gear_mesh mesh) {
    gear_speed from = train->speeds[mesh.from];
    gear_speed to = train->speeds[mesh.to];
    int64_t given = (int64_t)from.over * to.under * puzzle->pegs[mesh.from].driving;
    int64_t taken = (int64_t)to.over * from.under * puzzle->pegs[mesh.to].driven;
    return taken == (puzzle->pegs[mesh.from].kind == PIECE_BELT ? given : -given);
}

static void all_neighbours_mesh_and_a_train_jams_just_when_teeth_cannot_keep_step(void **state) {
    (void)state;
    int jams = 0;
    for (uint32_t lane = 0; lane < GAMES; lane++) {
        gears_puzzle puzzle = any_board(lane).puzzle;
        gear_train train = gears_traced(&puzzle);
        assert_int_equal(train.mesh_count, count_neighbouring_pairs(&puzzle));
        bool in_step = true;
        for (const gear_mesh *mesh = train.meshes; mesh < train.meshes + train.mesh_count; mesh++) {
            assert_true(abs(mesh->from - mesh->to) == 1 || abs(mesh->from - mesh->to) == SIDE_MAX);
            in_step = in_step && (mesh->kind == MESH_IDLE || teeth_keep_step(&puzzle, &train, *mesh));
        }
        assert_int_equal(train.verdict == VERDICT_JAMMED, !in_step);
        jams += !in_step;
    }
    assert_in_range(jams, GAMES / 10, GAMES * 9 / 10);
}

static int mirrored(int peg) {
    return peg % SIDE_MAX * SIDE_MAX + peg / SIDE_MAX;
}

// The drive and the target lie on the diagonal.
static void a_mirrored_board_runs_alike(void **state) {
    (void)state;
    for (uint32_t lane = 0; lane < GAMES; lane++) {
        gears_puzzle puzzle = any_board(lane).puzzle;
        gears_puzzle mirror = puzzle;
        for (int peg = 0; peg < PEG_COUNT; peg++) {
            mirror.pegs[mirrored(peg)] = puzzle.pegs[peg];
        }
        gear_train train = gears_traced(&puzzle);
        gear_train twin = gears_traced(&mirror);
        assert_int_equal(twin.verdict, train.verdict);
        for (int peg = 0; peg < PEG_COUNT && train.verdict != VERDICT_JAMMED; peg++) {
            assert_true(speed_equal(twin.speeds[mirrored(peg)], train.speeds[peg]));
        }
    }
}

static void the_strong_bot_wins_from_any_mess(void **state) {
    (void)state;
    for (uint32_t lane = 0; lane < GAMES; lane += 7) {
        gears_state game = any_board(lane);
        game.puzzle.goal = speed_of(-100, 1);
        while (!game.over) {
            char move[MOVE_TEXT_SIZE];
            gears_game.suggest(&game, BOT_STRONG, (uint64_t)game.ply, move);
            gears_play(&game, move, game.ready_ms);
        }
        assert_int_equal(game.over, END_WON);
        assert_int_equal(gears_used(&game.puzzle), 3);
        assert_int_equal(game.failed_runs, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_palette_is_never_overdrawn_and_the_ends_never_move),
        cmocka_unit_test(all_neighbours_mesh_and_a_train_jams_just_when_teeth_cannot_keep_step),
        cmocka_unit_test(a_mirrored_board_runs_alike),
        cmocka_unit_test(the_strong_bot_wins_from_any_mess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
