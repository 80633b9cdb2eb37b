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

void calendar_format(int64_t unix_ms, char text[CALENDAR_TIME_SIZE]) {
    int64_t day = calendar_day(unix_ms);
    int64_t year = 1970 + day / 365;
    while (days_before_year(year) > day) {
        year--;
    }
    day -= days_before_year(year);
    int month = 1;
    while (day >= days_in_month(year, month)) {
        day -= days_in_month(year, month++);
    }
    int64_t ms = unix_ms % CALENDAR_DAY_MS;
    text = put_digits(text, year, 4, '-');
    text = put_digits(text, month, 2, '-');
    text = put_digits(text, day + 1, 2, 'T');
    text = put_digits(text, ms / 3600000, 2, ':');
    text = put_digits(text, ms / 60000 % 60, 2, ':');
    text = put_digits(text, ms / 1000 % 60, 2, '.');
    text = put_digits(text, ms % 1000, 3, 'Z');
    *text = '\0';
}
