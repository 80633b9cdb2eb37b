#include "server/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void *checked(void *memory) {
    if (!memory) {
        (void)fputs("gemrace-server: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *system_allocate(size_t size) {
    return checked(calloc(1, size ? size : 1));
}

void *system_reallocate(void *memory, size_t size) {
    return checked(realloc(memory, size ? size : 1));
}

char *system_copy_text(const char *text) {
    return checked(strdup(text));
}

static int64_t read_clock_ms(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int64_t system_unix_ms(void) {
    return read_clock_ms(CLOCK_REALTIME);
}

int64_t system_monotonic_ms(void) {
    return read_clock_ms(CLOCK_MONOTONIC);
}
