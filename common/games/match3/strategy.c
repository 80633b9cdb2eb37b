#include "common/games/match3/strategy.h"

#include "common/games/match3/step.h"

enum {
    // The strong strategy's guesses, in points under the usual scoring.
    WORTH_OF_STRIPED = 80,
    WORTH_OF_WRAPPED = 80,
    WORTH_OF_CUBE = 350,
    WORTH_OF_NEW_GEM = 15, // It may start a cascade.
    USUAL_POINTS_PER_GEM = 20,
    NEXT_MOVE_PERCENT = 70, // New gems may spoil the next move, or bring a better one.
};

// A board as far as a player can foresee it: the gems that will drop in are unknown, so cells stay empty.
typedef struct outlook {
    match3_board board;
    cell_set unknown;
    int64_t worth;
} outlook;

void match3_list_swaps(const match3_board *board, cell_set within, match3_swap_list *list) {
    list->count = 0;
    for (match3_swaps legal = match3_legal_swaps(board, within); match3_any_swap(legal);) {
        match3_swap swap = match3_take_swap(&legal);
        list->swaps[list->count++] = swap;
        if (match3_has_direction(board, swap)) {
            list->swaps[list->count++] = (match3_swap){swap.to, swap.from};
        }
    }
}

static int64_t in_rules_points(const match3_rules *rules, int usual_points) {
    return rules->gem_points ? (int64_t)usual_points * rules->gem_points / USUAL_POINTS_PER_GEM
                             : usual_points;
}

static int worth_of_specials(const match3_board *board) {
    return WORTH_OF_STRIPED * cells_count(board->row_marks ^ board->column_marks) +
           WORTH_OF_WRAPPED * cells_count(board->row_marks & board->column_marks) +
           WORTH_OF_CUBE * cells_count(board->cubes);
}

// Plays a legal swap among the known gems. Its worth is its points, the specials it makes less those it
// uses up, and the new gems it brings.
static outlook foresee(const outlook *before, const match3_rules *rules, match3_swap swap) {
    outlook after = {before->board, before->unknown, 0};
    match3_step step;
    bool has_step = match3_plan_swap(&after.board, rules, swap, &step);
    for (int chain = 1; has_step && chain <= MATCH3_STEPS_MAX; chain++) {
        after.worth += step.points;
        after.unknown = match3_fall(&after.board, after.unknown | match3_apply_step(&after.board, &step));
        has_step = match3_plan_cascade(&after.board, rules, chain + 1, &step);
    }
    int new_gems = cells_count(after.unknown) - cells_count(before->unknown);
    after.worth +=
        in_rules_points(rules, worth_of_specials(&after.board) - worth_of_specials(&before->board) +
                                   WORTH_OF_NEW_GEM * new_gems);
    return after;
}

// Looking at the next move too is what finds the swaps that bring two specials together.
static int64_t worth_of_two_moves(const match3_board *board, const match3_rules *rules, match3_swap swap) {
    outlook first = foresee(&(outlook){.board = *board}, rules, swap);
    match3_swap_list next;
    match3_list_swaps(&first.board, cells_of_grid(rules->size) & ~first.unknown, &next);
    int64_t best = 0;
    for (size_t i = 0; i < next.count; i++) {
        best = max_i64(best, foresee(&first, rules, next.swaps[i]).worth);
    }
    return first.worth + best * NEXT_MOVE_PERCENT / 100;
}

int64_t match3_prospects(const match3_board *board, const match3_rules *rules) {
    int64_t best = 0;
    for (match3_swaps legal = match3_legal_swaps(board, cells_of_grid(rules->size));
         match3_any_swap(legal);) {
        match3_board after = *board;
        match3_step step;
        match3_plan_swap(&after, rules, match3_take_swap(&legal), &step);
        int gained = 0;
        if (step.made || step.fired) {
            match3_apply_step(&after, &step);
            gained = worth_of_specials(&after) - worth_of_specials(board);
        }
        best = max_i64(best, step.points + in_rules_points(rules, gained));
    }
    return in_rules_points(rules, worth_of_specials(board)) + best * NEXT_MOVE_PERCENT / 100;
}

static int64_t immediate_points(match3_board board, const match3_rules *rules, match3_swap swap) {
    match3_step step;
    return match3_plan_swap(&board, rules, swap, &step) ? step.points : 0;
}

static int64_t judge(const match3_board *board, const match3_rules *rules, bot_strength strength,
                     match3_swap swap) {
    switch (strength) {
    case BOT_STRONG:
        return worth_of_two_moves(board, rules, swap);
    case BOT_MEDIUM:
        return immediate_points(*board, rules, swap);
    default:
        return 0;
    }
}

match3_swap match3_choose(const match3_board *board, const match3_rules *rules, bot_strength strength,
                          uint64_t whim) {
    match3_swap_list list;
    match3_list_swaps(board, cells_of_grid(rules->size), &list);
    // The best so far are gathered at the front of the list.
    size_t best_count = 0;
    int64_t best_worth = INT64_MIN;
    for (size_t i = 0; i < list.count; i++) {
        int64_t worth = judge(board, rules, strength, list.swaps[i]);
        if (worth > best_worth) {
            best_worth = worth;
            best_count = 0;
        }
        if (worth == best_worth) {
            list.swaps[best_count++] = list.swaps[i];
        }
    }
    ENGINE_ASSERT(best_count > 0);
    return list.swaps[whim % best_count];
}
