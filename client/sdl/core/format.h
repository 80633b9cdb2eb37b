// Numbers, times and dates, as the player's language writes them. The page's are core/format.js. They are
// for the thread that draws.
#pragma once

#include "client/sdl/core/phrase.h"

typedef enum format_date_style {
    FORMAT_FULL_DATE,    // "Thursday, 31 January 2030", by UTC as a daily board's day is.
    FORMAT_DAY_MONTH,    // "31 Jan"
    FORMAT_MONTH_YEAR,   // "January 2030"
    FORMAT_SHORT_DATE,   // "31 Jan 2030"
    FORMAT_MOMENT,       // "Thu 31 Jan, 19:30 CET"
    FORMAT_DATED_MOMENT, // "Thu 31 Jan 2030, 19:30 CET"
    FORMAT_DATE_STYLES
} format_date_style;

// "12,345"
phrase_text format_number(int64_t value);
// "2.50"
phrase_text format_decimal(double value, int places);
// "+12", "−3"
phrase_text format_change(int change);

// Whole seconds on a countdown: 0 only once the time is really up.
int64_t format_seconds_left(int64_t left_ms);
// "0:45"
phrase_text format_minutes(int64_t seconds);
// "0:00:45"
phrase_text format_hours(int64_t seconds);
// For a clock's face: "45", or "1:40".
phrase_text format_seconds(int64_t seconds);
// "45 s", or "1:40".
phrase_text format_duration(int64_t seconds);
// To the hundredth, since that can decide a race: "9.05 s", or "1:09.05".
phrase_text format_finish(int64_t elapsed_ms);

// "2030-01-31", by UTC.
phrase_text format_iso_day(int64_t unix_ms);

// These take ISO 8601, and give "" for anything else.
// The first day, in ISO 8601, of the "month", "week" or "day" that is so many before the one that holds
// `day`.
phrase_text format_period_start(const char *day, const char *period, int back);
// A time is in the player's zone, and a day with no time is that day everywhere.
phrase_text format_date(const char *date, format_date_style style);
// "just now", "3 min ago", "5 hours ago", "2 days ago"
phrase_text format_age(const char *date, int64_t now_unix_ms);
