// Times, dates and counts in words.
#pragma once

#include "client/sdl/play/words.h"

typedef enum words_date_style {
    WORDS_FULL_DATE,  // Thursday, 31 January 2030
    WORDS_MONTH_YEAR, // January 2030
    WORDS_DAY_MONTH,  // 31 Jan
} words_date_style;

phrase_text words_counted(int64_t count, const char *noun);
phrase_text words_change(int change);
phrase_text words_elapsed(int64_t elapsed_ms);
phrase_text words_wait(int64_t left_ms);
// The UTC day of an ISO 8601 date or time; empty for anything else.
phrase_text words_date(const char *date, words_date_style style);
