#include "server/lobby/contests/arena/points.h"

enum {
    WIN_POINTS = 2,
    DRAW_POINTS = 1,
    DOUBLING_STREAK = 2,
};

arena_reward points_earned(arena_side mine, arena_side theirs) {
    int32_t factor = mine.streak >= DOUBLING_STREAK ? 2 : 1;
    if (mine.forfeits || mine.place > theirs.place) {
        return (arena_reward){0};
    }
    if (mine.place == theirs.place) {
        return (arena_reward){.points = mine.has_moved ? DRAW_POINTS * factor : 0};
    }
    // A rival who never played can't be milked for points, and costs no streak either.
    if (!theirs.has_moved) {
        return (arena_reward){.streak = mine.streak};
    }
    return (arena_reward){WIN_POINTS * factor, mine.streak + 1, true};
}
