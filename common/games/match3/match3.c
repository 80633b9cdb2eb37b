// The table through which the engine plays Match-3.
#include "common/games/match3/match3.h"

#include "common/games/match3/deal.h"
#include "common/games/match3/given.h"
#include "common/games/match3/move.h"
#include "common/games/match3/progress.h"
#include "common/games/match3/report.h"
#include "common/games/match3/strategy.h"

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
};

#define CLASSIC_RULES                                                                                        \
    {                                                                                                        \
        [MATCH3_GRID_SIZE] = 8, [MATCH3_COLORS] = 6, [MATCH3_MOVES] = 30, [MATCH3_SECONDS] = 60,             \
        [MATCH3_LEVEL_POINTS] = 1000, [MATCH3_LEVEL_PENALTY] = 5                                             \
    }

static const game_mode modes[] = {
    {.id = "classic", .title = "Classic", .kind = MODE_FRESH, .rules.values = CLASSIC_RULES},
    {.id = "daily", .title = "Daily", .kind = MODE_DAILY, .rules.values = CLASSIC_RULES},
    {.id = "goals",
     .title = "Goals",
     .kind = MODE_FRESH,
     .rules.values = {[MATCH3_GRID_SIZE] = 8,
                      [MATCH3_COLORS] = 6,
                      [MATCH3_SECONDS] = 60,
                      [MATCH3_BASE_GOAL] = 300,
                      [MATCH3_GEM_POINTS] = 10}},
    {.id = "campaign", .title = "Campaign", .kind = MODE_CAMPAIGN},
};

// On this seed the three moves make a plain match, a striped gem and a chain, and reach the target exactly.
static const game_tutorial tutorial = {
    .mode =
        {.id = "tutorial",
         .title = "Tutorial",
         .kind = MODE_TUTORIAL,
         .rules.values =
             {[MATCH3_GRID_SIZE] = 6, [MATCH3_COLORS] = 6, [MATCH3_MOVES] = 3, [MATCH3_TARGET_SCORE] = 910}},
    .seed = {{68}},
    .step_count = 3,
    .steps =
        {
            {"e3e4", "Swap two neighbours to line up three of a colour."},
            {"c3c4", "Line up four to make a striped gem."},
            {"d3d4", "Match the striped gem to clear its whole row."},
        },
};

static const char *check_rules(const game_rules *rules) {
    if (!rules->values[MATCH3_MOVES] && !rules->values[MATCH3_SECONDS]) {
        return "the rules must set \"moves\" or \"seconds\"";
    }
    if (rules->values[MATCH3_LEVEL_POINTS] && rules->values[MATCH3_BASE_GOAL]) {
        return "the rules cannot set both \"levelPoints\" and \"baseGoal\"";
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
    };
}

static void destroy(void *state) {
    __builtin_memset(state, 0, sizeof(match3_state));
}

static void init(void *state, const game_rules *rules, int32_t level) {
    match3_state *game = state;
    *game = (match3_state){.rules = pack_rules(rules)};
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
    match3_check_deadline(state, clock_ms);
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

static void write_state(const void *state, bool veiled, json_writer *out) {
    match3_report_state(state, veiled, out);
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

const game_def match3_game = {
    .id = "match3",
    .title = "Match-3",
    .summary = "Swap gems, line up three, and set off cascades against the clock.",
    .rules_version = 1,
    .state_size = sizeof(match3_state),
    .rules = rule_specs,
    .rule_count = COUNT_OF(rule_specs),
    .modes = modes,
    .mode_count = COUNT_OF(modes),
    .tutorial = &tutorial,
    .explain = explain,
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
