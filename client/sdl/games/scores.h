// A score in words. Most are points, but a time trial's stands for a time. The page's are games/scores.js.
// A game or mode may be one that only a newer server knows.
#pragma once

#include <cJSON.h>
#include <stdbool.h>

#include "client/sdl/core/phrase.h"

// Whether its scores are headed "Time".
bool score_is_time_trial(const char *game, const char *mode);
// False for points, and for an unfinished trial.
bool score_is_time(const char *game, const char *mode, int64_t score);
// "12,345", "1:09.05", or "23 lines".
phrase_text score_format(const char *game, const char *mode, int64_t score);
// The same for a sentence: "12,345 points".
phrase_text score_describe(const char *game, const char *mode, int64_t score);
// How far apart two scores are: "120 points", "1.25 s", or "3 lines". Empty if only one is a time.
phrase_text score_describe_margin(const char *game, const char *mode, int64_t one, int64_t other);
// What a HUD shows in place of a time trial's score: "0:48.2" while it runs, and then its time. Empty under
// any other rules.
phrase_text score_stopwatch(const char *game, const cJSON *rules, int64_t score, int64_t clock_ms);
