#include "common/games/match3/move.h"

#include "common/engine/fields.h"
#include "common/games/match3/deal.h"
#include "common/games/match3/progress.h"
#include "common/games/match3/report.h"

static void play_step(match3_state *game, const match3_step *step, json_writer *effects) {
    if (effects) {
        match3_report_step(&game->board, step, effects);
    }
    game->score += step->points;
    cell_set holes = match3_fall(&game->board, match3_apply_step(&game->board, step));
    match3_refill(game, holes);
    if (effects) {
        match3_report_spawned(&game->board, game->rules.size, holes, effects);
    }
}

static void report_reset(bool shuffled, bool new_level, json_writer *effects) {
    const char *reset = shuffled ? "shuffle" : NULL;
    json_string_field(effects, FIELD(reset), new_level ? "level" : reset);
}

error_code match3_move(match3_state *game, const char *text, int64_t at_ms, json_writer *effects) {
    match3_swap swap;
    match3_step step;
    if (!match3_parse_swap(text, game->rules.size, &swap)) {
        return ERROR_BAD_MOVE;
    }
    if (!match3_plan_swap(&game->board, &game->rules, swap, &step)) {
        return ERROR_NO_MATCH;
    }
    if (effects) {
        json_open_field(effects, FIELD(steps), '[');
    }
    int steps = 0;
    bool has_line = false;
    do {
        play_step(game, &step, effects);
        steps++;
        has_line = match3_plan_cascade(&game->board, &game->rules, steps + 1, &step);
    } while (has_line && steps < MATCH3_STEPS_MAX);

    bool shuffled = has_line || !match3_find_hint(game);
    if (shuffled) {
        match3_shuffle(game);
    }
    bool new_level = match3_count_move(game, at_ms, steps, shuffled);
    if (effects) {
        json_close(effects, ']');
        report_reset(shuffled, new_level, effects);
    }
    return ERROR_NONE;
}
