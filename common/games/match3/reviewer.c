#include "common/games/match3/reviewer.h"

#include "common/games/match3/strategy.h"

_Static_assert((int)MATCH3_SWAPS_MAX <= (int)REVIEW_CHOICES_MAX, "a review must have room for every swap");

static size_t list_moves(const void *state, char moves[][MOVE_TEXT_SIZE]) {
    const match3_state *game = state;
    match3_swap_list list;
    match3_list_swaps(&game->board, cells_of_grid(game->rules.size), &list);
    for (size_t i = 0; i < list.count; i++) {
        match3_format_swap(list.swaps[i], moves[i]);
    }
    return list.count;
}

static bool is_same_move(const void *state, const char *one, const char *other) {
    const match3_state *game = state;
    match3_swap a = {0};
    match3_swap b = {0};
    match3_parse_swap(one, game->rules.size, &a);
    match3_parse_swap(other, game->rules.size, &b);
    return (a.from == b.from && a.to == b.to) ||
           (a.from == b.to && a.to == b.from && !match3_has_direction(&game->board, a));
}

static void reseed(void *state, const game_seed *seed) {
    match3_state *game = state;
    game->seed = *seed;
}

static int64_t promise(const void *earlier, const void *later) {
    const match3_state *before = earlier;
    const match3_state *after = later;
    if (after->had_finale || after->ply == after->rules.moves) {
        return 0;
    }
    // Reaching a level that brings a new board must not count as throwing the old one's specials away.
    bool is_new_board = after->rules.base_goal && after->level != before->level;
    return match3_prospects(is_new_board ? &before->board : &after->board, &after->rules) * after->heat /
           MATCH3_COLD;
}

const game_reviewer match3_reviewer = {
    .list_moves = list_moves, .is_same_move = is_same_move, .reseed = reseed, .promise = promise};
