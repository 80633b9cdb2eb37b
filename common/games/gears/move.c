#include "common/games/gears/move.h"

#include "common/games/gears/report.h"

enum {
    MOVE_MS = 100, // Quicker than a hand, so that it holds back only a script.
    WIN_POINTS = 1000,
    THRIFT_POINTS = 1000,
    TIME_POINTS = 1000,
    FAILED_RUN_POINTS = 50,
};

static bool place(gears_puzzle *puzzle, uint8_t peg, const char *name) {
    gear_piece piece;
    const char *rest = gears_read_piece(name, &piece);
    if (!rest || *rest || puzzle->pegs[peg].kind != PIECE_NONE || gears_left(puzzle, piece) == 0) {
        return false;
    }
    puzzle->pegs[peg] = piece;
    return true;
}

static bool shift(gears_puzzle *puzzle, uint8_t from, uint8_t to) {
    if (!piece_is_loose(puzzle->pegs[from]) || puzzle->pegs[to].kind != PIECE_NONE) {
        return false;
    }
    puzzle->pegs[to] = puzzle->pegs[from];
    puzzle->pegs[from] = (gear_piece){0};
    return true;
}

// Plays any move but `run`. Returns its step's action; null, having changed nothing, if it cannot be played.
static const char *rearrange(gears_puzzle *puzzle, const char *text, uint8_t *peg) {
    const char *rest = gears_read_peg(text, peg);
    if (!rest) {
        return NULL;
    }
    gear_piece *piece = &puzzle->pegs[*peg];
    if (text_equal(rest, "=off") && piece_is_loose(*piece)) {
        *piece = (gear_piece){0};
        return "take";
    }
    if (text_equal(rest, "=flip") && piece->kind == PIECE_COMPOUND) {
        *piece = piece_flipped(*piece);
        return "flip";
    }
    if (*rest == '=') {
        return place(puzzle, *peg, rest + 1) ? "place" : NULL;
    }
    uint8_t from = *peg;
    rest = gears_read_peg(rest, peg);
    return rest && !*rest && shift(puzzle, from, *peg) ? "shift" : NULL;
}

static void win(gears_state *game, int64_t at_ms) {
    int32_t used = gears_used(&game->puzzle);
    ENGINE_ASSERT(used > 0);
    int64_t thrift = THRIFT_POINTS * game->par / used;
    int64_t haste = TIME_POINTS * (int64_t)game->quick_ms / (game->quick_ms + at_ms);
    game->score = WIN_POINTS + (int32_t)max_i64(0, thrift + haste - FAILED_RUN_POINTS * game->failed_runs);
    game->stars = (uint8_t)(1 + (used <= game->par) + (at_ms <= game->quick_ms));
    game->over = END_WON;
}

static void run_train(gears_state *game, int64_t at_ms) {
    gear_train train;
    gears_trace(&game->puzzle, &train);
    if (train.verdict == VERDICT_WON) {
        win(game, at_ms);
    } else {
        game->failed_runs++;
    }
}

error_code gears_move(gears_state *game, const char *text, int64_t at_ms, json_writer *effects) {
    uint8_t peg = game->puzzle.target;
    bool runs = text_equal(text, "run");
    const char *action = runs ? "run" : rearrange(&game->puzzle, text, &peg);
    if (!action) {
        return ERROR_BAD_MOVE;
    }
    if (runs) {
        run_train(game, at_ms);
    }
    game->running = runs;
    game->ready_ms = game->deadline_ms < 0 ? at_ms + MOVE_MS : min_i64(at_ms + MOVE_MS, game->deadline_ms);
    if (++game->ply == GEARS_MOVES_MAX && !game->over) {
        game->over = END_MOVES;
    }
    if (effects) {
        gears_report_step(action, peg, effects);
    }
    return ERROR_NONE;
}
