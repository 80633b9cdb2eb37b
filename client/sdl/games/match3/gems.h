// The grid of gems. It plays out what the server reports, and knows nothing of matching or scoring.
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    GEMS_SIDE_MAX = 8,
    GEMS_MAX = GEMS_SIDE_MAX * GEMS_SIDE_MAX,
    GEMS_MOVE_SIZE = 5,
};

typedef enum gem_hue {
    HUE_RED,
    HUE_ORANGE,
    HUE_YELLOW,
    HUE_GREEN,
    HUE_BLUE,
    HUE_PURPLE,
    HUE_CUBE,
    HUE_COUNT,
} gem_hue;

// What a gem is made into or fires as. A gem on the board is one of the first four.
typedef enum gem_power {
    POWER_NONE,
    POWER_ROW,
    POWER_COLUMN,
    POWER_WRAPPED,
    POWER_CUBE,
    POWER_CROSS,
    POWER_BIG_CROSS,
    POWER_BIG_WRAPPED,
    POWER_BOARD,
    POWER_COUNT,
} gem_power;

typedef struct gem_look {
    uint8_t hue;
    uint8_t power;
    bool frozen;
} gem_look;

// A cell is its row times GEMS_SIDE_MAX plus its column, whatever the board's size.
enum {
    GEMS_NO_CELL = -1
};

// A bit for each cell.
typedef uint64_t gems_set;

typedef struct gems_move {
    int from;
    int to;
} gems_move;

// Of size 0 when there is none to show.
typedef struct gems_board {
    int size;
    gem_look at[GEMS_MAX];
} gems_board;

typedef struct gems_step {
    int64_t points;
    bool cleared[GEMS_MAX];
    gems_set thawed;
    uint8_t fired[GEMS_MAX];
    uint8_t made[GEMS_MAX];
    uint8_t spawned[GEMS_SIDE_MAX][GEMS_SIDE_MAX]; // By column, lowest first.
} gems_step;

// How a gem came to its cell.
typedef struct gems_fall {
    uint8_t rows;
    bool made;
} gems_fall;

static inline int gems_cell(int column, int row) {
    return row * GEMS_SIDE_MAX + column;
}

static inline int gems_column(int cell) {
    return cell % GEMS_SIDE_MAX;
}

static inline int gems_row(int cell) {
    return cell / GEMS_SIDE_MAX;
}

// The `index`th cell of a board in reading order.
static inline int gems_nth(int index, int size) {
    return gems_cell(index % size, index / size);
}

static inline gems_set gems_only(int cell) {
    return (gems_set)1 << cell;
}

static inline gems_set gems_swapped(gems_move move) {
    return gems_only(move.from) | gems_only(move.to);
}

// Of a set that has any.
static inline int gems_first(gems_set cells) {
    return __builtin_ctzll(cells);
}

// GEMS_NO_CELL off the board.
int gems_cell_within(int column, int row, int size);
float gems_distance(int a, int b);

gems_set gems_frozen(const gems_board *board);

// GEMS_NO_CELL for nonsense.
int gems_read_cell(const char *name, int size);
// An unknown cell is passed over.
gems_set gems_read_set(const cJSON *names, int size);
// These return false for nonsense. The text and the JSON may be null.
bool gems_read_move(const char *text, int size, gems_move *move);
bool gems_read_board(const cJSON *state, gems_board *board);
bool gems_read_step(const cJSON *json, int size, gems_step *step);

void gems_write_move(gems_move move, char text[GEMS_MOVE_SIZE]);
// In either direction.
bool gems_same_swap(gems_move a, gems_move b);

void gems_swap(gems_board *board, gems_move move);
// Clears, thaws, makes, drops and refills.
void gems_apply(gems_board *board, const gems_step *step, gems_fall falls[GEMS_MAX]);
