#include "client/sdl/play/tally.h"

#include <math.h>

#include "client/sdl/core/format.h"
#include "client/sdl/net/message.h"

// Small enough that no product of two overflows, whatever a server says.
static int64_t factor(const cJSON *object, const char *key) {
    int64_t value = message_whole(object, key, 0);
    return value < INT32_MAX ? value : INT32_MAX;
}

static void take_state(play_tally *tally, const cJSON *state) {
    tally->ply = message_whole(state, FIELD(ply), 0);
    tally->level = factor(state, FIELD(level));
    tally->goal = message_whole(state, FIELD(goal), TALLY_NONE);
    tally->deadline_ms = message_whole(state, FIELD(deadlineMs), TALLY_NONE);
}

void tally_reset(play_tally *tally, const cJSON *rules, const cJSON *state) {
    *tally = (play_tally){
        .full_ms = factor(rules, FIELD(seconds)) * 1000,
        .level_points = factor(rules, FIELD(levelPoints)),
        .has_goals = factor(rules, FIELD(baseGoal)) > 0,
        .count_from = message_whole(state, FIELD(score), 0),
        .count_to = message_whole(state, FIELD(score), 0),
        .lowest_seconds = INT64_MAX,
        .level_up_ms = TALLY_NONE,
    };
    take_state(tally, state);
}

static void aim_at(play_tally *tally, int64_t score, int64_t now_ms) {
    tally->count_from = tally_score(tally, now_ms);
    tally->count_to = score;
    tally->count_start_ms = now_ms;
}

void tally_count_to(play_tally *tally, int64_t score, int64_t now_ms) {
    if (score > tally->count_to) {
        aim_at(tally, score, now_ms);
    }
}

void tally_follow(play_tally *tally, const cJSON *state, int64_t score, int64_t now_ms) {
    if (state) {
        take_state(tally, state);
    }
    if (tally->deadline_ms > tally->full_ms) {
        tally->full_ms = tally->deadline_ms;
    }
    if (score != tally->count_to && score >= 0) {
        aim_at(tally, score, now_ms);
    }
}

int64_t tally_score(const play_tally *tally, int64_t now_ms) {
    double rest = 1 - fmin(1, fmax(0, (double)(now_ms - tally->count_start_ms) / TALLY_COUNT_UP_MS));
    return tally->count_to - llround((double)(tally->count_to - tally->count_from) * rest * rest * rest);
}

bool tally_is_counting(const play_tally *tally, int64_t now_ms) {
    return tally->count_from != tally->count_to && now_ms < tally->count_start_ms + TALLY_COUNT_UP_MS;
}

bool tally_reach(play_tally *tally, const cJSON *state, int64_t now_ms) {
    if (!state || message_whole(state, FIELD(ply), 0) < tally->ply) {
        return false;
    }
    play_tally before = *tally;
    take_state(tally, state);
    tally_count_to(tally, message_whole(state, FIELD(score), 0), now_ms);
    if (tally->level <= before.level) {
        return false;
    }
    int64_t lost_ms = before.deadline_ms - tally->deadline_ms;
    if (lost_ms < 0) {
        tally->lowest_seconds = INT64_MAX;
    }
    tally->level_start = message_whole(state, FIELD(score), 0);
    tally->level_up_ms = now_ms;
    tally->lost_seconds = lost_ms > 0 ? lost_ms / 1000 : 0;
    return true;
}

bool tally_set_clock(play_tally *tally, int64_t clock_ms) {
    tally->elapsed_ms = clock_ms;
    if (tally->deadline_ms == TALLY_NONE) {
        return false;
    }
    int64_t left_ms = clock_ms < tally->deadline_ms ? tally->deadline_ms - clock_ms : 0;
    tally->left_ms = left_ms < tally->full_ms ? left_ms : tally->full_ms;
    int64_t seconds = tally_seconds(tally);
    // A clock that the server sets back a little must not tick the same second twice.
    if (seconds >= tally->lowest_seconds) {
        return false;
    }
    tally->lowest_seconds = seconds;
    return seconds > 0 && seconds <= TALLY_LOW_SECONDS;
}

int64_t tally_seconds(const play_tally *tally) {
    return tally->deadline_ms == TALLY_NONE ? TALLY_NONE : format_seconds_left(tally->left_ms);
}

int64_t tally_target(const play_tally *tally) {
    return tally->goal != TALLY_NONE ? tally->goal : tally->level * tally->level_points;
}

float tally_level_share(const play_tally *tally, int64_t score) {
    int64_t target = tally_target(tally);
    int64_t start = tally->goal != TALLY_NONE ? tally->level_start : target - tally->level_points;
    if (target <= start) {
        return 0;
    }
    return fminf(1, fmaxf(0, (float)(score - start) / (float)(target - start)));
}
