// What all the players of a load share.
#pragma once

#include "client/bot/load/report.h"
#include "common/base/timers.h"

typedef enum load_phase {
    PHASE_CONNECTING,
    PHASE_WARMING_UP,
    PHASE_MEASURING,
    PHASE_DRAINING, // Nothing more is asked, but answers are still timed.
} load_phase;

typedef struct load_venue {
    const load_settings *settings;
    const load_dialect *dialect;
    wire_route route;
    timer_heap plan; // In nanoseconds.
    load_phase phase;
    int64_t measured_until_ns; // Set while draining.
    unsigned short random_state[3];
    uint32_t greeting_count; // Players between connecting and their welcome.
    uint32_t settled_count;  // Players who have reached their first paced move.
    load_counts counts;      // Since the phase began.
    load_report report;
} load_venue;
