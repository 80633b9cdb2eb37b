#include "common/base/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WORK_CHECK_NS (NS_PER_MS / 4)

void *system_require(void *memory) {
    if (!memory) {
        (void)fputs("gemrace: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *system_allocate(size_t size) {
    return system_require(calloc(1, size ? size : 1));
}

void *system_reallocate(void *memory, size_t size) {
    return system_require(realloc(memory, size ? size : 1));
}

char *system_copy_text(const char *text) {
    return system_require(strdup(text));
}

void *system_grow(void *items, size_t count, size_t *capacity, size_t item_size) {
    if (count < *capacity) {
        return items;
    }
    *capacity = 2 * count + 4;
    return system_reallocate(items, *capacity * item_size);
}

int64_t system_clock_ns(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * NS_PER_S + now.tv_nsec;
}

int64_t system_unix_ms(void) {
    return system_clock_ns(CLOCK_REALTIME) / NS_PER_MS;
}

int64_t system_monotonic_ms(void) {
    return system_clock_ns(CLOCK_MONOTONIC) / NS_PER_MS;
}

// A thread's own clock takes a system call to read, so over short spans the wall clock stands in for it.
int64_t system_work_ns(void) {
    static _Thread_local int64_t checked_at_ns;
    static _Thread_local int64_t worked_ns;
    int64_t now_ns = system_clock_ns(CLOCK_MONOTONIC);
    if (now_ns - checked_at_ns > WORK_CHECK_NS) {
        checked_at_ns = now_ns;
        worked_ns = system_clock_ns(CLOCK_THREAD_CPUTIME_ID);
    }
    return worked_ns + now_ns - checked_at_ns;
}
