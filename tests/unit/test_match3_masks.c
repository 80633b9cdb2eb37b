// The mask arithmetic against plain loops over a grid, on random boards.
#include "tests/unit/support/match3_play.h"

enum {
    BOARDS = 3000,
    NO_COLOR = COLORS_MAX,
};

typedef struct grid {
    int size;
    unsigned colors[GRID_MAX][GRID_MAX];
    gem_kind kinds[GRID_MAX][GRID_MAX];
} grid;

static unsigned roll(unsigned bound) {
    static const game_seed seed = {{42}};
    static uint32_t counter;
    return random_draw(&seed, 0, &counter, bound);
}

static match3_board to_board(const grid *gems) {
    match3_board board = {0};
    for (int row = 0; row < gems->size; row++) {
        for (int column = 0; column < gems->size; column++) {
            board.planes[gems->colors[row][column]] |= cells_of(cell_at(row, column));
            match3_mark(&board, cells_of(cell_at(row, column)), gems->kinds[row][column]);
        }
    }
    return board;
}

// The line through a cell in one direction, or no cells.
static cell_set scan_line(const grid *gems, int row, int column, int down, int right) {
    unsigned color = gems->colors[row][column];
    cell_set cells = 0;
    for (int way = -1; way <= 1; way += 2) {
        for (int r = row, c = column;
             r >= 0 && c >= 0 && r < gems->size && c < gems->size && gems->colors[r][c] == color;
             r += way * down, c += way * right) {
            cells |= cells_of(cell_at(r, c));
        }
    }
    return color != NO_COLOR && cells_count(cells) >= 3 ? cells : 0;
}

// The lines in the given directions that pass through any of `cells`.
static cell_set scan_lines(const grid *gems, cell_set cells, bool horizontal, bool vertical) {
    cell_set found = 0;
    for (int row = 0; row < gems->size; row++) {
        for (int column = 0; column < gems->size; column++) {
            if (cells_have(cells, cell_at(row, column))) {
                found |= horizontal ? scan_line(gems, row, column, 0, 1) : 0;
                found |= vertical ? scan_line(gems, row, column, 1, 0) : 0;
            }
        }
    }
    return found;
}

static cell_set scan_group(const grid *gems, cell_index member) {
    cell_set group = cells_of(member);
    for (cell_set before = 0; group != before;) {
        before = group;
        group = scan_lines(gems, group, true, true);
    }
    return group;
}

static bool scan_is_legal(grid gems, int row, int column, int other_row, int other_column) {
    if (other_row == gems.size || other_column == gems.size) {
        return false;
    }
    gem_kind first = gems.kinds[row][column];
    gem_kind second = gems.kinds[other_row][other_column];
    unsigned color = gems.colors[row][column];
    gems.colors[row][column] = gems.colors[other_row][other_column];
    gems.colors[other_row][other_column] = color;
    cell_set both = cells_of(cell_at(row, column)) | cells_of(cell_at(other_row, other_column));
    return first == GEM_CUBE || second == GEM_CUBE || (first != GEM_PLAIN && second != GEM_PLAIN) ||
           scan_lines(&gems, both, true, true);
}

static void roll_gem(grid *gems, int row, int column, unsigned colors) {
    gem_kind kind = roll(8) ? GEM_PLAIN : (gem_kind)roll(GEM_KIND_COUNT);
    gems->kinds[row][column] = kind;
    gems->colors[row][column] = kind == GEM_CUBE ? NO_COLOR : roll(colors);
}

// With lines allowed, as few as two colours make large and tangled groups.
static grid random_grid(bool stable) {
    grid gems = {.size = GRID_MIN + (int)roll(4)};
    unsigned colors = stable ? 4 + roll(3) : 2 + roll(5);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        gems.colors[cell / GRID_MAX][cell % GRID_MAX] = NO_COLOR;
    }
    for (int row = 0; row < gems.size; row++) {
        for (int column = 0; column < gems.size; column++) {
            do {
                roll_gem(&gems, row, column, colors);
            } while (stable && scan_lines(&gems, cells_of(cell_at(row, column)), true, true));
        }
    }
    return gems;
}

static void lines_and_groups_agree(void **state) {
    (void)state;
    int groups = 0;
    for (int i = 0; i < BOARDS; i++) {
        grid gems = random_grid(false);
        match3_board board = to_board(&gems);
        match3_lines lines = match3_find_lines(&board);
        assert_int_equal(match3_horizontal_cells(lines), scan_lines(&gems, UINT64_MAX, true, false));
        assert_int_equal(match3_vertical_cells(lines), scan_lines(&gems, UINT64_MAX, false, true));
        for (cell_set rest = match3_line_cells(lines); rest; groups++) {
            cell_set group = scan_group(&gems, cells_first(rest));
            assert_int_equal(match3_line_cells(match3_take_group(&lines)), group);
            rest &= ~group;
        }
        assert_false(match3_any_line(lines));
    }
    assert_true(groups > BOARDS);
}

static void legal_swaps_agree(void **state) {
    (void)state;
    for (int i = 0; i < BOARDS; i++) {
        grid gems = random_grid(true);
        match3_swaps expected = {0};
        for (int row = 0; row < gems.size; row++) {
            for (int column = 0; column < gems.size; column++) {
                cell_set cell = cells_of(cell_at(row, column));
                expected.right |= scan_is_legal(gems, row, column, row, column + 1) ? cell : 0;
                expected.down |= scan_is_legal(gems, row, column, row + 1, column) ? cell : 0;
            }
        }
        match3_board board = to_board(&gems);
        match3_swaps legal = match3_legal_swaps(&board, cells_of_grid(gems.size));
        assert_int_equal(legal.right, expected.right);
        assert_int_equal(legal.down, expected.down);
    }
}

// Returns the cells left empty.
static cell_set drop_column(grid *gems, int column, cell_set holes) {
    int lowest = gems->size - 1;
    for (int row = lowest; row >= 0; row--) {
        if (!cells_have(holes, cell_at(row, column))) {
            gems->colors[lowest][column] = gems->colors[row][column];
            gems->kinds[lowest--][column] = gems->kinds[row][column];
        }
    }
    cell_set empty = 0;
    for (; lowest >= 0; lowest--) {
        empty |= cells_of(cell_at(lowest, column));
    }
    return empty;
}

static void falling_agrees(void **state) {
    (void)state;
    for (int i = 0; i < BOARDS; i++) {
        grid gems = random_grid(false);
        match3_board board = to_board(&gems);
        cell_set holes = board.colors[0] | board.cubes;
        cell_set empty = 0;
        for (int column = 0; column < gems.size; column++) {
            empty |= drop_column(&gems, column, holes);
        }
        match3_board expected = to_board(&gems);
        match3_remove(&expected, empty);
        match3_remove(&board, holes);
        assert_int_equal(match3_fall(&board, holes), empty);
        assert_memory_equal(board.planes, expected.planes, sizeof board.planes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_and_groups_agree),
        cmocka_unit_test(legal_swaps_agree),
        cmocka_unit_test(falling_agrees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
