#include "common/games/match3/cascade.h"

#include "common/games/match3/deal.h"
#include "common/games/match3/report.h"

static void play_step(match3_state *game, const match3_step *step, json_writer *effects) {
    if (effects) {
        match3_report_step(game, step, effects);
    }
    cell_set holes = match3_fall(&game->board, match3_apply_step(&game->board, step));
    match3_refill(game, holes);
    if (effects) {
        match3_report_spawned(&game->board, game->rules.size, holes, effects);
    }
}

match3_cascade match3_play_cascade(match3_state *game, match3_step *step, json_writer *effects) {
    match3_cascade cascade = {0};
    do {
        step->points = step->points * game->heat / MATCH3_COLD;
        cascade.points += step->points;
        cascade.steps++;
        play_step(game, step, effects);
        cascade.has_line = match3_plan_cascade(&game->board, &game->rules, cascade.steps + 1, step);
    } while (cascade.has_line && cascade.steps < MATCH3_STEPS_MAX);
    return cascade;
}

int64_t match3_play_finale(match3_state game, json_writer *effects) {
    int64_t points = 0;
    match3_step step;
    // Cascades may make new specials without end.
    for (int steps = 0; steps < MATCH3_STEPS_MAX && match3_plan_firing(&game.board, &game.rules, &step);) {
        match3_cascade cascade = match3_play_cascade(&game, &step, effects);
        points += cascade.points;
        steps += cascade.steps;
    }
    return points;
}
