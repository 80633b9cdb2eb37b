#include "common/games/blocks/report.h"

#include "common/engine/fields.h"

static void write_kind(uint8_t kind, json_writer *out) {
    if (kind) {
        json_plain(out, &BLOCKS_LETTERS[kind], 1);
    } else {
        json_null(out);
    }
}

static void write_board(const blocks_well *well, json_writer *out) {
    json_open_field(out, FIELD(board), '{');
    json_open_field(out, FIELD(rows), '[');
    for (int y = 0; y < well->height; y++) {
        char row[BLOCKS_WIDTH_MAX];
        for (int x = 0; x < well->width; x++) {
            row[x] = BLOCKS_LETTERS[blocks_well_at(well, x, y)];
        }
        json_plain(out, row, (size_t)well->width);
    }
    json_close(out, ']');
    json_close(out, '}');
}

static void write_piece_fields(blocks_piece piece, json_writer *out) {
    json_key(out, FIELD(kind));
    write_kind(piece.kind, out);
    json_int_field(out, FIELD(turn), piece.turn);
    json_int_field(out, FIELD(x), piece.x);
    json_int_field(out, FIELD(y), piece.y);
    json_open_field(out, FIELD(cells), '[');
    blocks_cells cells = blocks_piece_cells(piece);
    for (size_t i = 0; i < BLOCKS_PIECE_CELLS; i++) {
        json_open(out, '[');
        json_int(out, cells.at[i].x);
        json_int(out, cells.at[i].y);
        json_close(out, ']');
    }
    json_close(out, ']');
}

static void write_piece(const blocks_state *game, json_writer *out) {
    if (!game->piece.kind) {
        json_null(out);
        return;
    }
    json_open(out, '{');
    write_piece_fields(game->piece, out);
    json_int_field(out, FIELD(shadow), blocks_well_depth(&game->well, game->piece));
    json_int_field(out, FIELD(lowest), game->lowest);
    json_int_field(out, FIELD(resets), game->resets);
    json_close(out, '}');
}

static void write_lock(const blocks_lock *lock, json_writer *out) {
    if (!lock->count) {
        json_null(out);
        return;
    }
    json_open(out, '{');
    json_int_field(out, FIELD(count), lock->count);
    json_int_field(out, FIELD(atMs), lock->at_ms);
    write_piece_fields(lock->piece, out);
    json_int_field(out, FIELD(dropped), lock->dropped);
    json_int_field(out, FIELD(points), lock->points);
    json_open_field(out, FIELD(cleared), '[');
    for (blocks_row_set rest = lock->cleared; rest; rest &= rest - 1) {
        json_int(out, __builtin_ctzll(rest));
    }
    json_close(out, ']');
    json_close(out, '}');
}

static void write_unveiled_fields(const blocks_state *game, json_writer *out) {
    write_board(&game->well, out);
    json_key(out, FIELD(piece));
    write_piece(game, out);
    json_open_field(out, FIELD(next), '[');
    for (size_t i = 0; i < BLOCKS_NEXT_COUNT && game->next[i]; i++) {
        write_kind(game->next[i], out);
    }
    json_close(out, ']');
    json_key(out, FIELD(hold));
    write_kind(game->hold, out);
    json_bool_field(out, FIELD(canHold), game->can_hold);
    json_optional_int_field(out, FIELD(fallMs), game->fall_ms != 0, game->fall_ms);
    json_optional_int_field(out, FIELD(lockMs), game->lock_ms != 0, game->lock_ms);
    json_key(out, FIELD(lastLock));
    write_lock(&game->lock, out);
}

void blocks_report_state(const blocks_state *game, bool veiled, json_writer *out) {
    json_open(out, '{');
    json_int_field(out, FIELD(ply), game->ply);
    json_int_field(out, FIELD(score), game->score);
    json_int_field(out, FIELD(level), game->level);
    json_int_field(out, FIELD(lines), game->lines);
    json_int_field(out, FIELD(readyMs), game->ready_ms);
    json_optional_int_field(out, FIELD(deadlineMs), false, 0);
    json_string_field(out, FIELD(over), end_reason_name((end_reason)game->over));
    if (!veiled) {
        write_unveiled_fields(game, out);
    }
    json_close(out, '}');
}

void blocks_report_effects(const blocks_state *game, bool locked, json_writer *out) {
    json_open_field(out, FIELD(steps), '[');
    if (locked) {
        write_lock(&game->lock, out);
    }
    json_close(out, ']');
    json_string_field(out, FIELD(reset), NULL);
}
