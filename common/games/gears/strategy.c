// Every bot builds the same plan. The weaker ones now and then try something else, and must then undo it.
#include "common/games/gears/strategy.h"

#include "common/games/gears/plan.h"

static const uint64_t slip_percent[BOT_STRENGTH_COUNT] = {[BOT_SIMPLE] = 25, [BOT_MEDIUM] = 12};

static void write_move(uint8_t peg, const char *what, char move[MOVE_TEXT_SIZE]) {
    gears_name_peg(peg, move);
    move[PEG_NAME_LENGTH] = '=';
    text_copy(move + PEG_NAME_LENGTH + 1, MOVE_TEXT_SIZE - PEG_NAME_LENGTH - 1, what);
}

static void write_placing(uint8_t peg, gear_piece piece, char move[MOVE_TEXT_SIZE]) {
    char name[PIECE_NAME_SIZE];
    gears_name_piece(piece, name);
    write_move(peg, name, move);
}

// Any piece on any peg, if that can be done.
static bool try_at_random(const gears_puzzle *puzzle, uint64_t whim, char move[MOVE_TEXT_SIZE]) {
    uint8_t peg = (uint8_t)(whim % puzzle->side * SIDE_MAX + whim / SIDE_MAX % puzzle->side);
    gear_piece piece = puzzle->palette[whim / PEG_COUNT % puzzle->palette_count];
    write_placing(peg, piece, move);
    return puzzle->pegs[peg].kind == PIECE_NONE && gears_left(puzzle, piece) > 0;
}

static bool put_right(const gears_puzzle *puzzle, const gears_plan *plan, char move[MOVE_TEXT_SIZE]) {
    gear_piece wanted[PEG_COUNT] = {0};
    for (size_t i = 0; i < plan->count; i++) {
        wanted[plan->pegs[i]] = plan->pieces[i];
    }
    for (size_t peg = 0; peg < PEG_COUNT; peg++) {
        gear_piece piece = puzzle->pegs[peg];
        if (piece_is_loose(piece) && !piece_equal(piece, wanted[peg])) {
            write_move((uint8_t)peg, piece_alike(piece, wanted[peg]) ? "flip" : "off", move);
            return true;
        }
    }
    return false;
}

static bool build_on(const gears_puzzle *puzzle, const gears_plan *plan, char move[MOVE_TEXT_SIZE]) {
    for (size_t i = 0; i < plan->count; i++) {
        if (puzzle->pegs[plan->pegs[i]].kind == PIECE_NONE) {
            write_placing(plan->pegs[i], plan->pieces[i], move);
            return true;
        }
    }
    return false;
}

void gears_suggest(const gears_puzzle *puzzle, bot_strength strength, uint64_t whim,
                   char move[MOVE_TEXT_SIZE]) {
    gears_plan plan;
    bool slips = gears_find_plan(puzzle, &plan) != PLAN_FOUND || whim % 100 < slip_percent[strength];
    bool chosen = slips ? try_at_random(puzzle, whim / 100, move)
                        : put_right(puzzle, &plan, move) || build_on(puzzle, &plan, move);
    if (!chosen) {
        text_copy(move, MOVE_TEXT_SIZE, "run");
    }
}
