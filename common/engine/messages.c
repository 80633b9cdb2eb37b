#include "common/engine/messages.h"

#include "common/engine/fields.h"
#include "common/engine/rules.h"

void message_open(json_writer *out, const char *type, int64_t request_id) {
    json_open(out, '{');
    json_string_field(out, FIELD(type), type);
    if (request_id != NO_REQUEST_ID) {
        json_int_field(out, FIELD(id), request_id);
    }
}

void message_error(json_writer *out, int64_t request_id, error_code error, const char *detail) {
    message_open(out, "error", request_id);
    error_write_fields(out, (error_cause){error, detail}, NULL);
}

void message_welcome(json_writer *out, int64_t request_id, const char *const *features,
                     size_t feature_count) {
    message_open(out, "welcome", request_id);
    json_int_field(out, FIELD(protocol), PROTOCOL_VERSION);
    json_string_field(out, FIELD(version), GEMRACE_VERSION);
    json_open_field(out, FIELD(features), '[');
    for (size_t i = 0; i < feature_count; i++) {
        json_string(out, features[i]);
    }
    json_close(out, ']');
}

static void write_tutorial(json_writer *out, const run_setup *setup) {
    json_key(out, FIELD(tutorial));
    if (setup->mode->kind != MODE_TUTORIAL) {
        json_null(out);
        return;
    }
    const game_tutorial *tutorial = game_tutorial_of(setup->mode);
    json_open(out, '[');
    for (size_t i = 0; i < tutorial->step_count; i++) {
        json_open(out, '{');
        json_string_field(out, FIELD(move), tutorial->steps[i].move);
        json_string_field(out, FIELD(text), tutorial->steps[i].text);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void message_started(json_writer *out, int64_t request_id, const game_run *run, int64_t now_ms,
                     bool resumed) {
    message_open(out, "started", request_id);
    json_string_field(out, FIELD(runId), run->id);
    message_setup_fields(out, &run->setup);
    json_bool_field(out, FIELD(ranked), run->ranked);
    json_string_field(out, FIELD(description), run->description);
    write_tutorial(out, &run->setup);
    json_date_field(out, FIELD(date), run->day);
    json_string_field(out, FIELD(commitment), run->commitment);
    json_int_field(out, FIELD(clockMs), run_clock_ms(run, now_ms));
    json_bool_field(out, FIELD(resumed), resumed);
    json_bool_field(out, FIELD(paused), run->paused);
    json_bool_field(out, FIELD(pausable), run->pausable);
    json_bool_field(out, FIELD(timeCounts), run_counts_time(run));
    json_bool_field(out, FIELD(wasPaused), run->was_aside);
    json_bool_field(out, FIELD(gaveUpRank), run->gave_up_rank);
    json_key(out, FIELD(state));
    run->setup.game->write_state(run->state, false, out);
}

error_code message_moved(json_writer *out, int64_t request_id, game_run *run, const move_request *request,
                         int64_t now_ms) {
    message_open(out, "moved", request_id);
    json_string_field(out, FIELD(runId), run->id);
    return run_move(run, request, now_ms, out);
}

void message_update(json_writer *out, const game_run *run, int64_t now_ms) {
    message_open(out, "update", NO_REQUEST_ID);
    json_string_field(out, FIELD(runId), run->id);
    json_int_field(out, FIELD(clockMs), run_status(run).over ? run->end_ms : run_clock_ms(run, now_ms));
    json_bool_field(out, FIELD(paused), run->paused);
    json_key(out, FIELD(state));
    run->setup.game->write_state(run->state, false, out);
}

static void write_highlights(json_writer *out, const game_highlights *highlights) {
    json_key(out, FIELD(bestMove));
    if (highlights->best_move[0]) {
        json_open(out, '{');
        json_string_field(out, FIELD(move), highlights->best_move);
        json_int_field(out, FIELD(points), highlights->best_points);
        json_close(out, '}');
    } else {
        json_null(out);
    }
    json_optional_int_field(out, FIELD(longestChain), highlights->longest_chain > 0,
                            highlights->longest_chain);
}

void message_over(json_writer *out, int64_t request_id, const run_outcome *outcome) {
    static const char *const unranked[] = {[UNRANKED_NO_MOVE] = "no_move", [UNRANKED_NOT_WON] = "not_won"};
    message_open(out, "over", request_id);
    json_string_field(out, FIELD(runId), outcome->run_id);
    json_string_field(out, FIELD(game), outcome->game->id);
    json_string_field(out, FIELD(mode), outcome->mode->id);
    json_string_field(out, FIELD(reason), end_reason_name(outcome->reason));
    json_int_field(out, FIELD(score), outcome->score);
    json_int_field(out, FIELD(level), outcome->level);
    json_bool_field(out, FIELD(ranked), outcome->ranked);
    json_string_field(out, FIELD(unranked), unranked[outcome->unranked]);
    json_bool_field(out, FIELD(hurried), outcome->hurried && !outcome->offline);
    json_bool_field(out, FIELD(moved), outcome->moved && outcome->ranked);
    json_bool_field(out, FIELD(wasPaused), outcome->was_aside);
    json_bool_field(out, FIELD(gaveUpRank), outcome->gave_up_rank);
    const char *leaderboard = outcome->bots || outcome->moved ? "bots" : "people";
    json_string_field(out, FIELD(leaderboard), outcome->ranked && !outcome->offline ? leaderboard : NULL);
    json_bool_field(out, FIELD(saved), outcome->saved);
    json_date_field(out, FIELD(date), outcome->day);
    message_seed_field(out, outcome->secret ? NULL : &outcome->seed);
    json_string_field(out, FIELD(commitment), outcome->commitment);
    json_optional_int_field(out, FIELD(best), outcome->has_best, outcome->best);
    json_optional_int_field(out, FIELD(rank), outcome->rank != 0, outcome->rank);
    json_int_field(out, FIELD(stars), outcome->stars);
    json_optional_int_field(out, FIELD(nextLevel), outcome->next_level != 0, outcome->next_level);
    json_bool_field(out, FIELD(newBest), outcome->new_best);
    json_int_field(out, FIELD(givenBackMs), outcome->given_back_ms);
    write_highlights(out, &outcome->highlights);
}

static void write_level(json_writer *out, const game_def *game, const campaign_level *level, int32_t number,
                        const progress_entry *won) {
    json_open(out, '{');
    json_int_field(out, FIELD(level), number);
    json_string_field(out, FIELD(description), level->description);
    json_key(out, FIELD(rules));
    rules_write(game, &level->rules, out);
    json_int_field(out, FIELD(stars), won ? won->stars : 0);
    json_optional_int_field(out, FIELD(best), won != NULL, won ? won->best : 0);
    json_close(out, '}');
}

void message_progress(json_writer *out, int64_t request_id, const game_def *game,
                      const game_campaign *campaign, const player_progress *progress, int32_t from) {
    message_open(out, "progress", request_id);
    json_string_field(out, FIELD(game), game->id);
    json_int_field(out, FIELD(total), campaign->count);
    json_int_field(out, FIELD(reached), progress_reached(progress, game, campaign));
    json_open_field(out, FIELD(levels), '[');
    for (int32_t level = from; level <= campaign->count && level - from < PROGRESS_PAGE_MAX; level++) {
        write_level(out, game, &campaign->levels[level - 1], level, progress_find(progress, game, level));
    }
    json_close(out, ']');
}

void message_tutorials_field(json_writer *out, const player_progress *progress) {
    json_open_field(out, FIELD(tutorialsSeen), '[');
    for (uint32_t i = 0; i < progress->count; i++) {
        if (progress->entries[i].level == TUTORIAL_LEVEL) {
            json_string(out, progress->entries[i].game->id);
        }
    }
    json_close(out, ']');
}

void message_best(json_writer *out, const game_def *game, const game_mode *mode, int64_t score) {
    json_open(out, '{');
    json_string_field(out, FIELD(game), game->id);
    json_string_field(out, FIELD(mode), mode->id);
    json_int_field(out, FIELD(score), score);
    json_close(out, '}');
}

void message_game_fields(json_writer *out, const game_def *game) {
    static const char *const kinds[] = {[MODE_FRESH] = "fresh",
                                        [MODE_DAILY] = "daily",
                                        [MODE_CAMPAIGN] = "campaign",
                                        [MODE_BATTLE] = "battle"};
    json_string_field(out, FIELD(id), game->id);
    json_string_field(out, FIELD(title), game->title);
    json_string_field(out, FIELD(summary), game->summary);
    json_open_field(out, FIELD(modes), '[');
    for (size_t i = 0; i < game->mode_count; i++) {
        json_open(out, '{');
        json_string_field(out, FIELD(id), game->modes[i].id);
        json_string_field(out, FIELD(title), game->modes[i].title);
        json_string_field(out, FIELD(kind), kinds[game->modes[i].kind]);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void message_game_entry(json_writer *out, const game_def *game, const game_campaign *campaign,
                        const player_progress *progress) {
    int32_t won = 0;
    int32_t stars = 0;
    for (uint32_t i = 0; i < progress->count; i++) {
        const progress_entry *entry = &progress->entries[i];
        if (entry->game == game && entry->level != TUTORIAL_LEVEL && entry->level <= campaign->count) {
            won++;
            stars += entry->stars;
        }
    }
    json_open(out, '{');
    message_game_fields(out, game);
    json_int_field(out, FIELD(levels), campaign->count);
    json_int_field(out, FIELD(won), won);
    json_int_field(out, FIELD(stars), stars);
    json_close(out, '}');
}
