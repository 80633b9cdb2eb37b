// The clock that games and time limits run on. It stands still while the server does, as when it is frozen or
// its machine is suspended, so that such time is charged to nobody. For the loop's thread only.
#pragma once

#include <stdint.h>

enum {
    // The loop must read the clock at least this often, or its rest would pass for a stall.
    UPTIME_PULSE_MS = 250
};

int64_t uptime_ms(void);
// What it read on waking from the latest stall that clients will have noticed; 0 if there has been none.
int64_t uptime_woke_at_ms(void);
// For the end of a start, however long that took.
void uptime_forget_stalls(void);
