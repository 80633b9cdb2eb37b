#include "common/engine/calendar.h"

static bool is_leap(int64_t year) {
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

static int64_t days_before_year(int64_t year) {
    int64_t past = year - 1;
    return (year - 1970) * 365 + (past / 4 - past / 100 + past / 400) - (1969 / 4 - 1969 / 100 + 1969 / 400);
}

static int64_t days_in_month(int64_t year, int month) {
    static const uint8_t days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[month - 1] + (month == 2 && is_leap(year));
}

static char *put_digits(char *to, int64_t value, int width, char after) {
    for (int i = width - 1; i >= 0; i--) {
        to[i] = (char)('0' + value % 10);
        value /= 10;
    }
    to[width] = after;
    return to + width + 1;
}

int64_t calendar_first_day_of_month(int64_t month) {
    int64_t year = 1970 + month / 12;
    int64_t day = days_before_year(year);
    for (int earlier = 1; earlier <= month % 12; earlier++) {
        day += days_in_month(year, earlier);
    }
    return day;
}

int64_t calendar_month(int64_t unix_ms) {
    int64_t day = calendar_day(unix_ms);
    // 400 years have 4,800 months and 146,097 days, so this is never too early, and at most two late.
    int64_t month = day * 4800 / 146097 + 1;
    while (calendar_first_day_of_month(month) > day) {
        month--;
    }
    return month;
}

void calendar_format(int64_t unix_ms, char text[CALENDAR_TIME_SIZE]) {
    int64_t month = calendar_month(unix_ms);
    int64_t day = calendar_day(unix_ms) - calendar_first_day_of_month(month);
    int64_t ms = unix_ms % CALENDAR_DAY_MS;
    text = put_digits(text, 1970 + month / 12, 4, '-');
    text = put_digits(text, month % 12 + 1, 2, '-');
    text = put_digits(text, day + 1, 2, 'T');
    text = put_digits(text, ms / 3600000, 2, ':');
    text = put_digits(text, ms / 60000 % 60, 2, ':');
    text = put_digits(text, ms / 1000 % 60, 2, '.');
    text = put_digits(text, ms % 1000, 3, 'Z');
    *text = '\0';
}

static int64_t read_digits(const char *text, int width) {
    int64_t value = 0;
    for (int i = 0; i < width; i++) {
        value = 10 * value + (text[i] - '0');
    }
    return value;
}

bool calendar_parse(const char *text, int64_t *unix_ms) {
    char full[CALENDAR_TIME_SIZE] = "0000-00-00T00:00:00.000Z";
    size_t length = text_length(text);
    if (length != CALENDAR_DATE_LENGTH && ((length != 20 && length != 24) || text[--length] != 'Z')) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        if (full[i] == '0' ? text[i] < '0' || text[i] > '9' : text[i] != full[i]) {
            return false;
        }
        full[i] = text[i];
    }
    int64_t year = read_digits(full, 4);
    int64_t day = days_before_year(max_i64(year, 1971)) + read_digits(full + 8, 2) - 1;
    for (int month = 1; month < min_i64(read_digits(full + 5, 2), 12); month++) {
        day += days_in_month(year, month);
    }
    int64_t minute = (day * 24 + read_digits(full + 11, 2)) * 60 + read_digits(full + 14, 2);
    *unix_ms = minute * 60000 + read_digits(full + 17, 2) * 1000 + read_digits(full + 20, 3);
    // A part that is out of range comes back as something else.
    char again[CALENDAR_TIME_SIZE];
    calendar_format(*unix_ms, again);
    return text_equal(again, full);
}
