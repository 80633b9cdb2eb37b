// What the race screens say, worked out from the server's facts.
#pragma once

#include "client/sdl/model/message.h"

enum {
    RACE_LINE_SIZE = 512,
    RACE_STRENGTH_COUNT = 3,
};

// As a function's result, `text` lasts for that statement.
typedef struct race_line {
    char text[RACE_LINE_SIZE];
} race_line;

typedef struct race_strength {
    const char *id;
    const char *title;
} race_strength;

extern const race_strength RACE_STRENGTHS[RACE_STRENGTH_COUNT];

race_line race_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
// "1 win", "1,200 points".
race_line race_counted(int64_t count, const char *noun);
// "45 s", "1:40".
race_line race_seconds(int64_t seconds);
// "1500?" from `key` and `provisional`; "" with no rating.
race_line race_rating(const cJSON *who, const char *key);
// "Rating 1662? (+162)" from one of the standings' places; "" if it was not rated.
race_line race_rating_change(const cJSON *place);
// Marks whoever isn't a person playing live: "Strong bot", "Bot", "Ghost" or "".
race_line race_machine_label(const cJSON *who);
// "12 moves · 40 s", "Finished" or "Resigned".
race_line race_progress(const cJSON *state, int64_t clock_ms);
// What a room's next race is waiting for.
race_line race_waiting_for(const cJSON *room, const char *my_id);
race_line race_headline(const cJSON *standings, const char *my_id);
race_line race_ghost_outcome(int64_t score, const cJSON *playback);
