#include "client/sdl/core/format.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unicode/udat.h>
#include <unicode/udatpg.h>
#include <unicode/ustring.h>

#include "client/sdl/core/text.h"
#include "common/protocol/unicode.h"

enum {
    PLAIN_SECONDS_MAX = 99, // Longer times are written with their minutes.
    UNITS_MAX = 128,
    DAY_MINUTES = 24 * 60,
};

static phrase_text from_icu(const UChar *units, UErrorCode status) {
    phrase_text words;
    u_strToUTF8(words.text, PHRASE_SIZE, NULL, units, -1, &status);
    unicode_require(status);
    return words;
}

phrase_text format_decimal(double value, int places) {
    static UNumberFormat *numbers;
    UErrorCode status = U_ZERO_ERROR;
    if (!numbers) {
        numbers = unum_open(UNUM_DECIMAL, NULL, 0, TEXT_LANGUAGE, NULL, &status);
        unicode_require(status);
    }
    UChar units[UNITS_MAX];
    unum_setAttribute(numbers, UNUM_FRACTION_DIGITS, places);
    unum_formatDouble(numbers, value, units, UNITS_MAX, NULL, &status);
    return from_icu(units, status);
}

phrase_text format_number(int64_t value) {
    return format_decimal((double)value, 0);
}

phrase_text format_change(int change) {
    return phrase_of("%s%s", change < 0 ? "−" : "+", format_number(llabs(change)).text);
}

int64_t format_seconds_left(int64_t left_ms) {
    return left_ms > 0 ? (left_ms + 999) / 1000 : 0;
}

phrase_text format_minutes(int64_t seconds) {
    return phrase_of("%" PRId64 ":%02d", seconds / 60, (int)(seconds % 60));
}

phrase_text format_hours(int64_t seconds) {
    return phrase_of("%" PRId64 ":%02d:%02d", seconds / 3600, (int)(seconds / 60 % 60), (int)(seconds % 60));
}

phrase_text format_seconds(int64_t seconds) {
    return seconds <= PLAIN_SECONDS_MAX ? format_number(seconds) : format_minutes(seconds);
}

phrase_text format_duration(int64_t seconds) {
    return seconds <= PLAIN_SECONDS_MAX ? TR("common:shortSeconds", WITH(seconds, seconds))
                                        : format_minutes(seconds);
}

phrase_text format_finish(int64_t elapsed_ms) {
    int64_t hundredths = elapsed_ms % 60000 / 10;
    phrase_text seconds = format_decimal((double)hundredths / 100, 2);
    return elapsed_ms < 60000 ? TR("common:shortSeconds", WITH(seconds, seconds.text))
                              : phrase_of("%" PRId64 ":%s%s", elapsed_ms / 60000,
                                          hundredths < 1000 ? "0" : "", seconds.text);
}

static bool read_date(const char *text, time_t *unix_s) {
    struct tm date = {0};
    const char *rest = strptime(text, "%Y-%m-%d", &date);
    if (!rest || (*rest && !strptime(rest, "T%H:%M:%S", &date))) {
        return false;
    }
    int day = date.tm_mday;
    *unix_s = timegm(&date);
    // timegm carries an impossible day over into the next month.
    return date.tm_mday == day;
}

static UDateFormat *open_dates(format_date_style style, bool by_utc) {
    static const UChar *const FIELDS[FORMAT_DATE_STYLES] = {u"yMMMMEEEEd", u"MMMd",     u"yMMMM",
                                                            u"yMMMd",      u"MMMEdjmz", u"yMMMEdjmz"};
    UErrorCode status = U_ZERO_ERROR;
    UChar pattern[UNITS_MAX];
    UDateTimePatternGenerator *patterns = udatpg_open(TEXT_LANGUAGE, &status);
    udatpg_getBestPattern(patterns, FIELDS[style], -1, pattern, UNITS_MAX, &status);
    udatpg_close(patterns);
    const UChar *zone = by_utc ? u"UTC" : NULL;
    UDateFormat *dates = udat_open(UDAT_PATTERN, UDAT_PATTERN, TEXT_LANGUAGE, zone, -1, pattern, -1, &status);
    unicode_require(status);
    return dates;
}

phrase_text format_date(const char *date, format_date_style style) {
    static UDateFormat *formats[FORMAT_DATE_STYLES][2];
    time_t unix_s;
    if (!read_date(date, &unix_s)) {
        return (phrase_text){""};
    }
    bool by_utc = style == FORMAT_FULL_DATE || !strchr(date, 'T');
    UDateFormat **dates = &formats[style][by_utc];
    if (!*dates) {
        *dates = open_dates(style, by_utc);
    }
    UChar units[UNITS_MAX];
    UErrorCode status = U_ZERO_ERROR;
    udat_format(*dates, (UDate)unix_s * 1000, units, UNITS_MAX, NULL, &status);
    return text_marked(from_icu(units, status).text);
}

phrase_text format_iso_day(int64_t unix_ms) {
    time_t unix_s = unix_ms / 1000;
    struct tm date = {0};
    phrase_text day = {""};
    return gmtime_r(&unix_s, &date) && strftime(day.text, sizeof day.text, "%F", &date) ? day
                                                                                        : (phrase_text){""};
}

phrase_text format_period_start(const char *day, const char *period, int back) {
    time_t unix_s;
    struct tm date = {0};
    if (!read_date(day, &unix_s) || !gmtime_r(&unix_s, &date)) {
        return (phrase_text){""};
    }
    if (strcmp(period, "month") == 0) {
        date.tm_mday = 1;
        date.tm_mon -= back;
    } else {
        date.tm_mday -= strcmp(period, "week") == 0 ? (7 * back) + ((date.tm_wday + 6) % 7) : back;
    }
    return format_iso_day((int64_t)timegm(&date) * 1000);
}

phrase_text format_age(const char *date, int64_t now_unix_ms) {
    time_t then_s;
    if (!read_date(date, &then_s)) {
        return (phrase_text){""};
    }
    int64_t minutes = (now_unix_ms / 1000 - then_s) / 60;
    if (minutes < 1) {
        return phrase_of("%s", tr("common:justNow"));
    }
    if (minutes < 60) {
        return TR("common:minutesAgo", WITH(count, minutes));
    }
    return minutes < DAY_MINUTES ? TR("common:hoursAgo", WITH(count, minutes / 60))
                                 : TR("common:daysAgo", WITH(count, minutes / DAY_MINUTES));
}
