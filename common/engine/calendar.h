// Days, ISO weeks and months in UTC, from milliseconds since 1970 (never negative).
#pragma once

#include "common/engine/base.h"

enum {
    CALENDAR_DAY_MS = 86400000,
    CALENDAR_DATE_LENGTH = 10, // "2026-01-31", with which a formatted time begins
    CALENDAR_TIME_SIZE = 25,   // "2026-01-31T23:59:59.999Z" and its terminator
};

static inline int64_t calendar_day(int64_t unix_ms) {
    return unix_ms / CALENDAR_DAY_MS;
}

// Weeks begin on Monday, and day 0 was a Thursday.
static inline int64_t calendar_week(int64_t unix_ms) {
    return (calendar_day(unix_ms) + 3) / 7;
}

// Months count from January 1970.
int64_t calendar_month(int64_t unix_ms);
int64_t calendar_first_day_of_month(int64_t month);

void calendar_format(int64_t unix_ms, char text[CALENDAR_TIME_SIZE]);
// Reads "2026-01-31", or that with "T23:59:59Z" or "T23:59:59.999Z", from 1971 on.
bool calendar_parse(const char *text, int64_t *unix_ms);
