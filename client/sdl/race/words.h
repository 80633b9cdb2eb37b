// What the race screens say, worked out from the server's facts.
#pragma once

#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/net/message.h"

enum {
    RACE_STRENGTH_COUNT = 3
};

typedef struct race_verdict {
    phrase_text title;
    phrase_text line;
} race_verdict;

extern const char *const RACE_STRENGTHS[RACE_STRENGTH_COUNT];

// "1500?" from `key` and `provisional`; "" with no rating.
phrase_text race_rating(const cJSON *who, const char *key);
// "Rating 1662? (+162)" from one of the standings' places; "" if it was not rated.
phrase_text race_rating_change(const cJSON *place);
// Marks whoever isn't a person playing live: "Strong bot", "Bot", "Ghost" or "".
const char *race_machine_label(const cJSON *who);
// "12 moves · 40 s", "Finished" or "Resigned".
phrase_text race_progress(const cJSON *state, int64_t clock_ms);
// What a room's next race is waiting for.
phrase_text race_waiting_for(const cJSON *room, const char *my_id);
// Whether the player can start the race without someone who isn't ready.
bool race_may_start_now(const cJSON *room, const char *my_id);
phrase_text race_headline(const cJSON *standings, const char *my_id);
// How a duel ended in which someone hurried; else all empty.
race_verdict race_forfeit_verdict(const cJSON *standings, const char *my_id);
// The key of why a duel is unrated, for a room or its standings; null if it is rated, or no duel.
const char *race_unrated_key(const cJSON *race);
// How a battle was decided, from anything with the `places` of `standings`.
race_verdict race_battle_verdict(const cJSON *standings, const char *my_id);
// "Best of 3 · Game 2" for the game that is on or comes next; "" where there is no series.
phrase_text race_series_line(const cJSON *room);
// How a series stands, and once it is over, its title. Names come from `room` or `standings`.
race_verdict race_series_verdict(const cJSON *series, const cJSON *room, const cJSON *standings,
                                 const char *my_id);
// Of `seconds` or `moves`.
phrase_text race_limit_text(const char *rule, int value);
// What a room has beyond its game and mode: "60 s · 30 moves · Best of 3 · Game 1 · Public".
phrase_text race_terms(const cJSON *room);
// Adds a label to a list, after " · ". An empty one is left out.
void race_list_add(phrase_text *list, const char *label);
phrase_text race_ghost_outcome(int64_t score, const cJSON *playback);
