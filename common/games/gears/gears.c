// The table through which the engine plays Gear Works.
#include "common/games/gears/gears.h"

#include "common/games/gears/move.h"
#include "common/games/gears/plan.h"
#include "common/games/gears/report.h"
#include "common/games/gears/strategy.h"

enum {
    ACT_LEAST_MS = 100 // To place a piece or press Run, knowing the level by heart.
};

_Static_assert(sizeof(gears_state) <= GAME_STATE_MAX, "the state must fit the engine's block");
_Static_assert((int)GEARS_RULE_COUNT <= (int)RULES_MAX, "the rules must fit game_rules");

static const rule_spec rule_specs[GEARS_RULE_COUNT] = {
    [GEARS_LAYOUT] = {"layout", 1, RULE_TEXT_SIZE - 1, false},
    [GEARS_PALETTE] = {"palette", 1, RULE_TEXT_SIZE - 1, false},
    [GEARS_DRIVE_TEETH] = {"driveTeeth", TEETH_MIN, TEETH_MAX, false},
    [GEARS_DRIVE_SPEED] = {"driveSpeed", -SPEED_MAX, SPEED_MAX, false},
    [GEARS_TARGET_TEETH] = {"targetTeeth", TEETH_MIN, TEETH_MAX, false},
    [GEARS_TARGET_SPEED] = {"targetSpeed", -100 * SPEED_MAX, 100 * SPEED_MAX, false},
    [GEARS_TARGET_DIVISOR] = {"targetDivisor", 1, 1000, false},
    [GEARS_PAR] = {"par", 1, PALETTE_MAX, false},
    [GEARS_QUICK_SECONDS] = {"quickSeconds", 1, 3600, false},
    [GEARS_SECONDS] = {"seconds", 0, 3600, true},
};

static const game_mode modes[] = {
    {.id = "campaign",
     .title = "Campaign",
     .kind = MODE_CAMPAIGN,
     .rules = {.texts = {"..../D.#./...T/....", "8 12 12 16 20"},
               .values = {[GEARS_DRIVE_TEETH] = 12,
                          [GEARS_DRIVE_SPEED] = 30,
                          [GEARS_TARGET_TEETH] = 12,
                          [GEARS_TARGET_SPEED] = 30,
                          [GEARS_TARGET_DIVISOR] = 1,
                          [GEARS_PAR] = 3,
                          [GEARS_QUICK_SECONDS] = 60}}},
};

static const game_tutorial tutorial = {
    .mode = {.id = "tutorial",
             .title = "Tutorial",
             .kind = MODE_TUTORIAL,
             .rules = {.texts = {"#..#/D..#/#..T/#..#", "16 16:8 belt"},
                       .values = {[GEARS_DRIVE_TEETH] = 12,
                                  [GEARS_DRIVE_SPEED] = 20,
                                  [GEARS_TARGET_TEETH] = 12,
                                  [GEARS_TARGET_SPEED] = -40,
                                  [GEARS_TARGET_DIVISOR] = 1,
                                  [GEARS_PAR] = 3,
                                  [GEARS_QUICK_SECONDS] = 120}}},
    .step_count = 6,
    .steps =
        {
            {"b2=16", "Drag the gear beside the drive. Neighbours mesh, and turn opposite ways."},
            {"c2=16:8", "Add the compound: one wheel is driven, and the other drives."},
            {"c3=belt", "Finish with the belt, which passes motion on without reversing it."},
            {"run", "Press Run, and see how fast each gear turns."},
            {"c2=flip", "Too slow! Flip the compound, so that 8 teeth are driven and 16 drive."},
            {"run", "Now it doubles the speed. Run it again."},
        },
};

static const char *check_rules(const game_rules *rules) {
    gears_puzzle puzzle;
    const char *fault = gears_read_puzzle(rules, &puzzle);
    if (!fault && rules->values[GEARS_PAR] > puzzle.palette_count) {
        return "\"par\" is more than the pieces in \"palette\"";
    }
    return fault;
}

static const char *check_level(const game_rules *rules) {
    gears_puzzle puzzle;
    gears_plan plan;
    gears_read_puzzle(rules, &puzzle);
    if (gears_find_plan(&puzzle, &plan) == PLAN_IMPOSSIBLE) {
        return "no train from \"palette\" turns the target as required, so nobody can win it";
    }
    return plan.count > (size_t)rules->values[GEARS_PAR] ? "no train wins with as few pieces as \"par\""
                                                         : NULL;
}

static void init(void *state, const game_rules *rules, int32_t level) {
    gears_state *game = state;
    int64_t seconds = rules->values[GEARS_SECONDS];
    *game = (gears_state){
        .deadline_ms = seconds ? 1000 * seconds : -1,
        .quick_ms = 1000 * rules->values[GEARS_QUICK_SECONDS],
        .par = rules->values[GEARS_PAR],
        .level = level ? level : 1,
    };
    gears_read_puzzle(rules, &game->puzzle);
}

// Nothing is left to chance.
static const char *start(void *state, const game_seed *seed, const given_board *board) {
    (void)state;
    (void)seed;
    return board ? "Gear Works takes its board from the rule \"layout\"" : NULL;
}

static error_code play_move(void *state, const char *text, int64_t at_ms, json_writer *effects) {
    return gears_move(state, text, at_ms, effects);
}

static void advance(void *state, int64_t clock_ms) {
    gears_state *game = state;
    if (!game->over && game->deadline_ms >= 0 && clock_ms >= game->deadline_ms) {
        game->over = END_TIME;
    }
}

static void stop(void *state, end_reason reason) {
    gears_state *game = state;
    game->over = (uint8_t)reason;
}

static game_status status(const void *state) {
    const gears_state *game = state;
    return (game_status){
        .score = game->score,
        .ready_ms = game->ready_ms,
        .deadline_ms = game->deadline_ms,
        .ply = game->ply,
        .level = game->level,
        .over = (end_reason)game->over,
    };
}

static int32_t stars(const void *state) {
    const gears_state *game = state;
    return game->stars;
}

static void write_state(const void *state, bool veiled, json_writer *out) {
    gears_report_state(state, veiled, out);
}

static void suggest(const void *state, bot_strength strength, uint64_t whim, char move[MOVE_TEXT_SIZE]) {
    const gears_state *game = state;
    gears_suggest(&game->puzzle, strength, whim, move);
}

static error_code explain(const void *state, const char *move) {
    return gears_explain(state, move);
}

static void destroy(void *state) {
    __builtin_memset(state, 0, sizeof(gears_state));
}

// Only the train as it stands counts, as a held key may flip, take or run without end.
static int64_t least_ms(const void *state) {
    const gears_state *game = state;
    return (int64_t)(gears_used(&game->puzzle) + game->running) * ACT_LEAST_MS;
}

const game_def gears_game = {
    .id = "gears",
    .title = "Gear Works",
    .summary = "Mesh gears, compounds and belts until the target turns just so.",
    .rules_version = 1,
    .state_size = sizeof(gears_state),
    .rules = rule_specs,
    .rule_count = COUNT_OF(rule_specs),
    .text_rule_count = 2,
    .modes = modes,
    .mode_count = COUNT_OF(modes),
    .tutorial = &tutorial,
    .is_puzzle = true,
    .is_timed = true,
    .explain = explain,
    .least_ms = least_ms,
    .think_percent = 300,
    .duel_levels = 10,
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
