#include "client/bot/load/schedule.h"

#include <stdlib.h>

bool schedule_init(schedule *plan, uint32_t players) {
    *plan = (schedule){.heap = calloc((size_t)players + 1, sizeof *plan->heap),
                       .places = calloc(players, sizeof *plan->places)};
    return plan->heap && plan->places;
}

void schedule_free(schedule *plan) {
    free(plan->heap);
    free(plan->places);
}

static void put(schedule *plan, uint32_t place, schedule_entry entry) {
    plan->heap[place] = entry;
    plan->places[entry.player] = place;
}

// Moves a gap up or down to where the entry belongs, and fills it.
static void settle(schedule *plan, uint32_t gap, schedule_entry entry) {
    for (; gap > 1 && plan->heap[gap / 2].due_ns > entry.due_ns; gap /= 2) {
        put(plan, gap, plan->heap[gap / 2]);
    }
    for (uint32_t child = 2 * gap; child <= plan->count; gap = child, child *= 2) {
        if (child < plan->count && plan->heap[child + 1].due_ns < plan->heap[child].due_ns) {
            child++;
        }
        if (plan->heap[child].due_ns >= entry.due_ns) {
            break;
        }
        put(plan, gap, plan->heap[child]);
    }
    put(plan, gap, entry);
}

void schedule_set(schedule *plan, uint32_t player, int64_t due_ns) {
    uint32_t place = plan->places[player] ? plan->places[player] : ++plan->count;
    settle(plan, place, (schedule_entry){due_ns, player});
}

void schedule_cancel(schedule *plan, uint32_t player) {
    uint32_t place = plan->places[player];
    if (!place) {
        return;
    }
    plan->places[player] = 0;
    schedule_entry last = plan->heap[plan->count--];
    if (last.player != player) {
        settle(plan, place, last);
    }
}
