#include "common/games/match3/progress.h"

#include "common/games/match3/deal.h"

enum {
    SECOND_MS = 1000,
    SWAP_MS = 150,
    STEP_MS = 350,
    NEW_BOARD_MS = 350,
    GOAL_EXPONENT_MAX = 24,
    GOAL_ROUNDING = 100,
};

int64_t match3_level_goal(int32_t base_goal, int32_t level, int64_t score) {
    int64_t exponent = min_i64(level - 1, GOAL_EXPONENT_MAX);
    int64_t scaled = base_goal;
    for (int64_t i = 0; i < exponent; i++) {
        scaled *= 3;
    }
    return (score + (scaled >> exponent) + GOAL_ROUNDING / 2) / GOAL_ROUNDING * GOAL_ROUNDING;
}

static void begin_level(match3_state *game) {
    const match3_rules *rules = &game->rules;
    game->goal = rules->base_goal ? match3_level_goal(rules->base_goal, game->level, game->score)
                                  : rules->target_score;
    game->deadline_ms =
        rules->seconds ? game->ready_ms + (int64_t)SECOND_MS * rules->seconds : MATCH3_NO_DEADLINE;
}

void match3_begin_progress(match3_state *game, int32_t campaign_level) {
    // Practice may lay either rule over a campaign's level, and then the run counts its own levels.
    bool counts_levels = game->rules.level_points || game->rules.base_goal;
    game->level = campaign_level && !counts_levels ? campaign_level : 1;
    begin_level(game);
}

static void level_by_points(match3_state *game) {
    const match3_rules *rules = &game->rules;
    int64_t gained = game->score / rules->level_points;
    // This fits: 1,000 moves of 30 steps, or an hour of them, score under 2,000,000,000.
    game->level = (int32_t)(1 + gained);
    if (rules->seconds) {
        game->deadline_ms = max_i64(0, SECOND_MS * (rules->seconds - rules->level_penalty_s * gained));
    }
}

static bool deadline_has_come(const match3_state *game, int64_t clock_ms) {
    return game->deadline_ms != MATCH3_NO_DEADLINE && clock_ms >= game->deadline_ms;
}

void match3_check_deadline(match3_state *game, int64_t clock_ms) {
    if (!game->over && deadline_has_come(game, clock_ms)) {
        game->over = END_TIME;
    }
}

static end_reason ending(const match3_state *game) {
    const match3_rules *rules = &game->rules;
    if (deadline_has_come(game, game->ready_ms)) {
        return END_TIME;
    }
    if (rules->target_score && game->score >= rules->target_score) {
        return END_WON;
    }
    return game->ply >= (rules->moves ? rules->moves : MATCH3_PLIES_MAX) ? END_MOVES : END_NONE;
}

bool match3_count_move(match3_state *game, int64_t at_ms, int steps, bool shuffled) {
    game->ply++;
    game->ready_ms = at_ms + SWAP_MS + (int64_t)STEP_MS * steps + (shuffled ? NEW_BOARD_MS : 0);
    if (game->rules.level_points) {
        level_by_points(game);
    }
    game->over = (uint8_t)ending(game);
    if (game->over || !game->rules.base_goal || game->score < game->goal) {
        return false;
    }
    game->level++;
    game->ready_ms += NEW_BOARD_MS;
    begin_level(game);
    match3_deal(game);
    return true;
}
