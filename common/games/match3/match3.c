// The table through which the engine plays Match-3.
#include "common/games/match3/match3.h"

#include "common/engine/fields.h"
#include "common/games/match3/battle.h"
#include "common/games/match3/cascade.h"
#include "common/games/match3/deal.h"
#include "common/games/match3/given.h"
#include "common/games/match3/modes.h"
#include "common/games/match3/move.h"
#include "common/games/match3/progress.h"
#include "common/games/match3/report.h"
#include "common/games/match3/reviewer.h"
#include "common/games/match3/strategy.h"

enum {
    USUAL_SWAP_MS = 150,
    USUAL_STEP_MS = 350,
    SWAP_LEAST_MS = 100,
};

_Static_assert(sizeof(match3_state) <= GAME_STATE_MAX, "the state must fit the engine's block");
_Static_assert((int)MATCH3_RULE_COUNT <= (int)RULES_MAX, "the rules must fit game_rules");

static const rule_spec rule_specs[MATCH3_RULE_COUNT] = {
    [MATCH3_GRID_SIZE] = {"gridSize", GRID_MIN, GRID_MAX, false},
    [MATCH3_COLORS] = {"colors", COLORS_MIN, COLORS_MAX, false},
    [MATCH3_MOVES] = {"moves", 0, 1000, true},
    [MATCH3_SECONDS] = {"seconds", 0, 3600, true},
    [MATCH3_TARGET_SCORE] = {"targetScore", 0, 1000000, true},
    [MATCH3_LEVEL_POINTS] = {"levelPoints", 0, 1000000, true},
    [MATCH3_LEVEL_PENALTY] = {"levelPenalty", 0, 60, true},
    [MATCH3_BASE_GOAL] = {"baseGoal", 100, 100000, true},
    [MATCH3_GEM_POINTS] = {"gemPoints", 0, 1000, true},
    [MATCH3_SWAP_TIME] = {"swapMs", 50, 1000, true},
    [MATCH3_STEP_TIME] = {"stepMs", 100, 1000, true},
    [MATCH3_CHAIN_MAX] = {"chainMax", 0, MATCH3_STEPS_MAX, true},
    [MATCH3_HEAT_STEP] = {"heatStep", 0, 100, true},
    [MATCH3_HEAT_MAX] = {"heatMax", MATCH3_COLD, 400, true},
    [MATCH3_FINALE] = {"finale", 0, 1, true},
    [MATCH3_LEAD] = {"lead", 0, 1000000, true},
    [MATCH3_WARNING_MS] = {"warningMs", 100, 10000, true},
};

static const char *check_rules(const game_rules *rules) {
    const int32_t *values = rules->values;
    if (!values[MATCH3_MOVES] && !values[MATCH3_SECONDS]) {
        return "the rules must set \"moves\" or \"seconds\"";
    }
    if (values[MATCH3_LEVEL_POINTS] && values[MATCH3_BASE_GOAL]) {
        return "the rules cannot set both \"levelPoints\" and \"baseGoal\"";
    }
    if (values[MATCH3_HEAT_STEP] && !values[MATCH3_HEAT_MAX]) {
        return "the rules must set \"heatMax\" with \"heatStep\"";
    }
    if (values[MATCH3_LEAD] && !values[MATCH3_WARNING_MS]) {
        return "the rules must set \"warningMs\" with \"lead\"";
    }
    if (values[MATCH3_LEAD] && (values[MATCH3_TARGET_SCORE] || values[MATCH3_LEVEL_POINTS] ||
                                values[MATCH3_BASE_GOAL] || values[MATCH3_FINALE])) {
        return "a battle has no target, levels or finale";
    }
    return NULL;
}

static const char *check_level(const game_rules *rules) {
    if (rules->values[MATCH3_LEVEL_POINTS] || rules->values[MATCH3_BASE_GOAL]) {
        return "a campaign level cannot set \"levelPoints\" or \"baseGoal\"";
    }
    return rules->values[MATCH3_TARGET_SCORE] ? NULL
                                              : "a level needs a \"targetScore\", or nobody can win it";
}

static match3_rules pack_rules(const game_rules *rules) {
    int32_t swap_ms = rules->values[MATCH3_SWAP_TIME];
    int32_t step_ms = rules->values[MATCH3_STEP_TIME];
    return (match3_rules){
        .size = (uint8_t)rules->values[MATCH3_GRID_SIZE],
        .colors = (uint8_t)rules->values[MATCH3_COLORS],
        .moves = (uint16_t)rules->values[MATCH3_MOVES],
        .seconds = (uint16_t)rules->values[MATCH3_SECONDS],
        .target_score = rules->values[MATCH3_TARGET_SCORE],
        .level_points = rules->values[MATCH3_LEVEL_POINTS],
        .level_penalty_s = (uint8_t)rules->values[MATCH3_LEVEL_PENALTY],
        .base_goal = rules->values[MATCH3_BASE_GOAL],
        .gem_points = (uint16_t)rules->values[MATCH3_GEM_POINTS],
        .swap_ms = (uint16_t)(swap_ms ? swap_ms : USUAL_SWAP_MS),
        .step_ms = (uint16_t)(step_ms ? step_ms : USUAL_STEP_MS),
        .chain_max = (uint8_t)rules->values[MATCH3_CHAIN_MAX],
        .heat_step = (uint8_t)rules->values[MATCH3_HEAT_STEP],
        .heat_max = (uint16_t)rules->values[MATCH3_HEAT_MAX],
        .finale = rules->values[MATCH3_FINALE] != 0,
        .lead = rules->values[MATCH3_LEAD],
        .warning_ms = (uint16_t)rules->values[MATCH3_WARNING_MS],
    };
}

static void destroy(void *state) {
    __builtin_memset(state, 0, sizeof(match3_state));
}

static void init(void *state, const game_rules *rules, int32_t level) {
    match3_state *game = state;
    *game = (match3_state){.rules = pack_rules(rules), .heat = MATCH3_COLD};
    match3_begin_progress(game, level);
}

static const char *start(void *state, const game_seed *seed, const given_board *board) {
    match3_state *game = state;
    game->seed = *seed;
    if (!board) {
        match3_deal(game);
        return NULL;
    }
    const char *fault = match3_read_board(board, &game->rules, &game->board);
    if (!fault) {
        match3_find_hint(game);
    }
    return fault;
}

static error_code play_move(void *state, const char *text, int64_t at_ms, json_writer *effects) {
    return match3_move(state, text, at_ms, effects);
}

static void advance(void *state, int64_t clock_ms) {
    match3_advance(state, clock_ms);
}

static void stop(void *state, end_reason reason) {
    match3_state *game = state;
    game->over = (uint8_t)reason;
}

static game_status status(const void *state) {
    const match3_state *game = state;
    return (game_status){
        .score = game->score,
        .ready_ms = game->ready_ms,
        .deadline_ms = game->deadline_ms,
        .ply = game->ply,
        .level = game->level,
        .over = (end_reason)game->over,
        .change_ms = match3_change_ms(game),
    };
}

// Three for winning with two fifths of the moves left, or of the time where moves are not counted; two for
// one.
static int32_t stars(const void *state) {
    const match3_state *game = state;
    int64_t allowed = game->rules.moves ? game->rules.moves : 1000 * (int64_t)game->rules.seconds;
    int64_t used = game->rules.moves ? game->ply : game->ready_ms;
    return 1 + (int32_t)min_i64(STARS_MAX - 1, 5 * (allowed - used) / allowed);
}

static game_highlights highlights(const void *state) {
    const match3_state *game = state;
    game_highlights best = {.best_points = game->best_points, .longest_chain = game->longest_chain};
    if (game->ply > 0) {
        match3_format_swap(game->best_swap, best.best_move);
    }
    return best;
}

static void write_finale(const match3_state *game, json_writer *out) {
    json_key(out, FIELD(finale));
    if (!game->had_finale) {
        json_null(out);
        return;
    }
    json_open(out, '[');
    match3_play_finale(*game, out);
    json_close(out, ']');
}

static void write_state(const void *state, bool veiled, json_writer *out) {
    const match3_state *game = state;
    json_open(out, '{');
    match3_report_state(game, veiled, out);
    if (game->rules.finale && !veiled) {
        write_finale(game, out);
    }
    json_close(out, '}');
}

static void suggest(const void *state, bot_strength strength, uint64_t whim, char text[MOVE_TEXT_SIZE]) {
    const match3_state *game = state;
    match3_format_swap(match3_choose(&game->board, &game->rules, strength, whim), text);
}

const char *match3_suggest(const game_rules *rules, const given_board *board, bot_strength strength,
                           uint64_t whim, char move[MOVE_TEXT_SIZE]) {
    match3_state game = {.rules = pack_rules(rules)};
    const char *fault = match3_read_board(board, &game.rules, &game.board);
    if (!fault) {
        suggest(&game, strength, whim, move);
    }
    return fault;
}

static error_code explain(const void *state, const char *move) {
    const match3_state *game = state;
    match3_swap swap;
    if (match3_parse_swap(move, game->rules.size, &swap)) {
        return ERROR_MATCH3_FROZEN;
    }
    cell_index cell;
    if (text_length(move) != SWAP_TEXT_LENGTH) {
        return ERROR_MATCH3_MOVE_FORM;
    }
    return cell_parse(move, game->rules.size, &cell) &&
                   cell_parse(move + CELL_NAME_LENGTH, game->rules.size, &cell)
               ? ERROR_MATCH3_APART
               : ERROR_MATCH3_OFF_BOARD;
}

static bool has_target(const game_rules *rules) {
    return rules->values[MATCH3_TARGET_SCORE] > 0;
}

// Its pace is that at which the gems settle, by which the engine judges early moves. But a level may be won
// in too few moves for that to tell. The first may come at once, as the board is ready from the start.
static int64_t least_ms(const void *state) {
    const match3_state *game = state;
    return game->over == END_WON ? (int64_t)(game->ply - 1) * SWAP_LEAST_MS : 0;
}

const game_def match3_game = {
    .id = "match3",
    .title = "Match-3",
    .summary = "Swap gems, line up three, and set off cascades against the clock.",
    .rules_version = 2,
    .rule_revisions = {[MATCH3_SWAP_TIME] = 1,
                       [MATCH3_STEP_TIME] = 1,
                       [MATCH3_CHAIN_MAX] = 1,
                       [MATCH3_HEAT_STEP] = 1,
                       [MATCH3_HEAT_MAX] = 1,
                       [MATCH3_FINALE] = 1,
                       [MATCH3_LEAD] = 1,
                       [MATCH3_WARNING_MS] = 1},
    .state_size = sizeof(match3_state),
    .rules = rule_specs,
    .rule_count = COUNT_OF(rule_specs),
    .modes = match3_modes,
    .mode_count = MATCH3_MODE_COUNT,
    .tutorial = &match3_tutorial,
    .lessons = match3_lessons,
    .lesson_count = MATCH3_LESSON_COUNT,
    .battle = &match3_battle,
    .reviewer = &match3_reviewer,
    .highlights = highlights,
    .explain = explain,
    .least_ms = least_ms,
    .has_target = has_target,
    .check_rules = check_rules,
    .check_level = check_level,
    .stars = stars,
    .init = init,
    .start = start,
    .move = play_move,
    .advance = advance,
    .stop = stop,
    .status = status,
    .write_state = write_state,
    .suggest = suggest,
    .destroy = destroy,
};
