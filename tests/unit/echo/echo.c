#include "tests/unit/echo/echo.h"

#include "common/engine/json_lookup.h"

enum {
    RULE_WORD,
    RULE_CANDLES,
    RULE_COUNT
};

enum {
    WORD_MAX = 20,
    CANDLES_MAX = 60,
    CANDLE_MS = 1000,
};

typedef struct echo_state {
    char word[WORD_MAX + 1];
    int64_t first; // The seed chooses the letter to start at.
    int64_t ply;
    int64_t score;
    int64_t candles; // 0 where the rules set none, and then time doesn't matter.
    int64_t ready_ms;
    int32_t level;
    end_reason over;
} echo_state;

static const rule_spec rule_specs[RULE_COUNT] = {
    [RULE_WORD] = {"word", 2, WORD_MAX, false},
    [RULE_CANDLES] = {"candles", 1, CANDLES_MAX, true},
};

static const game_mode modes[] = {
    {.id = "campaign", .title = "Campaign", .kind = MODE_CAMPAIGN, .rules.values[RULE_CANDLES] = 30},
};

static const game_tutorial tutorial = {
    .mode = {.id = "tutorial", .title = "Tutorial", .kind = MODE_TUTORIAL, .rules.texts[RULE_WORD] = "oo"},
    .step_count = 2,
    .steps = {{"o", "Type the letter that is lit."}, {"o", "And the next."}},
};

static const char *check_rules(const game_rules *rules) {
    for (const char *letter = rules->texts[RULE_WORD]; *letter; letter++) {
        if (*letter < 'a' || *letter > 'z') {
            return "the \"word\" may hold only the letters a to z";
        }
    }
    return NULL;
}

static const char *check_level(const game_rules *rules) {
    return rules->values[RULE_CANDLES] ? NULL : "a level needs \"candles\", or nobody can lose it";
}

static void init(void *state, const game_rules *rules, int32_t level) {
    echo_state *game = state;
    *game = (echo_state){.candles = rules->values[RULE_CANDLES], .level = level ? level : 1};
    text_copy(game->word, sizeof game->word, rules->texts[RULE_WORD]);
}

static const char *start(void *state, const game_seed *seed, const given_board *board) {
    echo_state *game = state;
    game->first = random_draw(seed, 0, &(uint32_t){0}, (uint32_t)text_length(game->word));
    return board ? "Echo has no board" : NULL;
}

static char lit_letter(const echo_state *game) {
    return game->word[(game->first + game->ply) % (int64_t)text_length(game->word)];
}

static error_code play_move(void *state, const char *move, int64_t at_ms, json_writer *effects) {
    echo_state *game = state;
    if (move[0] != lit_letter(game) || move[1]) {
        return ERROR_BAD_MOVE;
    }
    game->score += 1 + game->candles;
    game->ready_ms = at_ms;
    game->over = ++game->ply == (int64_t)text_length(game->word) ? END_WON : END_NONE;
    if (effects) {
        json_open_field(effects, "steps", '[');
        json_close(effects, ']');
        json_string_field(effects, "reset", NULL);
    }
    return ERROR_NONE;
}

static int64_t next_burn_ms(const echo_state *game) {
    return game->candles && !game->over ? (game->ready_ms / CANDLE_MS + 1) * CANDLE_MS : 0;
}

static void advance(void *state, int64_t clock_ms) {
    echo_state *game = state;
    while (next_burn_ms(game) && next_burn_ms(game) <= clock_ms) {
        game->ready_ms = next_burn_ms(game);
        game->over = --game->candles ? END_NONE : END_LOST;
    }
}

static void stop(void *state, end_reason reason) {
    ((echo_state *)state)->over = reason;
}

static game_status status(const void *state) {
    const echo_state *game = state;
    return (game_status){.score = game->score,
                         .ready_ms = game->ready_ms,
                         .deadline_ms = -1,
                         .ply = (int32_t)game->ply,
                         .level = game->level,
                         .over = game->over,
                         .change_ms = next_burn_ms(game)};
}

static int32_t stars(const void *state) {
    return (int32_t)min_i64(STARS_MAX, ((const echo_state *)state)->candles + 1);
}

static void write_state(const void *state, bool veiled, json_writer *out) {
    const echo_state *game = state;
    json_open(out, '{');
    json_int_field(out, "ply", game->ply);
    json_int_field(out, "score", game->score);
    json_int_field(out, "level", game->level);
    json_string_field(out, "over", end_reason_name(game->over));
    json_int_field(out, "readyMs", game->ready_ms);
    json_optional_int_field(out, "deadlineMs", false, 0);
    json_int_field(out, "candles", game->candles);
    if (!veiled) {
        json_open_field(out, "board", '{');
        json_int_field(out, "first", game->first);
        json_close(out, '}');
    }
    json_close(out, '}');
}

static bool load(void *state, const char *json) {
    echo_state *game = state;
    game->over = end_reason_in(json);
    return json_lookup_int(json, "ply", 0, WORD_MAX, &game->ply) &&
           json_lookup_int(json, "score", 0, INT32_MAX, &game->score) &&
           json_lookup_int(json, "readyMs", 0, UINT32_MAX, &game->ready_ms) &&
           json_lookup_int(json, "candles", 0, CANDLES_MAX, &game->candles) &&
           json_lookup_int(json, "board.first", 0, WORD_MAX, &game->first);
}

static void suggest(const void *state, bot_strength strength, uint64_t whim, char move[MOVE_TEXT_SIZE]) {
    (void)strength;
    (void)whim;
    move[0] = lit_letter(state);
    move[1] = '\0';
}

static void destroy(void *state) {
    *(echo_state *)state = (echo_state){0};
}

const game_def echo_game = {
    .id = "echo",
    .alias = "parrot",
    .title = "Echo",
    .summary = "Type the word before the candles burn out.",
    .rules_version = 1,
    .state_size = sizeof(echo_state),
    .rules = rule_specs,
    .rule_count = RULE_COUNT,
    .text_rule_count = 1,
    .modes = modes,
    .mode_count = COUNT_OF(modes),
    .tutorial = &tutorial,
    .think_percent = 10,
    .check_rules = check_rules,
    .check_level = check_level,
    .init = init,
    .start = start,
    .move = play_move,
    .advance = advance,
    .stop = stop,
    .status = status,
    .stars = stars,
    .write_state = write_state,
    .load = load,
    .suggest = suggest,
    .destroy = destroy,
};
