#include "client/sdl/games/gears/bench.h"

#include <string.h>

#include "client/sdl/net/message.h"
#include "common/games/gears/report.h"

// The name's place among `names`; `count` if it has none.
static size_t read_name(const cJSON *item, const char *path, const char *const *names, size_t count) {
    size_t index = 0;
    while (index < count && !(names[index] && message_is(item, path, names[index]))) {
        index++;
    }
    return index;
}

static gear_speed read_speed(const cJSON *pair) {
    int under = message_int(pair, "1");
    return under > 0 ? (gear_speed){message_int(pair, "0"), under} : (gear_speed){0, 1};
}

static bool read_peg(const gears_bench *bench, const cJSON *item, const char *path, uint8_t *peg) {
    return gears_read_peg(message_text(item, path), peg) && bench_has(bench, *peg);
}

static bool read_piece(const cJSON *item, gear_piece *piece) {
    size_t kind = read_name(item, FIELD(kind), gears_kind_names, COUNT_OF(gears_kind_names));
    int driven = message_int(item, FIELD(driven));
    int driving = message_int(item, FIELD(driving));
    *piece = (gear_piece){(uint8_t)kind, (uint8_t)driven, (uint8_t)driving};
    return kind < COUNT_OF(gears_kind_names) && teeth_are_made(driven) && teeth_are_made(driving);
}

static void read_rows(gears_bench *bench, const cJSON *board) {
    int side = message_count(board, FIELD(rows));
    bench->side = side <= SIDE_MAX ? side : 0;
    const cJSON *row = message_first(board, FIELD(rows));
    for (int y = 0; y < bench->side; y++, row = row->next) {
        const char *marks = message_text(row, "");
        for (int x = 0; x < side && marks[x]; x++) {
            bench->pegs[y * SIDE_MAX + x].piece.kind = marks[x] == '#' ? PIECE_BLOCK : PIECE_NONE;
        }
    }
}

static void read_pieces(gears_bench *bench, const cJSON *board) {
    MESSAGE_EACH (item, board, FIELD(pieces)) {
        uint8_t peg;
        gear_piece piece;
        if (read_peg(bench, item, FIELD(peg), &peg) && read_piece(item, &piece)) {
            bench->pegs[peg] = (bench_peg){piece, read_speed(message_item(item, FIELD(speed))),
                                           message_flag(item, FIELD(powered))};
            bench->drive = piece.kind == PIECE_DRIVE ? peg : bench->drive;
            bench->target = piece.kind == PIECE_TARGET ? peg : bench->target;
        }
    }
}

static void read_meshes(gears_bench *bench, const cJSON *board) {
    MESSAGE_EACH (item, board, FIELD(meshes)) {
        gear_mesh mesh = {
            .kind = (uint8_t)read_name(item, FIELD(kind), gears_mesh_names, COUNT_OF(gears_mesh_names)),
            .binds = message_flag(item, FIELD(binds))};
        if (bench->mesh_count < MESHES_MAX && read_peg(bench, item, FIELD(from), &mesh.from) &&
            read_peg(bench, item, FIELD(to), &mesh.to)) {
            bench->meshes[bench->mesh_count++] = mesh;
        }
    }
}

static void read_palette(gears_bench *bench, const cJSON *board) {
    MESSAGE_EACH (item, board, FIELD(palette)) {
        bench_stock stock = {.left = message_int(item, FIELD(left))};
        if (bench->sorts < PALETTE_MAX && read_piece(item, &stock.piece)) {
            bench->palette[bench->sorts++] = stock;
        }
    }
}

void bench_read(gears_bench *bench, const cJSON *state) {
    size_t verdict = read_name(state, FIELD(verdict), gears_verdict_names, COUNT_OF(gears_verdict_names));
    *bench = (gears_bench){
        .drive_speed = read_speed(message_item(state, FIELD(driveSpeed))),
        .goal = read_speed(message_item(state, FIELD(targetSpeed))),
        .used = message_int(state, FIELD(used)),
        .reach_percent = message_int(state, FIELD(reach)),
        .running = verdict < COUNT_OF(gears_verdict_names),
        .verdict = (train_verdict)(verdict % COUNT_OF(gears_verdict_names)),
        .over = message_has(state, FIELD(over)),
    };
    const cJSON *board = message_item(state, FIELD(board));
    read_rows(bench, board);
    read_pieces(bench, board);
    read_meshes(bench, board);
    read_palette(bench, board);
}

int bench_stock_in(const gears_bench *bench, const char *move) {
    const char *name = strchr(move, '=');
    gear_piece piece;
    for (int index = 0; name && gears_read_piece(name + 1, &piece) && index < bench->sorts; index++) {
        if (piece_alike(bench->palette[index].piece, piece)) {
            return index;
        }
    }
    return -1;
}
