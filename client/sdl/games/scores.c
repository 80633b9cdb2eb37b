#include "client/sdl/games/scores.h"

#include <inttypes.h>

#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/net/message.h"
#include "common/games/blocks/score.h"

typedef struct time_trial {
    const char *game;
    const char *mode;
    const char *rule;                  // The one that its runs have set.
    int64_t (*time_ms)(int64_t score); // Negative for a run that did not finish.
    const char *progress;              // The key of how far such a run got.
} time_trial;

static const time_trial time_trials[] = {
    {"blocks", "sprint", "sprint", blocks_sprint_time_ms, "blocks:lineCount"},
};

static const time_trial *trial_of(const char *game, const char *mode) {
    for (size_t i = 0; i < COUNT_OF(time_trials); i++) {
        if (text_equal(time_trials[i].game, game) && text_equal(time_trials[i].mode, mode)) {
            return &time_trials[i];
        }
    }
    return NULL;
}

bool score_is_time_trial(const char *game, const char *mode) {
    return trial_of(game, mode) != NULL;
}

bool score_is_time(const char *game, const char *mode, int64_t score) {
    const time_trial *trial = trial_of(game, mode);
    return trial && trial->time_ms(score) >= 0;
}

phrase_text score_format(const char *game, const char *mode, int64_t score) {
    const time_trial *trial = trial_of(game, mode);
    if (!trial) {
        return format_number(score);
    }
    int64_t time_ms = trial->time_ms(score);
    return time_ms < 0 ? TR(trial->progress, WITH(count, score)) : format_finish(time_ms);
}

phrase_text score_describe(const char *game, const char *mode, int64_t score) {
    return trial_of(game, mode) ? score_format(game, mode, score) : TR("common:points", WITH(count, score));
}

phrase_text score_describe_margin(const char *game, const char *mode, int64_t one, int64_t other) {
    int64_t margin = imaxabs(one - other);
    if (score_is_time(game, mode, one) != score_is_time(game, mode, other)) {
        return (phrase_text){0};
    }
    if (!score_is_time(game, mode, one)) {
        return score_describe(game, mode, margin);
    }
    // A win must not be by "0.00 s".
    return margin < 10
               ? TR("common:shortSeconds", WITH(seconds, format_decimal((double)margin / 1000, 3).text))
               : format_finish(margin);
}

static phrase_text running_time(int64_t clock_ms) {
    int64_t tenths = max_i64(0, clock_ms) / 100;
    return phrase_of("%" PRId64 ":%s%s", tenths / 600, tenths % 600 < 100 ? "0" : "",
                     format_decimal((double)(tenths % 600) / 10, 1).text);
}

phrase_text score_stopwatch(const char *game, const cJSON *rules, int64_t score, int64_t clock_ms) {
    for (const time_trial *trial = time_trials; trial < time_trials + COUNT_OF(time_trials); trial++) {
        if (text_equal(trial->game, game) && message_int(rules, trial->rule)) {
            int64_t time_ms = trial->time_ms(score);
            return time_ms < 0 ? running_time(clock_ms) : format_finish(time_ms);
        }
    }
    return (phrase_text){0};
}
