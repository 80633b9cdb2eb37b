// The events of play, the same for every game: the engine derives them from a run's level and end.
#pragma once

#include "common/engine/run.h"

enum {
    EVENTS_DEFAULT_LIMIT = 50,
    EVENTS_LIMIT_MAX = 200,
};

// Its texts are static, but for `description`, which lasts as long as the campaign.
typedef struct telemetry_event {
    const char *name;
    const char *game_id;
    const char *mode_id;
    const char *description; // Optional.
    const char *reason;      // Of the run's end, if that is the event.
    int64_t score;
    int64_t unix_ms;
    int32_t level;
    int32_t stars; // 0 where none were won.
    bool ranked;
    char run_id[ID_SIZE];
} telemetry_event;

#define EVENT_LEVEL_START "Level_Start"
#define EVENT_LEVEL_COMPLETE "Level_Complete"
#define EVENT_LEVEL_FAIL "Level_Fail"
#define EVENT_TUTORIAL_COMPLETE "Tutorial_Complete"

typedef void telemetry_sink(void *context, const telemetry_event *event);

// Gives the sink what has happened since the last call. Call it after the start, each move, and the end.
void telemetry_observe(game_run *run, int64_t unix_ms, telemetry_sink *sink, void *context);
void telemetry_write(json_writer *out, const telemetry_event *event);
