// What the tournament screens say, worked out from the server's facts.
#pragma once

#include "client/sdl/race/words.h"

enum {
    TOURNAMENT_LINES_MAX = 4,
    TOURNAMENT_DOUBLING_STREAK = 2,
};

// A tournament as the player stands in it.
typedef struct tournament_stance {
    const cJSON *tournament;
    const cJSON *mine; // Their row, or null.
    bool entered;
    int64_t next_ms; // Until it starts, goes on or ends by itself; or -1.
} tournament_stance;

typedef struct tournament_news {
    phrase_text headline;
    phrase_text lines[TOURNAMENT_LINES_MAX];
    int count;
} tournament_news;

bool tournament_is_arena(const cJSON *summary);
// Its name, or else what it is: "Blitz evening".
phrase_text tournament_title(const cJSON *summary);
// "Blitz · Evening · 5 rounds"
phrase_text tournament_terms(const cJSON *tournament);
// "Starts Thu 31 Jan, 19:30 CET", or "Under way"; and how many have entered.
phrase_text tournament_status(const cJSON *summary);
// "4:05", or "1:04:05".
phrase_text tournament_time_left(int64_t left_ms);
// "Round 2 of 5"
phrase_text tournament_round(const cJSON *tournament);
// "Place 3 of 30" in the round under way; "" if the player is not in it.
phrase_text tournament_live_place(const cJSON *tournament);
// "3 wins in a row"; "" short of a streak.
phrase_text tournament_streak(const cJSON *entrant);
// What has just happened, and what comes next.
tournament_news tournament_news_of(const tournament_stance *stance);
