#include "server/base/uptime.h"

#include <time.h>

enum {
    STALL_MIN_MS = 2 * UPTIME_PULSE_MS,
    NOTICED_STALL_MIN_MS = 1000, // A client's clock gets over anything shorter with its next move.
};

// Linux's monotonic clock leaves out a suspension of the machine, which would then go unnoticed.
#ifdef CLOCK_BOOTTIME
#define OUTSIDE_CLOCK CLOCK_BOOTTIME
#else
#define OUTSIDE_CLOCK CLOCK_MONOTONIC
#endif

static int64_t read_at_ms;
static int64_t stalled_ms;
static int64_t woke_at_ms;

int64_t uptime_ms(void) {
    struct timespec now;
    clock_gettime(OUTSIDE_CLOCK, &now);
    int64_t now_ms = (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
    int64_t gap_ms = read_at_ms ? now_ms - read_at_ms : 0;
    read_at_ms = now_ms;
    // A stall counts as a moment, so that each ends at a reading of its own.
    stalled_ms += gap_ms > STALL_MIN_MS ? gap_ms - 1 : 0;
    woke_at_ms = gap_ms >= NOTICED_STALL_MIN_MS ? now_ms - stalled_ms : woke_at_ms;
    return now_ms - stalled_ms;
}

int64_t uptime_woke_at_ms(void) {
    return woke_at_ms;
}

void uptime_forget_stalls(void) {
    uptime_ms();
    woke_at_ms = 0;
}
