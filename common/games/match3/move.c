#include "common/games/match3/move.h"

#include "common/engine/fields.h"
#include "common/games/match3/cascade.h"
#include "common/games/match3/deal.h"
#include "common/games/match3/frost.h"
#include "common/games/match3/progress.h"
#include "common/games/match3/report.h"

static void change_heat(match3_state *game, bool rises) {
    int64_t heat = game->heat + (rises ? game->rules.heat_step : -game->rules.heat_step);
    game->heat = (uint16_t)max_i64(MATCH3_COLD, min_i64(heat, game->rules.heat_max));
}

static void score(match3_state *game, match3_swap swap, const match3_cascade *cascade) {
    game->score += cascade->points;
    game->last_points = (int32_t)cascade->points;
    if (game->last_points > game->best_points) {
        game->best_points = game->last_points;
        game->best_swap = swap;
    }
    game->longest_chain = (uint8_t)max_i64(game->longest_chain, cascade->steps);
}

// Sees that the board has a move, and returns whether that took a shuffle.
static bool free_board(match3_state *game, bool has_line) {
    if (!has_line && match3_find_hint(game)) {
        return false;
    }
    game->board.frozen = 0;
    if (!has_line && match3_find_hint(game)) {
        return false;
    }
    match3_shuffle(game);
    return true;
}

static void send_frost(match3_state *game, unsigned frost, json_writer *effects) {
    cell_set spared = match3_cancel_frost(game, frost);
    game->last_frost = (uint8_t)(frost - (unsigned)cells_count(spared));
    if (!game->rules.seconds) {
        match3_land_all(game);
    }
    if (effects) {
        match3_report_frost(spared, game->last_frost, effects);
    }
}

error_code match3_move(match3_state *game, const char *text, int64_t at_ms, json_writer *effects) {
    match3_swap swap;
    match3_step step;
    if (!match3_parse_swap(text, game->rules.size, &swap) || match3_is_frozen(&game->board, swap)) {
        return ERROR_BAD_MOVE;
    }
    if (!match3_plan_swap(&game->board, &game->rules, swap, &step)) {
        return ERROR_NO_MATCH;
    }
    // Only the swap itself counts for these, since what follows is mostly luck.
    unsigned frost = match3_frost_of(&step);
    bool is_hot = step.made || step.fired;
    if (effects) {
        json_open_field(effects, FIELD(steps), '[');
    }
    match3_cascade cascade = match3_play_cascade(game, &step, effects);
    score(game, swap, &cascade);
    change_heat(game, is_hot);
    bool shuffled = free_board(game, cascade.has_line);
    bool new_level = match3_count_move(game, at_ms, cascade.steps, shuffled);
    if (effects) {
        const char *reset = shuffled ? "shuffle" : NULL;
        json_close(effects, ']');
        json_string_field(effects, FIELD(reset), new_level ? "level" : reset);
    }
    if (game->rules.lead) {
        send_frost(game, frost, effects);
    }
    return ERROR_NONE;
}
