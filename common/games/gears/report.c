#include "common/games/gears/report.h"

#include "common/engine/fields.h"

const char *const gears_kind_names[] = {
    [PIECE_DRIVE] = "drive",       [PIECE_TARGET] = "target", [PIECE_GEAR] = "gear",
    [PIECE_COMPOUND] = "compound", [PIECE_BELT] = "belt",
};
const char *const gears_mesh_names[] = {[MESH_TEETH] = "teeth", [MESH_BELT] = "belt", [MESH_IDLE] = "idle"};
const char *const gears_verdict_names[] = {
    [VERDICT_WON] = "won",
    [VERDICT_JAMMED] = "jammed",
    [VERDICT_UNCONNECTED] = "unconnected",
    [VERDICT_WRONG_WAY] = "wrongWay",
    [VERDICT_WRONG_SPEED] = "wrongSpeed",
    [VERDICT_WRONG_BOTH] = "wrongBoth",
};

static void write_peg(const char *key, uint8_t peg, json_writer *out) {
    char name[PEG_NAME_LENGTH + 1];
    gears_name_peg(peg, name);
    json_string_field(out, key, name);
}

static void write_speed(const char *key, gear_speed speed, json_writer *out) {
    json_open_field(out, key, '[');
    json_int(out, speed.over);
    json_int(out, speed.under);
    json_close(out, ']');
}

static void write_piece(gear_piece piece, json_writer *out) {
    json_string_field(out, FIELD(kind), gears_kind_names[piece.kind]);
    json_int_field(out, FIELD(driven), piece.driven);
    json_int_field(out, FIELD(driving), piece.driving);
}

static void write_rows(const gears_puzzle *puzzle, json_writer *out) {
    static const char marks[] = ".#DT..."; // By piece_kind.
    json_open_field(out, FIELD(rows), '[');
    for (size_t row = 0; row < puzzle->side; row++) {
        char text[SIDE_MAX];
        for (size_t column = 0; column < puzzle->side; column++) {
            text[column] = marks[puzzle->pegs[row * SIDE_MAX + column].kind];
        }
        json_plain(out, text, puzzle->side);
    }
    json_close(out, ']');
}

static void write_pieces(const gears_state *game, const gear_train *train, json_writer *out) {
    bool spins = game->running && train->verdict != VERDICT_JAMMED;
    json_open_field(out, FIELD(pieces), '[');
    for (size_t peg = 0; peg < PEG_COUNT; peg++) {
        if (!piece_turns(game->puzzle.pegs[peg])) {
            continue;
        }
        json_open(out, '{');
        write_peg(FIELD(peg), (uint8_t)peg, out);
        write_piece(game->puzzle.pegs[peg], out);
        json_bool_field(out, FIELD(powered), train->depth[peg] != FAR_AWAY);
        if (spins && train->depth[peg] != FAR_AWAY) {
            write_speed(FIELD(speed), train->speeds[peg], out);
        }
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_meshes(const gears_state *game, const gear_train *train, json_writer *out) {
    json_open_field(out, FIELD(meshes), '[');
    for (const gear_mesh *mesh = train->meshes; mesh < train->meshes + train->mesh_count; mesh++) {
        json_open(out, '{');
        write_peg(FIELD(from), mesh->from, out);
        write_peg(FIELD(to), mesh->to, out);
        json_string_field(out, FIELD(kind), gears_mesh_names[mesh->kind]);
        json_bool_field(out, FIELD(binds), game->running && mesh->binds);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static bool is_first_of_its_sort(const gears_puzzle *puzzle, size_t index) {
    size_t first = 0;
    while (!piece_alike(puzzle->palette[first], puzzle->palette[index])) {
        first++;
    }
    return first == index;
}

static void write_palette(const gears_puzzle *puzzle, json_writer *out) {
    json_open_field(out, FIELD(palette), '[');
    for (size_t i = 0; i < puzzle->palette_count; i++) {
        if (is_first_of_its_sort(puzzle, i)) {
            json_open(out, '{');
            write_piece(puzzle->palette[i], out);
            json_int_field(out, FIELD(left), gears_left(puzzle, puzzle->palette[i]));
            json_close(out, '}');
        }
    }
    json_close(out, ']');
}

// How far the driven pieces have come towards the target, as a percentage of the shortest way.
static int32_t reach_percent(const gears_puzzle *puzzle, const gear_train *train) {
    uint8_t steps[PEG_COUNT];
    gears_distances(puzzle, steps);
    int32_t whole = steps[puzzle->drive];
    int32_t nearest = whole;
    for (size_t peg = 0; peg < PEG_COUNT; peg++) {
        if (train->depth[peg] != FAR_AWAY && steps[peg] < nearest) {
            nearest = steps[peg];
        }
    }
    return 100 * (whole - nearest) / whole;
}

void gears_report_step(const char *action, uint8_t peg, json_writer *out) {
    json_open_field(out, FIELD(steps), '[');
    json_open(out, '{');
    json_string_field(out, FIELD(action), action);
    write_peg(FIELD(peg), peg, out);
    json_close(out, '}');
    json_close(out, ']');
    json_string_field(out, FIELD(reset), NULL);
}

static void write_board(const gears_state *game, const gear_train *train, json_writer *out) {
    json_open_field(out, FIELD(board), '{');
    write_rows(&game->puzzle, out);
    write_pieces(game, train, out);
    write_meshes(game, train, out);
    write_palette(&game->puzzle, out);
    json_close(out, '}');
}

void gears_report_state(const gears_state *game, bool veiled, json_writer *out) {
    gear_train train;
    gears_trace(&game->puzzle, &train);
    json_open(out, '{');
    json_int_field(out, FIELD(ply), game->ply);
    json_int_field(out, FIELD(score), game->score);
    json_int_field(out, FIELD(level), game->level);
    write_speed(FIELD(driveSpeed), game->puzzle.drive_speed, out);
    write_speed(FIELD(targetSpeed), game->puzzle.goal, out);
    json_int_field(out, FIELD(used), gears_used(&game->puzzle));
    json_int_field(out, FIELD(reach), reach_percent(&game->puzzle, &train));
    json_int_field(out, FIELD(failedRuns), game->failed_runs);
    json_string_field(out, FIELD(verdict), game->running ? gears_verdict_names[train.verdict] : NULL);
    json_int_field(out, FIELD(readyMs), game->ready_ms);
    json_optional_int_field(out, FIELD(deadlineMs), game->deadline_ms >= 0, game->deadline_ms);
    json_string_field(out, FIELD(over), end_reason_name((end_reason)game->over));
    if (!veiled) {
        write_board(game, &train, out);
    }
    json_close(out, '}');
}
