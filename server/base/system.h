// Memory and the date. Every allocation is bounded by a limit, so running out is fatal: what was
// acknowledged is on disk already.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Zeroed, and never null.
void *system_allocate(size_t size) __attribute__((returns_nonnull, malloc));
void *system_reallocate(void *memory, size_t size) __attribute__((returns_nonnull));
char *system_copy_text(const char *text) __attribute__((returns_nonnull));

int64_t system_unix_ms(void);
int64_t system_monotonic_ms(void);
// How long the calling thread has run. It may be a quarter of a millisecond ahead, if it has just been put
// aside.
int64_t system_work_ns(void);

// The struct of which `pointer` is the given member.
#define CONTAINER_OF(pointer, type, member) ((type *)(void *)((char *)(pointer)-offsetof(type, member)))
