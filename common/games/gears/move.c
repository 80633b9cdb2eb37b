#include "common/games/gears/move.h"

#include "common/games/gears/report.h"

enum {
    MOVE_MS = 100, // Quicker than a hand, so that it holds back only a script.
    WIN_POINTS = 1000,
    THRIFT_POINTS = 1000,
    TIME_POINTS = 1000,
    FAILED_RUN_POINTS = 50,
};

// What a move but `run` did: its step's action, or else why it changed nothing.
typedef struct rearrangement {
    const char *action;
    error_code fault;
} rearrangement;

static const rearrangement unreadable = {.fault = ERROR_GEARS_MOVE_FORM};
static const rearrangement not_free = {.fault = ERROR_GEARS_PEG_TAKEN};
static const rearrangement not_loose = {.fault = ERROR_GEARS_NOT_YOURS};

static rearrangement place(gears_puzzle *puzzle, uint8_t peg, const char *name) {
    gear_piece piece;
    const char *rest = gears_read_piece(name, &piece);
    if (!rest || *rest) {
        return unreadable;
    }
    if (puzzle->pegs[peg].kind != PIECE_NONE) {
        return not_free;
    }
    if (gears_left(puzzle, piece) == 0) {
        return (rearrangement){.fault = ERROR_GEARS_NONE_LEFT};
    }
    puzzle->pegs[peg] = piece;
    return (rearrangement){.action = "place"};
}

static rearrangement take(gear_piece *piece) {
    if (!piece_is_loose(*piece)) {
        return not_loose;
    }
    *piece = (gear_piece){0};
    return (rearrangement){.action = "take"};
}

static rearrangement flip(gear_piece *piece) {
    if (piece->kind != PIECE_COMPOUND) {
        return (rearrangement){.fault = ERROR_GEARS_NOT_COMPOUND};
    }
    *piece = piece_flipped(*piece);
    return (rearrangement){.action = "flip"};
}

static rearrangement shift(gears_puzzle *puzzle, uint8_t from, uint8_t to) {
    if (!piece_is_loose(puzzle->pegs[from])) {
        return not_loose;
    }
    if (puzzle->pegs[to].kind != PIECE_NONE) {
        return not_free;
    }
    puzzle->pegs[to] = puzzle->pegs[from];
    puzzle->pegs[from] = (gear_piece){0};
    return (rearrangement){.action = "shift"};
}

static rearrangement rearrange(gears_puzzle *puzzle, const char *text, uint8_t *peg) {
    const char *rest = gears_read_peg(text, peg);
    if (!rest) {
        return unreadable;
    }
    if (text_equal(rest, "=off")) {
        return take(&puzzle->pegs[*peg]);
    }
    if (text_equal(rest, "=flip")) {
        return flip(&puzzle->pegs[*peg]);
    }
    if (*rest == '=') {
        return place(puzzle, *peg, rest + 1);
    }
    uint8_t from = *peg;
    rest = gears_read_peg(rest, peg);
    return rest && !*rest ? shift(puzzle, from, *peg) : unreadable;
}

error_code gears_explain(const gears_state *game, const char *text) {
    gears_puzzle puzzle = game->puzzle;
    uint8_t peg = 0;
    return rearrange(&puzzle, text, &peg).fault;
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
    const char *action = runs ? "run" : rearrange(&game->puzzle, text, &peg).action;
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
