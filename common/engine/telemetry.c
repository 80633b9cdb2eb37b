#include "common/engine/telemetry.h"

#include "common/engine/fields.h"

static telemetry_event event_of(const game_run *run, const char *name, int32_t level, int64_t unix_ms) {
    telemetry_event event = {
        .name = name,
        .game_id = run->setup.game->id,
        .mode_id = run->setup.mode->id,
        .description = run->description,
        .score = run_status(run).score,
        .unix_ms = unix_ms,
        .level = level,
        .ranked = run->ranked,
    };
    text_copy(event.run_id, sizeof event.run_id, run->id);
    return event;
}

// Null if the end is no event.
static const char *ending_name(const game_run *run, end_reason reason) {
    if (run->setup.mode->kind == MODE_TUTORIAL) {
        return reason == END_WON && run->setup.mode == &run->setup.game->tutorial->mode
                   ? EVENT_TUTORIAL_COMPLETE
                   : NULL;
    }
    if (reason == END_ABORTED) {
        return NULL;
    }
    return reason == END_WON ? EVENT_LEVEL_COMPLETE : EVENT_LEVEL_FAIL;
}

void telemetry_observe(game_run *run, int64_t unix_ms, telemetry_sink *sink, void *context) {
    game_status status = run_status(run);
    if (status.level != run->observed_level && run->setup.mode->kind != MODE_TUTORIAL) {
        if (run->observed_level) {
            telemetry_event complete = event_of(run, EVENT_LEVEL_COMPLETE, run->observed_level, unix_ms);
            sink(context, &complete);
        }
        telemetry_event start = event_of(run, EVENT_LEVEL_START, status.level, unix_ms);
        sink(context, &start);
        run->observed_level = status.level;
    }
    const char *name = status.over && !run->observed_end ? ending_name(run, status.over) : NULL;
    run->observed_end = status.over != END_NONE;
    if (name) {
        telemetry_event end = event_of(run, name, status.level, unix_ms);
        end.reason = end_reason_name(status.over);
        end.stars = run_stars(run);
        sink(context, &end);
    }
}

void telemetry_write(json_writer *out, const telemetry_event *event) {
    json_open(out, '{');
    json_string_field(out, FIELD(eventName), event->name);
    json_string_field(out, FIELD(gameId), event->game_id);
    json_int_field(out, FIELD(level), event->level);
    json_int_field(out, FIELD(score), event->score);
    json_time_field(out, FIELD(timestamp), event->unix_ms);
    json_open_field(out, FIELD(metadata), '{');
    json_string_field(out, FIELD(mode), event->mode_id);
    json_string_field(out, FIELD(runId), event->run_id);
    json_bool_field(out, FIELD(ranked), event->ranked);
    json_string_field(out, FIELD(description), event->description);
    json_string_field(out, FIELD(reason), event->reason);
    json_optional_int_field(out, FIELD(stars), event->stars != 0, event->stars);
    json_close(out, '}');
    json_close(out, '}');
}
