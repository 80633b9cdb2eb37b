#include "common/games/sudoku/move.h"

#include "common/engine/fields.h"

enum {
    DIGIT_POINTS = 10,
    WIN_POINTS = 1000,
    SPEED_POINTS = 8000,
    MISTAKES_TO_HALVE = 4,
};

// Each blank is harder to find, the more there are. The higher grades also take time to pencil in.
static const int64_t par_ms_per_blank_squared[] = {
    [SUDOKU_NO_GRADE] = 200, [SUDOKU_SINGLES] = 200, [SUDOKU_CROSSINGS] = 300, [SUDOKU_PAIRS] = 400};

_Static_assert(WIN_POINTS > SUDOKU_CELLS * DIGIT_POINTS, "any win must beat any loss");

void sudoku_format_move(unsigned cell, unsigned digit, char text[MOVE_TEXT_SIZE]) {
    const char move[] = {(char)('a' + cell % SUDOKU_SIDE), (char)('1' + cell / SUDOKU_SIDE), '=',
                         (char)('0' + digit), '\0'};
    text_copy(text, MOVE_TEXT_SIZE, move);
}

static bool is_among_nine(char letter, char first) {
    return letter >= first && letter < first + SUDOKU_SIDE;
}

bool sudoku_parse_move(const char *text, unsigned *cell, uint8_t *digit) {
    if (!is_among_nine(text[0], 'a') || !is_among_nine(text[1], '1') || text[2] != '=' ||
        !is_among_nine(text[3], '1') || text[4]) {
        return false;
    }
    *cell = (unsigned)((text[1] - '1') * SUDOKU_SIDE + text[0] - 'a');
    *digit = (uint8_t)(text[3] - '0');
    return true;
}

int64_t sudoku_par_ms(const sudoku_state *game) {
    int64_t blanks = SUDOKU_CELLS - game->clue_count;
    return par_ms_per_blank_squared[game->grade] * blanks * blanks;
}

// The part for speed halves at par, and halves with four mistakes.
static int32_t win_points(const sudoku_state *game, int64_t at_ms) {
    int64_t par_ms = sudoku_par_ms(game);
    return WIN_POINTS + (int32_t)(SPEED_POINTS * par_ms * MISTAKES_TO_HALVE /
                                  ((par_ms + at_ms) * (MISTAKES_TO_HALVE + game->mistakes)));
}

static void place(sudoku_state *game, unsigned cell, int64_t at_ms) {
    game->board.at[cell] = game->puzzle.solution.at[cell];
    game->placed++;
    game->score += DIGIT_POINTS;
    if (!sudoku_blanks_left(game)) {
        game->score += win_points(game, at_ms);
        game->over = END_WON;
    }
}

// Which of the cell's houses are full.
static void report_completed(const sudoku_grid *board, unsigned cell, json_writer *out) {
    bool has_blank[SUDOKU_HOUSES] = {false};
    for (unsigned other = 0; other < SUDOKU_CELLS; other++) {
        if (!board->at[other]) {
            sudoku_place blank = sudoku_place_of(other);
            has_blank[blank.row] = has_blank[blank.column] = has_blank[blank.box] = true;
        }
    }
    static const char *const names[] = {"row", "column", "box"};
    sudoku_place place = sudoku_place_of(cell);
    const uint8_t houses[] = {place.row, place.column, place.box};
    json_open_field(out, FIELD(completed), '[');
    for (size_t i = 0; i < COUNT_OF(houses); i++) {
        if (!has_blank[houses[i]]) {
            json_string(out, names[i]);
        }
    }
    json_close(out, ']');
}

static void report(const sudoku_state *game, const char *text, unsigned cell, int32_t points,
                   json_writer *out) {
    json_open_field(out, FIELD(steps), '[');
    json_open(out, '{');
    json_key(out, FIELD(cell));
    json_plain(out, text, 2);
    json_int_field(out, FIELD(digit), text[3] - '0');
    json_bool_field(out, FIELD(correct), game->board.at[cell] != 0);
    json_int_field(out, FIELD(points), points);
    report_completed(&game->board, cell, out);
    json_close(out, '}');
    json_close(out, ']');
    json_string_field(out, FIELD(reset), NULL);
}

error_code sudoku_move(sudoku_state *game, const char *text, int64_t at_ms, json_writer *effects) {
    unsigned cell = 0;
    uint8_t digit = 0;
    if (!sudoku_parse_move(text, &cell, &digit) || game->board.at[cell]) {
        return ERROR_BAD_MOVE;
    }
    int32_t score_before = game->score;
    game->ready_ms = at_ms;
    if (digit == game->puzzle.solution.at[cell]) {
        place(game, cell, at_ms);
    } else if (++game->mistakes == game->max_mistakes) {
        game->over = END_LOST;
    }
    if (effects) {
        report(game, text, cell, game->score - score_before, effects);
    }
    return ERROR_NONE;
}
