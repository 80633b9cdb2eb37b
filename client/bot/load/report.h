// What a load saw, and how it is printed.
#pragma once

#include "client/bot/load/dialect.h"
#include "client/bot/load/histogram.h"
#include "client/bot/load/settings.h"

enum {
    REPORT_ERROR_CODES_MAX = 16 // Any further ones are counted together.
};

typedef struct load_counts {
    uint64_t moves;    // Answered with `moved`.
    uint64_t too_late; // Moves that met the end of their run.
    uint64_t games;
    uint64_t standings;
    uint64_t rivals;
    uint64_t leaderboards;
    uint64_t request_bytes; // These two are of `moves`.
    uint64_t reply_bytes;
} load_counts;

// Both racers get the standings.
static inline uint64_t load_races(const load_counts *counts) {
    return counts->standings / 2;
}

typedef struct error_count {
    char code[LOAD_ERROR_CODE_SIZE];
    uint64_t count;
} error_count;

// Failures count in every phase; the rest is of the measured time alone.
typedef struct load_report {
    int64_t elapsed_ns;
    int64_t cpu_ns;
    load_counts counts;
    histogram latency_ns;
    histogram lateness_ns;
    uint32_t dropped;
    char first_fault[WIRE_FAULT_SIZE];
    size_t error_code_count;
    error_count errors[REPORT_ERROR_CODES_MAX];
} load_report;

void report_count_error(load_report *report, const char *code);
// To stdout; false if it could not be written.
bool report_print(const load_report *report, const load_settings *settings);
