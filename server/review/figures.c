#include "server/review/figures.h"

#include <stdalign.h>
#include <stdlib.h>

#include "common/base/system.h"
#include "common/engine/review.h"
#include "server/bodies/stored_replay.h"

enum {
    // Shorter times are a held swap's, a repeating key's, or those of moves that came in a bunch: all even
    // through no doing of the player's.
    DELIBERATE_MS = 100
};

typedef struct series {
    int64_t *times_ms;
    size_t count;
} series;

static int compare_times(const void *a, const void *b) {
    int64_t first = *(const int64_t *)a;
    int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

static void sort(series *self) {
    qsort(self->times_ms, self->count, sizeof *self->times_ms, compare_times);
}

static int64_t median_ms(const series *sorted) {
    return sorted->times_ms[sorted->count / 2];
}

// INT64_MAX with too few to tell by.
static int64_t spread_of(series sorted) {
    while (sorted.count > 0 && sorted.times_ms[0] < DELIBERATE_MS) {
        sorted = (series){sorted.times_ms + 1, sorted.count - 1};
    }
    if (sorted.count < REVIEW_MOVES_MIN) {
        return INT64_MAX;
    }
    size_t tenth = sorted.count / 10;
    return 100 * (sorted.times_ms[sorted.count - 1 - tenth] - sorted.times_ms[tenth]) / median_ms(&sorted);
}

// A script may count from when the board was ready, or from its last move.
static void time_moves(const replay *recorded, series *thoughts, series *gaps) {
    const game_def *game = recorded->setup.game;
    alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
    run_deal(&recorded->setup, state);
    int64_t last_ms = 0;
    for (const timed_move *move = recorded->moves; move < recorded->moves + recorded->move_count; move++) {
        if (!is_arrival(move)) {
            int64_t think_ms = move->at_ms - max_i64(last_ms, game->status(state).ready_ms);
            thoughts->times_ms[thoughts->count++] = think_ms;
            if (think_ms >= DELIBERATE_MS) {
                gaps->times_ms[gaps->count++] = move->at_ms - last_ms;
            }
            last_ms = move->at_ms;
        }
        replay_step(game, state, move, NULL);
    }
    sort(thoughts);
    sort(gaps);
}

static run_figures measure(const replay *recorded) {
    series thoughts = {system_allocate(2 * recorded->move_count * sizeof(int64_t)), 0};
    series gaps = {thoughts.times_ms + recorded->move_count, 0};
    time_moves(recorded, &thoughts, &gaps);
    run_figures figures = {.moves = (int64_t)thoughts.count, .accuracy = NO_FIGURE};
    int64_t spread = min_i64(spread_of(thoughts), spread_of(gaps));
    figures.spread = spread == INT64_MAX ? NO_FIGURE : spread;
    figures.think_ms = median_ms(&thoughts);
    free(thoughts.times_ms);
    if (recorded->setup.game->reviewer) {
        int32_t accuracy = review_run(recorded, NULL).accuracy;
        figures.accuracy = accuracy == REVIEW_NO_ACCURACY ? NO_FIGURE : accuracy;
    }
    return figures;
}

run_figures figures_of(const char *replay_text) {
    replay_document *document = stored_replay_read(replay_text);
    run_figures figures = {0};
    if (document && document->replay.move_count >= REVIEW_MOVES_MIN) {
        figures = measure(&document->replay);
    }
    free(document);
    return figures;
}
