#include "common/games/match3/step.h"

#include "common/games/match3/combo.h"

enum {
    POINTS_FOR_THREE = 50,
    POINTS_FOR_FOUR = 150,
    POINTS_FOR_MORE = 300,
    POINTS_OUTSIDE_GROUPS = 20,
};

static cell_set most_common_color(const match3_board *board) {
    cell_set most = 0;
    for (size_t color = 0; color < COLORS_MAX; color++) {
        if (cells_count(board->colors[color]) > cells_count(most)) {
            most = board->colors[color];
        }
    }
    return most;
}

static cell_set blast_area(const match3_board *board, cell_index cell) {
    switch (match3_kind_at(board, cell)) {
    case GEM_ROW:
        return cells_in_row_of(cell);
    case GEM_COLUMN:
        return cells_in_column_of(cell);
    case GEM_WRAPPED:
        return cells_grown(cells_of(cell));
    default:
        return most_common_color(board);
    }
}

// Fires each special and hypercube that is cleared, except the `spent` ones, until no more are reached.
static void fire(const match3_board *board, unsigned size, cell_set spent, match3_step *step) {
    cell_set armed = (match3_specials(board) | board->cubes) & ~spent;
    while (armed & step->cleared) {
        cell_index cell = cells_first(armed & step->cleared);
        armed ^= cells_of(cell);
        step->fired |= cells_of(cell);
        step->cleared |= blast_area(board, cell) & cells_of_grid(size);
    }
}

static int64_t step_points(const match3_rules *rules, cell_set cleared, cell_set grouped, int group_points,
                           int chain) {
    if (rules->gem_points) {
        return (int64_t)rules->gem_points * cells_count(cleared);
    }
    chain = rules->chain_max && chain > rules->chain_max ? rules->chain_max : chain;
    int outside = cleared == grouped ? 0 : cells_count(cleared & ~grouped);
    return (int64_t)(group_points + POINTS_OUTSIDE_GROUPS * outside) * chain;
}

static cell_set crossings(match3_lines group) {
    return match3_horizontal_cells(group) & match3_vertical_cells(group);
}

// What a group leaves behind; GEM_PLAIN stands for nothing.
static gem_kind kind_made_by(match3_lines group) {
    // Three links in a row are a line of four, and two of those that overlap are a line of five.
    cell_set four_across = group.right & group.right >> 1 & group.right >> 2;
    cell_set four_down = group.down & group.down >> GRID_MAX & group.down >> 2 * GRID_MAX;
    if ((four_across & four_across >> 1) | (four_down & cells_up(four_down))) {
        return GEM_CUBE;
    }
    if (group.right && group.down) {
        return GEM_WRAPPED;
    }
    if (four_across) {
        return GEM_ROW;
    }
    return four_down ? GEM_COLUMN : GEM_PLAIN;
}

// `swap` is null after step 1.
static cell_index place_made_by(match3_lines group, const match3_swap *swap) {
    cell_set cells = match3_line_cells(group);
    if (swap && cells_have(cells, swap->to)) {
        return swap->to;
    }
    if (swap && cells_have(cells, swap->from)) {
        return swap->from;
    }
    if (crossings(group)) {
        return cells_first(crossings(group));
    }
    for (int skipped = cells_count(cells) / 2; skipped > 0; skipped--) {
        cells = cells_after_first(cells);
    }
    return cells_first(cells);
}

static void plan_gem(const match3_board *board, cell_index cell, gem_kind kind, match3_step *step) {
    if (!step->made) {
        step->made_gems = (match3_board){0};
    }
    step->made |= cells_of(cell);
    if (kind == GEM_CUBE) {
        step->made_gems.cubes |= cells_of(cell);
    } else {
        step->made_gems.planes[match3_color_at(board, cell)] |= cells_of(cell);
        match3_mark(&step->made_gems, cells_of(cell), kind);
    }
}

// Leaves `made_gems` alone, because most steps make nothing.
static void begin_step(match3_step *step, cell_set cleared) {
    step->cleared = cleared;
    step->fired = 0;
    step->combo = NULL;
    step->made = 0;
}

static bool plan_lines(const match3_board *board, const match3_rules *rules, const match3_swap *swap,
                       int chain, match3_step *step) {
    // A group's size follows from what it makes: two lines that cross have at least five cells.
    static const int points_by_kind[GEM_KIND_COUNT] = {
        [GEM_PLAIN] = POINTS_FOR_THREE,  [GEM_ROW] = POINTS_FOR_FOUR,  [GEM_COLUMN] = POINTS_FOR_FOUR,
        [GEM_WRAPPED] = POINTS_FOR_MORE, [GEM_CUBE] = POINTS_FOR_MORE,
    };
    match3_lines lines = match3_find_lines(board);
    if (!match3_any_line(lines)) {
        return false;
    }
    cell_set grouped = match3_line_cells(lines);
    begin_step(step, grouped);
    int group_points = 0;
    while (match3_any_line(lines)) {
        match3_lines group = match3_take_group(&lines);
        gem_kind kind = kind_made_by(group);
        group_points += points_by_kind[kind];
        if (kind != GEM_PLAIN) {
            plan_gem(board, place_made_by(group, swap), kind, step);
        }
    }
    fire(board, rules->size, 0, step);
    step->points = step_points(rules, step->cleared, grouped, group_points, chain);
    return true;
}

static void plan_combo(match3_board *board, const match3_rules *rules, match3_swap swap, match3_step *step) {
    match3_combo combo = match3_begin_combo(board, swap);
    begin_step(step, combo.area & cells_of_grid(rules->size));
    step->combo = combo.name;
    step->combo_cell = combo.cell;
    step->fired = cells_of(combo.cell);
    fire(board, rules->size, combo.spent, step);
    step->points = step_points(rules, step->cleared, 0, 0, 1);
}

bool match3_plan_swap(match3_board *board, const match3_rules *rules, match3_swap swap, match3_step *step) {
    match3_exchange(board, swap);
    if (match3_is_combo(board, swap)) {
        plan_combo(board, rules, swap, step);
    } else if (!plan_lines(board, rules, &swap, 1, step)) {
        match3_exchange(board, swap);
        return false;
    }
    return true;
}

bool match3_plan_cascade(const match3_board *board, const match3_rules *rules, int chain, match3_step *step) {
    return plan_lines(board, rules, NULL, chain, step);
}

bool match3_plan_firing(const match3_board *board, const match3_rules *rules, match3_step *step) {
    cell_set armed = match3_specials(board) | board->cubes;
    if (!armed) {
        return false;
    }
    begin_step(step, cells_of(cells_first(armed)));
    fire(board, rules->size, 0, step);
    step->points = step_points(rules, step->cleared, 0, 0, 1);
    return true;
}

cell_set match3_apply_step(match3_board *board, const match3_step *step) {
    board->frozen &= ~match3_thawed(board, step);
    match3_remove(board, step->cleared);
    if (step->made) {
        for (size_t plane = 0; plane < MATCH3_PLANE_COUNT; plane++) {
            board->planes[plane] |= step->made_gems.planes[plane];
        }
    }
    return step->cleared & ~step->made;
}
