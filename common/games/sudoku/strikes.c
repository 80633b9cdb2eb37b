#include "common/games/sudoku/strikes.h"

// The two others of a set of three.
static const uint8_t others[SUDOKU_BOX_SIDE][2] = {{1, 2}, {0, 2}, {0, 1}};

// Three rows or columns and the three boxes that they cross.
typedef struct band {
    unsigned first;
    unsigned across; // From a cell to its neighbour in the next line.
    unsigned along;
} band;

static inline unsigned crossing_start(band at, unsigned line, unsigned box) {
    return at.first + line * at.across + box * SUDOKU_BOX_SIDE * at.along;
}

static void strike_crossing(band at, unsigned line, unsigned box, unsigned digits, sudoku_digits *struck) {
    for (unsigned i = 0; i < SUDOKU_BOX_SIDE; i++) {
        struck[crossing_start(at, line, box) + i * at.along] |= (sudoku_digits)digits;
    }
}

static bool strike_in_band(band at, const sudoku_digits *fits, sudoku_digits *struck) {
    unsigned has[SUDOKU_BOX_SIDE][SUDOKU_BOX_SIDE];
    for (unsigned line = 0; line < SUDOKU_BOX_SIDE; line++) {
        for (unsigned box = 0; box < SUDOKU_BOX_SIDE; box++) {
            unsigned cell = crossing_start(at, line, box);
            has[line][box] = fits[cell] | fits[cell + at.along] | fits[cell + 2 * at.along];
        }
    }
    bool found = false;
    for (unsigned line = 0; line < SUDOKU_BOX_SIDE; line++) {
        for (unsigned box = 0; box < SUDOKU_BOX_SIDE; box++) {
            unsigned in_line = has[line][others[box][0]] | has[line][others[box][1]];
            unsigned in_box = has[others[line][0]][box] | has[others[line][1]][box];
            unsigned locked = has[line][box] & (in_line ^ in_box);
            for (unsigned i = 0; locked && i < 2; i++) {
                strike_crossing(at, line, others[box][i], locked, struck);
                strike_crossing(at, others[line][i], box, locked, struck);
                found = true;
            }
        }
    }
    return found;
}

bool sudoku_strike_crossings(const sudoku_digits fits[SUDOKU_CELLS], sudoku_digits struck[SUDOKU_CELLS]) {
    bool found = false;
    for (unsigned line = 0; line < SUDOKU_SIDE; line += SUDOKU_BOX_SIDE) {
        found |= strike_in_band((band){line * SUDOKU_SIDE, SUDOKU_SIDE, 1}, fits, struck);
        found |= strike_in_band((band){line, 1, SUDOKU_SIDE}, fits, struck);
    }
    return found;
}

static inline bool is_two(unsigned digits) {
    unsigned rest = digits & (digits - 1);
    return rest && !(rest & (rest - 1));
}

typedef struct house_blanks {
    uint8_t count;
    uint8_t cells[SUDOKU_SIDE];
} house_blanks;

// The two cells hold the two digits, so those go nowhere else in the house, and nothing else goes there.
static bool strike_around_pair(const house_blanks *house, unsigned first, unsigned second, unsigned pair,
                               const sudoku_digits *fits, sudoku_digits *struck) {
    bool found = false;
    for (unsigned i = 0; i < house->count; i++) {
        unsigned cell = house->cells[i];
        unsigned out = fits[cell] & (i == first || i == second ? ~pair : pair);
        struck[cell] |= (sudoku_digits)out;
        found |= out != 0;
    }
    return found;
}

static bool strike_in_house(const house_blanks *house, const sudoku_digits *fits, sudoku_digits *struck) {
    unsigned once = 0;
    unsigned twice = 0;
    unsigned thrice = 0;
    for (unsigned i = 0; i < house->count; i++) {
        unsigned here = fits[house->cells[i]];
        thrice |= twice & here;
        twice |= once & here;
        once |= here;
    }
    bool found = false;
    for (unsigned first = 0; first < house->count; first++) {
        unsigned here = fits[house->cells[first]];
        unsigned scarce = here & ~thrice;
        if (!is_two(here) && !(scarce & (scarce - 1))) {
            continue;
        }
        for (unsigned second = first + 1; second < house->count; second++) {
            unsigned there = fits[house->cells[second]];
            unsigned pair = here == there && is_two(here) ? here : scarce & there;
            if (is_two(pair)) {
                found |= strike_around_pair(house, first, second, pair, fits, struck);
            }
        }
    }
    return found;
}

bool sudoku_strike_pairs(const sudoku_digits fits[SUDOKU_CELLS], sudoku_digits struck[SUDOKU_CELLS]) {
    house_blanks houses[SUDOKU_HOUSES] = {0};
    for (unsigned cell = 0; cell < SUDOKU_CELLS; cell++) {
        if (fits[cell]) {
            sudoku_place place = sudoku_place_of(cell);
            houses[place.row].cells[houses[place.row].count++] = place.cell;
            houses[place.column].cells[houses[place.column].count++] = place.cell;
            houses[place.box].cells[houses[place.box].count++] = place.cell;
        }
    }
    bool found = false;
    for (unsigned house = 0; house < SUDOKU_HOUSES; house++) {
        found |= strike_in_house(&houses[house], fits, struck);
    }
    return found;
}
