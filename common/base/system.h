// Memory and the date. Every allocation is bounded by a limit, so running out is fatal: what was
// acknowledged is on disk already.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <time.h>

#define NS_PER_US INT64_C(1000)
#define NS_PER_MS INT64_C(1000000)
#define NS_PER_S INT64_C(1000000000)

// Zeroed, and never null.
void *system_allocate(size_t size) __attribute__((returns_nonnull, malloc));
void *system_reallocate(void *memory, size_t size) __attribute__((returns_nonnull));
char *system_copy_text(const char *text) __attribute__((returns_nonnull));
// The array, with room for an item after its first `count`.
void *system_grow(void *items, size_t count, size_t *capacity, size_t item_size)
    __attribute__((returns_nonnull));
// For what a library has allocated.
void *system_require(void *memory) __attribute__((returns_nonnull));

int64_t system_clock_ns(clockid_t clock);
int64_t system_unix_ms(void);
int64_t system_monotonic_ms(void);
// How long the calling thread has run. It may be a quarter of a millisecond ahead, if it has just been put
// aside.
int64_t system_work_ns(void);

// The struct of which `pointer` is the given member.
#define CONTAINER_OF(pointer, type, member) ((type *)(void *)((char *)(pointer)-offsetof(type, member)))
