#include "common/games/match3/report.h"

#include "common/engine/fields.h"

// Every move's reply passes through here, so lists are put together on the stack, where their size is
// known, and appended whole.

static void write_cells(cell_set cells, json_writer *out) {
    char text[CELL_COUNT * sizeof "\"a1\""];
    char *end = text;
    for (; cells; cells = cells_after_first(cells)) {
        __builtin_memcpy(end, "\"a1\",", sizeof "\"a1\"");
        cell_name(cells_first(cells), end + 1);
        end += sizeof "\"a1\"";
    }
    json_open(out, '[');
    json_append(out, text, end == text ? 0 : (size_t)(end - text) - 1);
    json_close(out, ']');
}

static void write_kind(cell_index cell, const char *kind, json_writer *out) {
    char name[CELL_NAME_LENGTH + 1] = "";
    cell_name(cell, name);
    json_key(out, name);
    json_plain(out, kind, text_length(kind));
}

// Maps each of `cells` to its kind; given a combo's `step`, the combo's cell to its name.
static void write_kinds(const match3_board *board, cell_set cells, const match3_step *step,
                        json_writer *out) {
    json_open(out, '{');
    for (; cells; cells = cells_after_first(cells)) {
        cell_index cell = cells_first(cells);
        bool is_combo = step && step->combo && cell == step->combo_cell;
        write_kind(cell, is_combo ? step->combo : match3_kind_name(match3_kind_at(board, cell)), out);
    }
    json_close(out, '}');
}

void match3_report_step(const match3_state *game, const match3_step *step, json_writer *out) {
    const match3_board *board = &game->board;
    json_open(out, '{');
    json_int_field(out, FIELD(points), step->points);
    json_key(out, FIELD(cleared));
    write_cells(step->cleared, out);
    json_key(out, FIELD(fired));
    write_kinds(board, step->fired, step, out);
    json_key(out, FIELD(made));
    write_kinds(&step->made_gems, step->made, NULL, out);
    if (game->rules.lead) {
        json_key(out, FIELD(thawed));
        write_cells(match3_thawed(board, step), out);
    }
}

void match3_report_frost(cell_set cancelled, unsigned sent, json_writer *out) {
    json_open_field(out, FIELD(frost), '{');
    json_key(out, FIELD(cancelled));
    write_cells(cancelled, out);
    json_int_field(out, FIELD(sent), sent);
    json_close(out, '}');
}

void match3_report_spawned(const match3_board *board, unsigned size, cell_set spawned, json_writer *out) {
    char text[CELL_COUNT + GRID_MAX * sizeof "\"\"" + 1];
    char *end = text;
    for (unsigned column = 0; column < size; column++) {
        *end++ = column ? ',' : '[';
        *end++ = '"';
        for (cell_set rest = spawned & CELLS_COLUMN_A << column; rest; rest ^= cells_of(cells_last(rest))) {
            *end++ = MATCH3_LETTERS[match3_color_at(board, cells_last(rest))];
        }
        *end++ = '"';
    }
    *end++ = ']';
    json_key(out, FIELD(spawned));
    json_raw(out, text, (size_t)(end - text));
    json_close(out, '}');
}

static void write_rows(const match3_board *board, unsigned size, json_writer *out) {
    char letters[CELL_COUNT] = "";
    for (size_t plane = 0; plane <= COLORS_MAX; plane++) {
        for (cell_set rest = board->planes[plane]; rest; rest = cells_after_first(rest)) {
            letters[cells_first(rest)] = MATCH3_LETTERS[plane];
        }
    }
    char text[CELL_COUNT + GRID_MAX * sizeof "\"\"" + 1];
    char *end = text;
    for (unsigned row = 0; row < size; row++) {
        *end++ = row ? ',' : '[';
        *end++ = '"';
        // Eight letters are one store; on a smaller board, what follows overwrites the spare ones.
        __builtin_memcpy(end, &letters[cell_at(row, 0)], GRID_MAX);
        end += size;
        *end++ = '"';
    }
    *end++ = ']';
    json_raw(out, text, (size_t)(end - text));
}

static void write_board_and_hint(const match3_state *game, json_writer *out) {
    json_open_field(out, FIELD(board), '{');
    json_key(out, FIELD(rows));
    write_rows(&game->board, game->rules.size, out);
    json_key(out, FIELD(specials));
    write_kinds(&game->board, match3_specials(&game->board), NULL, out);
    if (game->rules.lead) {
        json_key(out, FIELD(frozen));
        write_cells(game->board.frozen, out);
    }
    json_close(out, '}');
    json_key(out, FIELD(hint));
    if (game->over) {
        json_null(out);
    } else {
        char hint[SWAP_TEXT_LENGTH + 1];
        match3_format_swap(game->hint, hint);
        json_plain(out, hint, SWAP_TEXT_LENGTH);
    }
}

static void write_warnings(const match3_state *game, json_writer *out) {
    json_open_field(out, FIELD(incoming), '[');
    for (size_t i = 0; i < game->warnings.count; i++) {
        char name[CELL_NAME_LENGTH + 1] = "";
        cell_name(game->warnings.cells[i], name);
        json_open(out, '{');
        json_string_field(out, FIELD(cell), name);
        json_optional_int_field(out, FIELD(atMs), game->rules.seconds != 0, game->warnings.at_ms[i]);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void match3_report_state(const match3_state *game, bool veiled, json_writer *out) {
    json_int_field(out, FIELD(ply), game->ply);
    json_int_field(out, FIELD(score), game->score);
    json_int_field(out, FIELD(level), game->level);
    json_optional_int_field(out, FIELD(goal), game->goal != 0, game->goal);
    json_optional_int_field(out, FIELD(movesLeft), game->rules.moves != 0, game->rules.moves - game->ply);
    json_int_field(out, FIELD(readyMs), game->ready_ms);
    json_optional_int_field(out, FIELD(deadlineMs), game->deadline_ms != MATCH3_NO_DEADLINE,
                            game->deadline_ms);
    json_string_field(out, FIELD(over), end_reason_name((end_reason)game->over));
    if (game->rules.heat_step) {
        json_int_field(out, FIELD(heat), game->heat);
    }
    if (game->rules.lead) {
        json_int_field(out, FIELD(rivalScore), game->rival_score);
        write_warnings(game, out);
    }
    if (!veiled) {
        write_board_and_hint(game, out);
    }
}
