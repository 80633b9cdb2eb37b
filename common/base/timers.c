#include "common/base/timers.h"

#include <stdlib.h>

#include "common/base/system.h"

static void place(timer_heap *heap, timer *alarm, size_t slot) {
    heap->slots[slot] = alarm;
    alarm->slot = slot;
}

// Puts the timer where it belongs, starting from a free slot.
static void settle(timer_heap *heap, timer *alarm, size_t slot) {
    for (; slot > 1 && heap->slots[slot / 2]->due > alarm->due; slot /= 2) {
        place(heap, heap->slots[slot / 2], slot);
    }
    for (size_t child = 2 * slot; child <= heap->count; slot = child, child *= 2) {
        child += child < heap->count && heap->slots[child + 1]->due < heap->slots[child]->due;
        if (heap->slots[child]->due >= alarm->due) {
            break;
        }
        place(heap, heap->slots[child], slot);
    }
    place(heap, alarm, slot);
}

void timer_set(timer_heap *heap, timer *alarm, int64_t due, void (*fire)(timer *fired)) {
    alarm->due = due;
    alarm->fire = fire;
    heap->slots = system_grow(heap->slots, heap->count + 1, &heap->capacity, sizeof(timer *));
    settle(heap, alarm, timer_is_set(alarm) ? alarm->slot : ++heap->count);
}

void timer_cancel(timer_heap *heap, timer *alarm) {
    if (!timer_is_set(alarm)) {
        return;
    }
    timer *last = heap->slots[heap->count--];
    if (last != alarm) {
        settle(heap, last, alarm->slot);
    }
    alarm->slot = 0;
}

int64_t timers_next_due(const timer_heap *heap) {
    return heap->count ? heap->slots[1]->due : INT64_MAX;
}

void timers_run(timer_heap *heap, int64_t now) {
    while (timers_next_due(heap) <= now) {
        timer *alarm = heap->slots[1];
        timer_cancel(heap, alarm);
        alarm->fire(alarm);
    }
}

void timers_free(timer_heap *heap) {
    free(heap->slots);
    *heap = (timer_heap){0};
}
