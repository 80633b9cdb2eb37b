#include "common/games/gears/puzzle.h"

#include "common/games/gears/rules.h"

static const char not_square[] = "\"layout\" must be a square of 3 to 7 rows, with / between them";

static const char *read_mark(char mark, uint8_t peg, gears_puzzle *puzzle) {
    if (mark == '.') {
        puzzle->pegs[peg].kind = PIECE_NONE;
    } else if (mark == 'D' || mark == 'T') {
        uint8_t *place = mark == 'D' ? &puzzle->drive : &puzzle->target;
        if (*place != FAR_AWAY) {
            return mark == 'D' ? "\"layout\" has more than one drive" : "\"layout\" has more than one target";
        }
        *place = peg;
    } else if (mark != '#') {
        return mark == '/' ? not_square : "\"layout\" may hold only D, T, # and . in its rows";
    }
    return NULL;
}

static const char *read_rows(const char *text, gears_puzzle *puzzle) {
    size_t side = 0;
    while (text[side] && text[side] != '/') {
        side++;
    }
    if (side < SIDE_MIN || side > SIDE_MAX || text_length(text) != side * (side + 1) - 1) {
        return not_square;
    }
    puzzle->side = (uint8_t)side;
    const char *fault = NULL;
    for (size_t i = 0; text[i] && !fault; i++) {
        size_t column = i % (side + 1);
        if (column < side) {
            fault = read_mark(text[i], (uint8_t)(i / (side + 1) * SIDE_MAX + column), puzzle);
        } else if (text[i] != '/') {
            fault = not_square;
        }
    }
    return fault;
}

static const char *read_layout(const char *text, gears_puzzle *puzzle) {
    for (size_t peg = 0; peg < PEG_COUNT; peg++) {
        puzzle->pegs[peg].kind = PIECE_BLOCK;
    }
    puzzle->drive = puzzle->target = FAR_AWAY;
    const char *fault = read_rows(text, puzzle);
    if (fault) {
        return fault;
    }
    if (puzzle->drive == FAR_AWAY) {
        return "\"layout\" needs a D, for the drive";
    }
    return puzzle->target == FAR_AWAY ? "\"layout\" needs a T, for the target" : NULL;
}

static const char *read_palette(const char *text, gears_puzzle *puzzle) {
    int32_t compounds = 0;
    while (*text) {
        if (*text == ' ') {
            text++;
            continue;
        }
        gear_piece piece;
        text = gears_read_piece(text, &piece);
        if (!text || (*text && *text != ' ')) {
            return "each piece of \"palette\" must be 8, 12, 16, 20 or 24, two unequal ones such as 8:16, or "
                   "belt";
        }
        if (puzzle->palette_count == PALETTE_MAX) {
            return "\"palette\" has more than 16 pieces";
        }
        puzzle->palette[puzzle->palette_count++] = piece;
        compounds += piece.kind == PIECE_COMPOUND;
    }
    if (compounds > COMPOUNDS_MAX) {
        return "\"palette\" has more than 6 compounds";
    }
    return puzzle->palette_count ? NULL : "\"palette\" has no pieces";
}

static const char *mount_ends(const int32_t values[RULES_MAX], gears_puzzle *puzzle) {
    if (!teeth_are_made(values[GEARS_DRIVE_TEETH]) || !teeth_are_made(values[GEARS_TARGET_TEETH])) {
        return "\"driveTeeth\" and \"targetTeeth\" must each be 8, 12, 16, 20 or 24";
    }
    if (!values[GEARS_DRIVE_SPEED] || !values[GEARS_TARGET_SPEED]) {
        return "neither \"driveSpeed\" nor \"targetSpeed\" can be 0";
    }
    uint8_t drive_teeth = (uint8_t)values[GEARS_DRIVE_TEETH];
    uint8_t target_teeth = (uint8_t)values[GEARS_TARGET_TEETH];
    puzzle->pegs[puzzle->drive] = (gear_piece){PIECE_DRIVE, drive_teeth, drive_teeth};
    puzzle->pegs[puzzle->target] = (gear_piece){PIECE_TARGET, target_teeth, target_teeth};
    puzzle->drive_speed = speed_of(values[GEARS_DRIVE_SPEED], 1);
    puzzle->goal = speed_of(values[GEARS_TARGET_SPEED], values[GEARS_TARGET_DIVISOR]);
    return NULL;
}

static const char *check_way(const gears_puzzle *puzzle) {
    uint8_t steps[PEG_COUNT];
    gears_distances(puzzle, steps);
    if (steps[puzzle->drive] == FAR_AWAY) {
        return "\"layout\" leaves no way from the drive to the target";
    }
    return steps[puzzle->drive] == 1 ? "\"layout\" has the drive touching the target" : NULL;
}

const char *gears_read_puzzle(const game_rules *rules, gears_puzzle *puzzle) {
    *puzzle = (gears_puzzle){0};
    const char *fault = read_layout(rules->texts[GEARS_LAYOUT], puzzle);
    fault = fault ? fault : read_palette(rules->texts[GEARS_PALETTE], puzzle);
    fault = fault ? fault : mount_ends(rules->values, puzzle);
    return fault ? fault : check_way(puzzle);
}

static int32_t count_alike(const gear_piece *pieces, size_t count, gear_piece piece) {
    int32_t alike = 0;
    for (size_t i = 0; i < count; i++) {
        alike += piece_alike(pieces[i], piece);
    }
    return alike;
}

// How many like it, either way up, the whole palette has.
static int32_t stock_of(const gears_puzzle *puzzle, gear_piece piece) {
    return count_alike(puzzle->palette, puzzle->palette_count, piece);
}

int32_t gears_left(const gears_puzzle *puzzle, gear_piece piece) {
    return stock_of(puzzle, piece) - count_alike(puzzle->pegs, PEG_COUNT, piece);
}

int32_t gears_used(const gears_puzzle *puzzle) {
    int32_t used = 0;
    for (size_t peg = 0; peg < PEG_COUNT; peg++) {
        used += piece_is_loose(puzzle->pegs[peg]);
    }
    return used;
}

void gears_distances(const gears_puzzle *puzzle, uint8_t steps[PEG_COUNT]) {
    __builtin_memset(steps, FAR_AWAY, PEG_COUNT);
    steps[puzzle->target] = 0;
    uint8_t queue[PEG_COUNT] = {puzzle->target};
    for (size_t next = 0, count = 1; next < count; next++) {
        uint8_t near[NEIGHBOURS_MAX];
        for (size_t i = gears_neighbours(queue[next], near); i-- > 0;) {
            if (steps[near[i]] == FAR_AWAY && puzzle->pegs[near[i]].kind != PIECE_BLOCK) {
                steps[near[i]] = (uint8_t)(steps[queue[next]] + 1);
                queue[count++] = near[i];
            }
        }
    }
}
