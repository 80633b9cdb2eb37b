#include "common/engine/solo.h"

#include "common/engine/rules.h"

static bool is_practice(const play_request *request) {
    return request->seed || request->rules || request->board;
}

bool solo_wants_day(const play_request *request) {
    return request->mode->kind == MODE_DAILY && !is_practice(request) && !request->level;
}

const char *solo_plan(const play_request *request, const solo_context *context, game_run *run) {
    *run = (game_run){.ranked = !is_practice(request) && !context->tried, .day = context->day};
    if (request->level) {
        return "that mode has no levels to choose from";
    }
    run->setup = (run_setup){
        .game = request->game,
        .mode = request->mode,
        .rules = request->mode->rules,
        .seed = request->seed ? *request->seed : context->seed,
        .board = request->board,
    };
    if (request->rules) {
        rules_apply(&run->setup.rules, request->rules);
    }
    return rules_fault(request->game, &run->setup.rules);
}

run_outcome solo_outcome(const game_run *run, bool by_bot) {
    game_status status = run_status(run);
    ENGINE_ASSERT(status.over);
    run_outcome outcome = {
        .game = run->setup.game,
        .mode = run->setup.mode,
        .seed = run->setup.seed,
        .reason = status.over,
        .score = status.score,
        .given_back_ms = run->given_back_ms,
        .day = run->day,
        .level = status.level,
        .ranked = run->ranked && status.over != END_ABORTED,
        .bots = by_bot || run_was_hurried(run),
    };
    text_copy(outcome.run_id, sizeof outcome.run_id, run->id);
    text_copy(outcome.commitment, sizeof outcome.commitment, run->commitment);
    return outcome;
}
