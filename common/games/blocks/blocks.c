// The table through which the engine plays Falling Blocks.
#include "common/games/blocks/blocks.h"

#include "common/games/blocks/load.h"
#include "common/games/blocks/report.h"
#include "common/games/blocks/score.h"
#include "common/games/blocks/strategy.h"

enum {
    PIECE_LEAST_MS = 70
};

_Static_assert(sizeof(blocks_state) <= GAME_STATE_MAX, "the state must fit the engine's block");

static const rule_spec rule_specs[BLOCKS_RULE_COUNT] = {
    [BLOCKS_SPEED] = {"speed", 1, 600000, true},
    [BLOCKS_LINES_TARGET] = {"linesTarget", 1, 1000, false},
    [BLOCKS_WIDTH] = {"width", BLOCKS_WIDTH_MIN, BLOCKS_WIDTH_MAX, false},
    [BLOCKS_HEIGHT] = {"height", BLOCKS_HEIGHT_MIN, BLOCKS_HEIGHT_MAX, false},
    [BLOCKS_SPRINT] = {"sprint", 0, 1, false},
};

static const game_mode modes[] = {
    {.id = "campaign",
     .title = "Campaign",
     .kind = MODE_CAMPAIGN,
     .rules.revision = BLOCKS_SRS_REVISION,
     .rules.values =
         {[BLOCKS_SPEED] = 800, [BLOCKS_LINES_TARGET] = 5, [BLOCKS_WIDTH] = 10, [BLOCKS_HEIGHT] = 20}},
    {.id = "sprint",
     .title = "Sprint",
     .kind = MODE_FRESH,
     .rules.revision = BLOCKS_SRS_REVISION,
     .rules.values = {[BLOCKS_SPEED] = 1000,
                      [BLOCKS_LINES_TARGET] = 40,
                      [BLOCKS_WIDTH] = 10,
                      [BLOCKS_HEIGHT] = 20,
                      [BLOCKS_SPRINT] = 1}},
};

// This seed deals an I, an S and an L.
static const game_tutorial tutorial = {
    .mode = {.id = "tutorial",
             .title = "Tutorial",
             .kind = MODE_TUTORIAL,
             .rules.revision = BLOCKS_SRS_REVISION,
             .rules.values = {[BLOCKS_LINES_TARGET] = 1, [BLOCKS_WIDTH] = 6, [BLOCKS_HEIGHT] = 10}},
    .seed = {{170}},
    .step_count = 8,
    .steps =
        {
            {"left", "Fill a row to clear it. First, slide or drag this piece left."},
            {"drop", "The shadow shows where it will land. Drop it there, or flick down."},
            {"hold", "This one won't fit the gap. Hold it for later, or flick up."},
            {"cw", "Turn the new piece clockwise. A tap on the well does it too."},
            {"right", "Slide it right, towards the gap."},
            {"right", "Once more. Keeping a key down repeats it."},
            {"down", "Nudge or drag it down a row. In a real game it falls by itself."},
            {"drop", "Drop it, and clear the line."},
        },
};

static const char *check_rules(const game_rules *rules) {
    (void)rules;
    return NULL;
}

static const char *check_level(const game_rules *rules) {
    if (rules->values[BLOCKS_SPRINT]) {
        return "a level is scored in points, so it can't be a \"sprint\"";
    }
    return rules->values[BLOCKS_SPEED] ? NULL : "a level needs a \"speed\", or its pieces never fall";
}

static bool has_target(const game_rules *rules) {
    return rules->values[BLOCKS_SPRINT];
}

static void destroy(void *state) {
    __builtin_memset(state, 0, sizeof(blocks_state));
}

static void init(void *state, const game_rules *rules, int32_t level) {
    blocks_state *game = state;
    destroy(game);
    game->speed_ms = rules->values[BLOCKS_SPEED];
    game->lines_target = rules->values[BLOCKS_LINES_TARGET];
    game->well.width = rules->values[BLOCKS_WIDTH];
    game->well.height = rules->values[BLOCKS_HEIGHT];
    game->has_srs = rules->revision >= BLOCKS_SRS_REVISION;
    game->is_sprint = rules->values[BLOCKS_SPRINT];
    game->level = level ? level : 1;
}

static const char *start(void *state, const game_seed *seed, const given_board *board) {
    if (board) {
        return "this game always starts with an empty well";
    }
    blocks_deal(state, seed);
    return NULL;
}

static error_code play_move(void *state, const char *text, int64_t at_ms, json_writer *effects) {
    blocks_state *game = state;
    blocks_key key = blocks_key_named(text);
    if (key == BLOCKS_KEY_COUNT) {
        return ERROR_BAD_MOVE;
    }
    blocks_advance(game, at_ms);
    if (game->over) {
        return ERROR_NO_RUN;
    }
    int32_t locks_before = game->lock.count;
    blocks_press(game, key, at_ms);
    if (effects) {
        blocks_report_effects(game, game->lock.count != locks_before, effects);
    }
    return ERROR_NONE;
}

static void advance(void *state, int64_t clock_ms) {
    blocks_advance(state, clock_ms);
}

static void stop(void *state, end_reason reason) {
    blocks_state *game = state;
    game->over = (uint8_t)reason;
}

static game_status status(const void *state) {
    const blocks_state *game = state;
    return (game_status){
        .score = game->score,
        .ready_ms = game->ready_ms,
        .deadline_ms = -1,
        .ply = game->ply,
        .level = game->level,
        .over = (end_reason)game->over,
        .change_ms = blocks_change_ms(game),
    };
}

static int32_t stars(const void *state) {
    return blocks_stars(state);
}

static void write_state(const void *state, bool veiled, json_writer *out) {
    blocks_report_state(state, veiled, out);
}

static void suggest(const void *state, bot_strength strength, uint64_t whim, char move[MOVE_TEXT_SIZE]) {
    (void)whim;
    text_copy(move, MOVE_TEXT_SIZE, blocks_key_name(blocks_choose(state, strength)));
}

static error_code explain(const void *state, const char *move) {
    (void)state;
    (void)move;
    return ERROR_BLOCKS_MOVE_FORM;
}

static bool load(void *state, const char *json) {
    return blocks_load(state, json);
}

// Keys cost nothing, and nor does a wellful of pieces that clear no line, as when Drop is hammered.
static int64_t least_ms(const void *state) {
    const blocks_state *game = state;
    int64_t cleared = game->lines * game->well.width / BLOCKS_PIECE_CELLS;
    return max_i64(cleared, game->lock.count - game->well.height) * PIECE_LEAST_MS;
}

const game_def blocks_game = {
    .id = "blocks",
    .alias = "tetris",
    .title = "Falling Blocks",
    .summary = "Turn and drop the falling pieces, and clear lines before they reach the sky.",
    .rules_version = BLOCKS_SRS_REVISION + 1,
    .state_size = sizeof(blocks_state),
    .rules = rule_specs,
    .rule_count = COUNT_OF(rule_specs),
    .rule_revisions = {[BLOCKS_SPRINT] = BLOCKS_SRS_REVISION},
    .rules_of_mode = {[BLOCKS_SPRINT] = true},
    .modes = modes,
    .mode_count = COUNT_OF(modes),
    .tutorial = &tutorial,
    .is_timed = true,
    .explain = explain,
    .least_ms = least_ms,
    .think_percent = 28,
    .check_rules = check_rules,
    .check_level = check_level,
    .has_target = has_target,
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
    .load = load,
};
