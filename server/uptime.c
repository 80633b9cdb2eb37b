#include "server/uptime.h"

#include "server/system.h"

enum {
    STALL_MIN_MS = 2 * UPTIME_PULSE_MS
};

int64_t uptime_ms(void) {
    static int64_t read_at_ms;
    static int64_t stalled_ms;
    int64_t now_ms = system_monotonic_ms();
    if (read_at_ms && now_ms - read_at_ms > STALL_MIN_MS) {
        stalled_ms += now_ms - read_at_ms;
    }
    read_at_ms = now_ms;
    return now_ms - stalled_ms;
}
