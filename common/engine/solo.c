#include "common/engine/solo.h"

#include "common/engine/rules.h"
#include "common/engine/snapshot.h"

static bool is_practice(const play_request *request) {
    return request->seed || request->rules || request->board || request->rules_version;
}

bool solo_wants_day(const play_request *request) {
    return request->mode->kind == MODE_DAILY && !is_practice(request) && !request->level;
}

static void describe_level(game_run *run, const game_campaign *campaign) {
    int32_t level = run->setup.level;
    run->pausable = run->setup.mode->kind == MODE_CAMPAIGN;
    run->description =
        level >= 1 && level <= campaign->count ? campaign->levels[level - 1].description : NULL;
    run->last_level = level >= campaign->count;
}

bool solo_plan_again(const char *snapshot, const game_def *game, const game_campaign *campaign, game_run *run,
                     given_board *board) {
    bool read = snapshot_read_plan(snapshot, game, run, board);
    if (read) {
        describe_level(run, campaign);
    }
    return read;
}

static error_cause plan_level(const play_request *request, const solo_context *context, game_run *run) {
    const game_campaign *campaign = context->campaign;
    int32_t reached = context->progress ? progress_reached(context->progress, request->game, campaign) : 1;
    int32_t level = request->level ? request->level : reached;
    if (level > campaign->count) {
        return (error_cause){.reason = ERROR_NO_SUCH_LEVEL};
    }
    if (level > reached && context->progress && run->ranked) {
        return (error_cause){.reason = ERROR_LEVEL_LOCKED};
    }
    run->setup.level = level;
    run->setup.rules = campaign->levels[level - 1].rules;
    describe_level(run, campaign);
    return (error_cause){0};
}

static error_cause plan_mode(const play_request *request, const solo_context *context, game_run *run) {
    if (request->mode->kind == MODE_CAMPAIGN) {
        return plan_level(request, context, run);
    }
    if (request->level) {
        return error_invalid("that mode has no levels to choose from");
    }
    if (request->mode->kind == MODE_TUTORIAL) {
        run->ranked = false;
        run->setup.seed = game_tutorial_of(request->mode)->seed;
        return error_invalid(is_practice(request) ? "the tutorial has its own seed, rules and board" : NULL);
    }
    return (error_cause){0};
}

// A mode is no older than its own rules; but a campaign's are only its levels' defaults.
static bool has_version(const play_request *request) {
    const game_mode *mode = request->mode;
    game_rules then = mode->rules;
    then.revision = request->rules_version - 1;
    return then.revision <= mode->rules.revision &&
           (mode->kind == MODE_CAMPAIGN || !rules_fault(request->game, &then));
}

static const char *setup_fault(const run_setup *setup) {
    for (size_t i = 0; i < setup->game->rule_count; i++) {
        if (setup->game->rules_of_mode[i] && setup->rules.values[i] != setup->mode->rules.values[i]) {
            return "a rule is changed that only the mode may set";
        }
    }
    const char *fault = rules_fault(setup->game, &setup->rules);
    bool has_rival = setup->game->battle && setup->game->battle->applies(&setup->rules);
    if (fault || setup->mode->kind == MODE_TUTORIAL || has_rival == (setup->mode->kind == MODE_BATTLE)) {
        return fault;
    }
    return has_rival ? "those rules are for a battle" : "a battle needs rules by which it can be won";
}

error_cause solo_plan_run(const play_request *request, const solo_context *context, game_run *run) {
    *run =
        (game_run){.ranked = !is_practice(request) && !context->tried && request->mode->kind != MODE_BATTLE,
                   .day = context->day};
    run->setup = (run_setup){
        .game = request->game,
        .mode = request->mode,
        .rules = request->mode->rules,
        .seed = request->seed ? *request->seed : context->seed,
        .board = request->board,
    };
    error_cause fault = plan_mode(request, context, run);
    if (request->rules_version) {
        if (!has_version(request)) {
            return error_invalid("the mode has no such rules version");
        }
        rules_set_version(request->game, &run->setup.rules, request->rules_version);
    }
    if (request->rules) {
        rules_apply(&run->setup.rules, request->rules);
    }
    return fault.reason ? fault : error_invalid(setup_fault(&run->setup));
}

const char *solo_pause_fault(const game_run *run, const char *notes) {
    return run->pausable ? snapshot_notes_fault(notes)
                         : "only a campaign level that is played alone can be paused, or have notes";
}

static int32_t next_level(const game_run *run, end_reason reason) {
    if (!run->setup.level || reason != END_WON) {
        return run->setup.level;
    }
    return run->last_level ? 0 : run->setup.level + 1;
}

void solo_judge_rank(run_outcome *outcome, bool has_moved) {
    bool lacks_win = outcome->mode->kind == MODE_CAMPAIGN && outcome->reason != END_WON;
    if (outcome->ranked && (!has_moved || lacks_win)) {
        outcome->ranked = false;
        outcome->unranked = has_moved ? UNRANKED_NOT_WON : UNRANKED_NO_MOVE;
    }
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
        .stars = run_stars(run),
        .next_level = next_level(run, status.over),
        .ranked = run->ranked && status.over != END_ABORTED,
        .was_aside = run->was_aside,
        .gave_up_rank = run->gave_up_rank,
        .bots = by_bot || run_was_hurried(run),
    };
    solo_judge_rank(&outcome, status.ply > 0);
    outcome.hurried = outcome.ranked && outcome.bots && !by_bot;
    if (outcome.game->highlights) {
        outcome.highlights = outcome.game->highlights(run->state);
    }
    text_copy(outcome.run_id, sizeof outcome.run_id, run->id);
    text_copy(outcome.commitment, sizeof outcome.commitment, run->commitment);
    return outcome;
}

bool solo_earns(const run_outcome *outcome, progress_entry *entry) {
    if (outcome->mode->kind == MODE_TUTORIAL) {
        *entry = (progress_entry){.game = outcome->game, .level = TUTORIAL_LEVEL};
        return outcome->mode == &outcome->game->tutorial->mode &&
               (outcome->reason == END_WON || outcome->reason == END_RESIGNED);
    }
    *entry = (progress_entry){outcome->game, outcome->level, outcome->stars, outcome->score};
    return (outcome->ranked || outcome->gave_up_rank) && outcome->stars > 0;
}
