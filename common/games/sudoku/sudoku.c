// The table through which the engine plays Sudoku.
#include "common/games/sudoku/sudoku.h"

#include "common/games/sudoku/move.h"
#include "common/games/sudoku/report.h"
#include "common/games/sudoku/strategy.h"

enum {
    DIGIT_LEAST_MS = 150 // To reach a cell and write in it, knowing the answer.
};

_Static_assert(sizeof(sudoku_state) <= GAME_STATE_MAX, "the state must fit the engine's block");

static const rule_spec rule_specs[SUDOKU_RULE_COUNT] = {
    [SUDOKU_CLUES] = {"clues", SUDOKU_CLUES_MIN, SUDOKU_CELLS - 1, false},
    [SUDOKU_MAX_MISTAKES] = {"maxMistakes", 1, 100, false},
    [SUDOKU_SECONDS] = {"seconds", 0, 3600, true},
    [SUDOKU_GRADE] = {"grade", SUDOKU_SINGLES, SUDOKU_PAIRS, false},
};

static const game_mode modes[] = {
    {.id = "campaign",
     .title = "Campaign",
     .kind = MODE_CAMPAIGN,
     .rules.revision = 1,
     .rules.values = {[SUDOKU_CLUES] = 45, [SUDOKU_MAX_MISTAKES] = 5, [SUDOKU_GRADE] = SUDOKU_SINGLES}},
    {.id = "daily",
     .title = "Daily",
     .kind = MODE_DAILY,
     .rules.revision = 1,
     .rules.values = {[SUDOKU_CLUES] = 30, [SUDOKU_MAX_MISTAKES] = 3, [SUDOKU_GRADE] = SUDOKU_CROSSINGS}},
};

// On this seed the four blanks lie as the texts say.
static const game_tutorial tutorial = {
    .mode =
        {.id = "tutorial",
         .title = "Tutorial",
         .kind = MODE_TUTORIAL,
         .rules.revision = 1,
         .rules.values = {[SUDOKU_CLUES] = 77, [SUDOKU_MAX_MISTAKES] = 5, [SUDOKU_GRADE] = SUDOKU_SINGLES}},
    .seed = {{2}},
    .step_count = 4,
    .steps =
        {
            {"g2=1", "Every row holds 1 to 9, once each. This row lacks only its 1."},
            {"c8=8", "So does every column. Write its 8 with care: too many mistakes lose a level."},
            {"d5=5", "5 or 7? Pencil notes guesses for free. The column has its 7, so write the 5."},
            {"f5=7", "Every box of nine holds 1 to 9 too. Finish this one with its 7."},
        },
};

// Any rules that are in range go together, so that any `clues` can be laid over any level.
static const char *check_rules(const game_rules *rules) {
    (void)rules;
    return NULL;
}

static bool is_too_full_for_its_grade(const game_rules *rules) {
    return rules->values[SUDOKU_GRADE] > SUDOKU_SINGLES &&
           rules->values[SUDOKU_CLUES] > SUDOKU_HARD_CLUES_MAX;
}

static const char *check_level(const game_rules *rules) {
    return is_too_full_for_its_grade(rules) ? "a \"grade\" above 1 needs \"clues\" of 36 or fewer" : NULL;
}

static void destroy(void *state) {
    __builtin_memset(state, 0, sizeof(sudoku_state));
}

static void init(void *state, const game_rules *rules, int32_t level) {
    int64_t seconds = rules->values[SUDOKU_SECONDS];
    sudoku_state *game = state;
    *game = (sudoku_state){
        .deadline_ms = seconds ? 1000 * seconds : SUDOKU_NO_DEADLINE,
        .level = level ? level : 1,
        .clue_count = rules->values[SUDOKU_CLUES],
        .grade = is_too_full_for_its_grade(rules) ? SUDOKU_SINGLES : rules->values[SUDOKU_GRADE],
        .max_mistakes = rules->values[SUDOKU_MAX_MISTAKES],
    };
}

static const char *start(void *state, const game_seed *seed, const given_board *board) {
    if (board) {
        return "a Sudoku puzzle comes only from the seed";
    }
    sudoku_state *game = state;
    sudoku_deal(seed, (uint32_t)game->clue_count, game->grade, &game->puzzle);
    game->board = game->puzzle.clues;
    return NULL;
}

static error_code play_move(void *state, const char *text, int64_t at_ms, json_writer *effects) {
    return sudoku_move(state, text, at_ms, effects);
}

static void advance(void *state, int64_t clock_ms) {
    sudoku_state *game = state;
    if (!game->over && game->deadline_ms != SUDOKU_NO_DEADLINE && clock_ms >= game->deadline_ms) {
        game->over = END_TIME;
    }
}

static void stop(void *state, end_reason reason) {
    sudoku_state *game = state;
    game->over = reason;
}

static game_status status(const void *state) {
    const sudoku_state *game = state;
    return (game_status){
        .score = game->score,
        .ready_ms = game->ready_ms,
        .deadline_ms = game->deadline_ms,
        .ply = sudoku_ply(game),
        .level = game->level,
        .over = game->over,
    };
}

// One for the win, one for making no mistake, and one for keeping to par.
static int32_t stars(const void *state) {
    const sudoku_state *game = state;
    return 1 + (game->mistakes == 0) + (game->ready_ms <= sudoku_par_ms(game));
}

static void write_state(const void *state, bool veiled, json_writer *out) {
    sudoku_report_state(state, veiled, out);
}

static void suggest(const void *state, bot_strength strength, uint64_t whim, char move[MOVE_TEXT_SIZE]) {
    sudoku_choose(state, strength, whim, move);
}

static error_code explain(const void *state, const char *move) {
    (void)state;
    unsigned cell = 0;
    uint8_t digit = 0;
    return sudoku_parse_move(move, &cell, &digit) ? ERROR_SUDOKU_FILLED : ERROR_SUDOKU_MOVE_FORM;
}

// Mistakes cost nothing, as a held key makes them.
static int64_t least_ms(const void *state) {
    const sudoku_state *game = state;
    return (int64_t)game->placed * DIGIT_LEAST_MS;
}

const game_def sudoku_game = {
    .id = "sudoku",
    .title = "Sudoku",
    .summary = "Ink in the grid, 1 to 9 in every row, column and box. No guessing needed.",
    .rules_version = 2,
    .state_size = sizeof(sudoku_state),
    .rules = rule_specs,
    .rule_count = COUNT_OF(rule_specs),
    .rule_revisions = {[SUDOKU_GRADE] = 1},
    .modes = modes,
    .mode_count = COUNT_OF(modes),
    .tutorial = &tutorial,
    .is_puzzle = true,
    .is_timed = true,
    .deals_slowly = true,
    .explain = explain,
    .least_ms = least_ms,
    .think_percent = 350,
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
