#include "client/sdl/records/words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "client/sdl/ui/ui.h"

static const char *const WEEKDAYS[] = {"Sunday",   "Monday", "Tuesday", "Wednesday",
                                       "Thursday", "Friday", "Saturday"};
static const char *const MONTHS[] = {"January", "February", "March",     "April",   "May",      "June",
                                     "July",    "August",   "September", "October", "November", "December"};

phrase_text words_counted(int64_t count, const char *noun) {
    return phrase_of("%s %s%s", ui_number(count).text, noun, count == 1 ? "" : "s");
}

phrase_text words_change(int change) {
    return phrase_of("%s%s", change < 0 ? "−" : "+", ui_number(abs(change)).text);
}

phrase_text words_elapsed(int64_t elapsed_ms) {
    return phrase_of("%" PRId64 ":%02d", elapsed_ms / 60000, (int)(elapsed_ms / 1000 % 60));
}

phrase_text words_wait(int64_t left_ms) {
    int64_t left_s = left_ms > 0 ? (left_ms + 999) / 1000 : 0;
    return phrase_of("%" PRId64 ":%02d:%02d", left_s / 3600, (int)(left_s / 60 % 60), (int)(left_s % 60));
}

static bool read_day(const char *date, struct tm *day) {
    static const char SHAPE[] = "0000-00-00";
    int parts[3] = {0};
    size_t part = 0;
    for (size_t i = 0; SHAPE[i] != '\0'; i++) {
        if (SHAPE[i] == '0' && date[i] >= '0' && date[i] <= '9') {
            parts[part] = parts[part] * 10 + date[i] - '0';
        } else if (SHAPE[i] == date[i]) {
            part++;
        } else {
            return false;
        }
    }
    *day = (struct tm){.tm_year = parts[0] - 1900, .tm_mon = parts[1] - 1, .tm_mday = parts[2]};
    return timegm(day) != -1;
}

phrase_text words_date(const char *date, words_date_style style) {
    struct tm day;
    if (!read_day(date, &day)) {
        return (phrase_text){""};
    }
    const char *month = MONTHS[day.tm_mon];
    if (style == WORDS_DAY_MONTH) {
        return phrase_of("%d %.3s", day.tm_mday, month);
    }
    if (style == WORDS_MONTH_YEAR) {
        return phrase_of("%s %d", month, day.tm_year + 1900);
    }
    return phrase_of("%s, %d %s %d", WEEKDAYS[day.tm_wday], day.tm_mday, month, day.tm_year + 1900);
}
