#include "common/games/match3/progress.h"

#include "common/games/match3/cascade.h"
#include "common/games/match3/deal.h"
#include "common/games/match3/frost.h"

enum {
    SECOND_MS = 1000,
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
    game->level = (int32_t)min_i64(1 + gained, INT32_MAX);
    if (rules->seconds) {
        game->deadline_ms = max_i64(0, SECOND_MS * (rules->seconds - rules->level_penalty_s * gained));
    }
}

static bool deadline_has_come(const match3_state *game, int64_t clock_ms) {
    return game->deadline_ms != MATCH3_NO_DEADLINE && clock_ms >= game->deadline_ms;
}

static bool has_won(const match3_state *game) {
    const match3_rules *rules = &game->rules;
    return (rules->target_score && game->score >= rules->target_score) ||
           (rules->lead && game->score - game->rival_score >= rules->lead);
}

// For the end of the time or of the moves.
static void run_out(match3_state *game, end_reason reason) {
    game->had_finale = game->rules.finale;
    if (game->had_finale) {
        game->score += match3_play_finale(*game, NULL);
    }
    game->over = (uint8_t)(game->had_finale && has_won(game) ? END_WON : reason);
}

void match3_advance(match3_state *game, int64_t clock_ms) {
    if (game->over) {
        return;
    }
    match3_land_due(game, min_i64(clock_ms, game->deadline_ms - 1));
    if (deadline_has_come(game, clock_ms)) {
        run_out(game, END_TIME);
    }
}

int64_t match3_change_ms(const match3_state *game) {
    return game->rules.finale ? max_i64(0, game->deadline_ms) : match3_landing_ms(game);
}

static void check_ending(match3_state *game) {
    const match3_rules *rules = &game->rules;
    int plies_max = rules->lead ? MATCH3_BATTLE_PLIES_MAX : MATCH3_PLIES_MAX;
    // Until the very deadline, a rival can still knock this run out.
    if (!rules->lead && deadline_has_come(game, game->ready_ms)) {
        run_out(game, END_TIME);
    } else if (has_won(game)) {
        game->over = END_WON;
    } else if (game->ply >= (rules->moves ? rules->moves : plies_max)) {
        run_out(game, END_MOVES);
    }
}

bool match3_count_move(match3_state *game, int64_t at_ms, int steps, bool shuffled) {
    game->ply++;
    game->ready_ms = at_ms + game->rules.swap_ms + (int64_t)game->rules.step_ms * (steps + shuffled);
    if (game->rules.level_points) {
        level_by_points(game);
    }
    check_ending(game);
    if (game->over || !game->rules.base_goal || game->score < game->goal) {
        return false;
    }
    game->level++;
    game->ready_ms += game->rules.step_ms;
    begin_level(game);
    match3_deal(game);
    return true;
}
