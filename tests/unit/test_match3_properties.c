// What must hold in every game, tried on seeded ones of every size and palette.
#include <string.h>

#include "tests/unit/support/match3_play.h"

enum {
    GAMES = 120,
    PLIES_MAX = 40,
};

static void the_board_is_full_and_stable_after_every_move(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < GAMES; seed++) {
        match3_state game = play_varied(seed);
        assert_full_and_stable(&game);
        while (!game.over) {
            int64_t score = game.score;
            play_suggestion(&game, seed % 2 ? BOT_SIMPLE : BOT_MEDIUM, NULL);
            assert_full_and_stable(&game);
            assert_true(game.score > score);
        }
    }
}

static void try_swap(const match3_state *game, match3_swap swap, error_code expected) {
    static char text[PLAY_TEXT_SIZE];
    char move[MOVE_TEXT_SIZE];
    match3_format_swap(swap, move);
    match3_state copy;
    memcpy(&copy, game, sizeof copy);
    json_writer effects = json_writer_over(text, sizeof text);
    assert_int_equal(match3_game.move(&copy, move, game->ready_ms, &effects), expected);
    if (expected != ERROR_NONE) {
        assert_memory_equal(&copy, game, sizeof copy);
        assert_int_equal(effects.length, 0);
    }
}

static void try_both_ways(const match3_state *game, cell_index from, int distance, cell_set legal) {
    cell_index to = (cell_index)(from + distance);
    bool on_board =
        distance == 1 ? cell_column(from) + 1 < game->rules.size : cell_row(from) + 1 < game->rules.size;
    error_code refusal = on_board ? ERROR_NO_MATCH : ERROR_BAD_MOVE;
    error_code expected = cells_have(legal, from) ? ERROR_NONE : refusal;
    try_swap(game, (match3_swap){from, to}, expected);
    try_swap(game, (match3_swap){to, from}, expected);
}

static void only_legal_swaps_are_played_and_a_refused_one_changes_nothing(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < GAMES / 10; seed++) {
        for (match3_state game = play_varied(seed); !game.over; play_suggestion(&game, BOT_STRONG, NULL)) {
            cell_set grid = cells_of_grid(game.rules.size);
            match3_swaps legal = match3_legal_swaps(&game.board, grid);
            for (cell_set rest = grid; rest; rest = cells_after_first(rest)) {
                try_both_ways(&game, cells_first(rest), 1, legal.right);
                try_both_ways(&game, cells_first(rest), GRID_MAX, legal.down);
            }
        }
    }
}

// The first playing writes its effects, as the server's does; the second doesn't, as with `verify`.
static void a_replay_gives_the_same_game(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < GAMES; seed++) {
        char moves[PLIES_MAX][MOVE_TEXT_SIZE] = {""};
        match3_state game = play_varied(seed);
        while (!game.over) {
            match3_game.suggest(&game, BOT_MEDIUM, seed, moves[game.ply]);
            play_effects_text(&game, moves[game.ply]);
        }
        match3_state replay = play_varied(seed);
        while (!replay.over) {
            play_move(&replay, moves[replay.ply], NULL);
        }
        assert_int_equal(replay.score, game.score);
        assert_int_equal(replay.ready_ms, game.ready_ms);
        assert_memory_equal(replay.board.planes, game.board.planes, sizeof game.board.planes);
    }
}

// FNV-1a.
static uint64_t sign(uint64_t signature, const char *text) {
    for (; *text; text++) {
        signature = (signature ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    }
    return signature;
}

// Stored replays depend on the rules, so this number may change only with a new rules version. The games
// follow hints, which are part of the rules, so that strategies are free to improve.
static void fixed_games_keep_their_signature(void **state) {
    (void)state;
    uint64_t signature = UINT64_C(0xcbf29ce484222325);
    for (uint32_t seed = 0; seed < 4 * GAMES; seed++) {
        for (match3_state game = play_varied(seed); !game.over;) {
            char hint[MOVE_TEXT_SIZE];
            match3_format_swap(game.hint, hint);
            signature = sign(signature, play_effects_text(&game, hint));
            signature = sign(signature, play_state_text(&game));
        }
    }
    assert_int_equal(signature, UINT64_C(0xe7b9039a4e3bef01));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_is_full_and_stable_after_every_move),
        cmocka_unit_test(only_legal_swaps_are_played_and_a_refused_one_changes_nothing),
        cmocka_unit_test(a_replay_gives_the_same_game),
        cmocka_unit_test(fixed_games_keep_their_signature),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
