#include "common/games/gears/train.h"

typedef struct tracing {
    const gears_puzzle *puzzle;
    gear_train *train;
    uint8_t queue[PEG_COUNT];
    size_t queued;
    bool disputed[PEG_COUNT]; // Driven in two ways that disagree.
    bool held[PEG_COUNT];     // Disputed, or driven by a piece that is held: it has no speed to pass on.
} tracing;

static void add_mesh(gear_train *train, uint8_t from, uint8_t to, mesh_kind kind) {
    ENGINE_ASSERT(train->mesh_count < MESHES_MAX);
    train->meshes[train->mesh_count++] = (gear_mesh){.from = from, .to = to, .kind = (uint8_t)kind};
}

static void drive_on(tracing *trace, uint8_t from, uint8_t to) {
    gear_train *train = trace->train;
    gear_piece driver = trace->puzzle->pegs[from];
    bool belted = driver.kind == PIECE_BELT;
    add_mesh(train, from, to, belted ? MESH_BELT : MESH_TEETH);
    if (train->depth[to] == FAR_AWAY) {
        train->depth[to] = (uint8_t)(train->depth[from] + 1);
        trace->queue[trace->queued++] = to;
    }
    if (trace->held[from]) {
        trace->held[to] = true;
        return;
    }
    gear_speed speed = speed_times(train->speeds[from], belted ? driver.driving : -driver.driving,
                                   trace->puzzle->pegs[to].driven);
    if (!train->speeds[to].under) {
        train->speeds[to] = speed;
    } else if (!speed_equal(train->speeds[to], speed)) {
        trace->held[to] = trace->disputed[to] = true;
    }
}

static void spread(tracing *trace) {
    for (size_t next = 0; next < trace->queued; next++) {
        uint8_t from = trace->queue[next];
        uint8_t near[NEIGHBOURS_MAX];
        for (size_t i = 0, count = gears_neighbours(from, near); i < count; i++) {
            if (piece_turns(trace->puzzle->pegs[near[i]]) &&
                trace->train->depth[near[i]] > trace->train->depth[from]) {
                drive_on(trace, from, near[i]);
            }
        }
    }
}

static void add_idle_meshes(const gears_puzzle *puzzle, gear_train *train) {
    for (size_t peg = 0; peg < PEG_COUNT; peg++) {
        if (!piece_turns(puzzle->pegs[peg]) || train->depth[peg] != FAR_AWAY) {
            continue;
        }
        uint8_t near[NEIGHBOURS_MAX];
        for (size_t i = 0, count = gears_neighbours((uint8_t)peg, near); i < count; i++) {
            if (near[i] > peg && piece_turns(puzzle->pegs[near[i]])) {
                add_mesh(train, (uint8_t)peg, near[i], MESH_IDLE);
            }
        }
    }
}

static train_verdict judge_target(const gears_puzzle *puzzle, const gear_train *train) {
    if (train->depth[puzzle->target] == FAR_AWAY) {
        return VERDICT_UNCONNECTED;
    }
    gear_speed speed = train->speeds[puzzle->target];
    if ((speed.over > 0) == (puzzle->goal.over > 0)) {
        return speed_equal(speed, puzzle->goal) ? VERDICT_WON : VERDICT_WRONG_SPEED;
    }
    return speed_equal(speed_reversed(speed), puzzle->goal) ? VERDICT_WRONG_WAY : VERDICT_WRONG_BOTH;
}

void gears_trace(const gears_puzzle *puzzle, gear_train *train) {
    *train = (gear_train){0};
    __builtin_memset(train->depth, FAR_AWAY, sizeof train->depth);
    train->depth[puzzle->drive] = 0;
    train->speeds[puzzle->drive] = puzzle->drive_speed;
    tracing trace = {.puzzle = puzzle, .train = train, .queue = {puzzle->drive}, .queued = 1};
    spread(&trace);
    bool jammed = false;
    for (size_t i = 0; i < train->mesh_count; i++) {
        train->meshes[i].binds = trace.disputed[train->meshes[i].to];
        jammed = jammed || train->meshes[i].binds;
    }
    add_idle_meshes(puzzle, train);
    train->verdict = jammed ? VERDICT_JAMMED : judge_target(puzzle, train);
}
