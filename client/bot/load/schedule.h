// Who is due next: a binary heap of players, numbered from 0, each of whom is in it at most once.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct schedule_entry {
    int64_t due_ns;
    uint32_t player;
} schedule_entry;

typedef struct schedule {
    schedule_entry *heap; // From index 1.
    uint32_t *places;     // Each player's index in the heap, or 0.
    uint32_t count;
} schedule;

// False if out of memory; it must be freed even then.
bool schedule_init(schedule *plan, uint32_t players);
void schedule_free(schedule *plan);
// Replaces the player's earlier entry.
void schedule_set(schedule *plan, uint32_t player, int64_t due_ns);
void schedule_cancel(schedule *plan, uint32_t player);

// Due at INT64_MAX if nobody is.
static inline schedule_entry schedule_first(const schedule *plan) {
    return plan->count ? plan->heap[1] : (schedule_entry){.due_ns = INT64_MAX};
}
