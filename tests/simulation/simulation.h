// A crowd of players against the real lobby and database, with no socket, thread or sleep. The seed decides
// everything. A broken invariant prints how to repeat it, and ends the process.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum {
    SIMULATION_DEFAULT_STEPS = 20000
};

// Returns a digest of every message that the server sent. `trace` prints what happens as it does.
uint64_t simulation_run(uint32_t seed, int64_t steps, bool trace);

// What has happened in all the runs so far, by kind.
void tally_print(FILE *out);
// Names on standard error each kind that should have happened and has not, and returns how many.
int tally_report_missing(void);
