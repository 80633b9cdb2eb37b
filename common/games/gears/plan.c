// The shortest route through a winning board wins by itself, and never touches itself. Along such a route the
// order of the pieces makes no difference. So the pieces and the route are sought apart, for each length.
#include "common/games/gears/plan.h"

enum {
    ROUTE_STEPS_MAX = 100000
};

typedef struct search {
    const gears_puzzle *puzzle;
    gears_plan *plan;
    uint8_t distances[PEG_COUNT];
    uint8_t touched[PEG_COUNT]; // By how many pegs of the route so far.
    int32_t steps_left;
} search;

// Copies up to `most` of the palette's pieces of a kind. Returns how many.
static size_t take(const gears_puzzle *puzzle, piece_kind kind, size_t most, gear_piece *to) {
    size_t count = 0;
    for (size_t i = 0; i < puzzle->palette_count && count < most; i++) {
        if (puzzle->palette[i].kind == kind) {
            to[count++] = puzzle->palette[i];
        }
    }
    return count;
}

// Makes the chosen compounds up to the plan's length, with belts that leave the target turning the right way.
static bool fill_up(const gears_puzzle *puzzle, gears_plan *plan, size_t chosen) {
    bool must_reverse = (puzzle->drive_speed.over > 0) != (puzzle->goal.over > 0);
    bool reverses = plan->count % 2 == 0;
    for (size_t belts = must_reverse != reverses; chosen + belts <= plan->count; belts += 2) {
        size_t plain = plan->count - chosen - belts;
        if (take(puzzle, PIECE_BELT, belts, plan->pieces + chosen) == belts &&
            take(puzzle, PIECE_GEAR, plain, plan->pieces + chosen + belts) == plain) {
            return true;
        }
    }
    return false;
}

// Tries each compound from `index` on: left out, and either way up. `speed` is the target's with those
// chosen.
static bool choose_pieces(const gears_puzzle *puzzle, gears_plan *plan, size_t index, size_t chosen,
                          gear_speed speed) {
    while (index < puzzle->palette_count && puzzle->palette[index].kind != PIECE_COMPOUND) {
        index++;
    }
    if (index == puzzle->palette_count || chosen == plan->count) {
        return (speed_equal(speed, puzzle->goal) || speed_equal(speed_reversed(speed), puzzle->goal)) &&
               fill_up(puzzle, plan, chosen);
    }
    bool found = choose_pieces(puzzle, plan, index + 1, chosen, speed);
    gear_piece piece = puzzle->palette[index];
    for (int side = 0; side < 2 && !found; side++, piece = piece_flipped(piece)) {
        plan->pieces[chosen] = piece;
        found = choose_pieces(puzzle, plan, index + 1, chosen + 1,
                              speed_times(speed, piece.driving, piece.driven));
    }
    return found;
}

// Carries on a route of `laid` pegs that ends at `from`.
static bool lay_route(search *seek, uint8_t from, size_t laid) {
    size_t to_lay = seek->plan->count - laid;
    if (seek->distances[from] == 1 || seek->distances[from] > to_lay + 1 || --seek->steps_left < 0) {
        return seek->distances[from] == 1 && to_lay == 0;
    }
    uint8_t near[NEIGHBOURS_MAX];
    size_t count = gears_neighbours(from, near);
    for (size_t i = 0; i < count; i++) {
        seek->touched[near[i]]++;
    }
    bool found = false;
    for (size_t i = 0; i < count && !found; i++) {
        // The peg before `from` is touched twice by now, unless it is the drive.
        if (seek->touched[near[i]] == 1 && near[i] != seek->puzzle->drive) {
            seek->plan->pegs[laid] = near[i];
            found = lay_route(seek, near[i], laid + 1);
        }
    }
    for (size_t i = 0; i < count; i++) {
        seek->touched[near[i]]--;
    }
    return found;
}

plan_outcome gears_find_plan(const gears_puzzle *puzzle, gears_plan *plan) {
    search seek = {.puzzle = puzzle, .plan = plan, .steps_left = ROUTE_STEPS_MAX};
    gears_distances(puzzle, seek.distances);
    gear_speed plain = speed_times(puzzle->drive_speed, puzzle->pegs[puzzle->drive].driving,
                                   puzzle->pegs[puzzle->target].driven);
    // Every route on a square grid is as odd or even as the shortest.
    for (plan->count = seek.distances[puzzle->drive] - 1U; plan->count <= puzzle->palette_count;
         plan->count += 2) {
        if (choose_pieces(puzzle, plan, 0, 0, plain) && lay_route(&seek, puzzle->drive, 0)) {
            return PLAN_FOUND;
        }
    }
    plan->count = 0;
    return seek.steps_left < 0 ? PLAN_GAVE_UP : PLAN_IMPOSSIBLE;
}
