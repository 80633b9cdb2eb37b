// Timers that live inside their owners, in a binary heap. Zeroed, a timer is not set and a heap is empty.
// Times are in the unit of whoever runs the heap.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct timer {
    int64_t due;
    void (*fire)(struct timer *fired);
    size_t slot; // Its place in the heap, from 1.
} timer;

typedef struct timer_heap {
    timer **slots;
    size_t count;
    size_t capacity;
} timer_heap;

static inline bool timer_is_set(const timer *alarm) {
    return alarm->slot != 0;
}

// Sets or moves it. It is unset again by the time it fires.
void timer_set(timer_heap *heap, timer *alarm, int64_t due, void (*fire)(timer *fired));
void timer_cancel(timer_heap *heap, timer *alarm);
int64_t timers_next_due(const timer_heap *heap);
void timers_run(timer_heap *heap, int64_t now);
void timers_free(timer_heap *heap);
