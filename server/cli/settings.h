// The server's settings. Each is a flag, and also a variable: --port is GEMRACE_PORT. The flag wins.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "server/bodies/about.h"

enum {
    EXIT_USAGE = 2,
    OPERANDS_MAX = 4,
    FAULT_SIZE = 1024,
};

// Its texts last as long as the program.
typedef struct settings {
    const char *host;
    int64_t port;
    const char *db;
    const char *levels;
    int64_t max_connections;
    int64_t max_rooms;
    int64_t hourly_arena;
    bool no_rate_limits;
    bool test_mode;
    const char *trusted_proxies;
    const char *allowed_origins;
    server_about about;
    const char *log_format;
    const char *backup_dir;
    int64_t backup_hours;
    int64_t backup_keep;
    int64_t keep_practice_days;
    int64_t keep_events_days;
    bool jsonl;
    const char *period;
    const char *date;
    const char *board;
    int64_t level;
    int64_t rules_version;
    const char *reason;
    const char *until;
    const char *duration; // --for
    bool admin;
    bool standing;
    bool help;
    bool version;
    // The words that are not flags: a command, and what it takes.
    const char *operands[OPERANDS_MAX];
    size_t operand_count;
} settings;

// On wrong usage it says what is wrong on standard error, and returns false.
bool settings_read(settings *chosen, int argc, char **argv);
void settings_print_help(FILE *out);

// Prints "gemrace-server: " and one line on standard error.
void cli_complain(const char *format, ...) __attribute__((format(printf, 1, 2)));
