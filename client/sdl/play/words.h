// What the game screen and its result say. Texts that are returned are static.
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

#include "client/sdl/race/words.h"

typedef struct play_stakes {
    const char *kind;
    phrase_text counts;
} play_stakes;

typedef enum play_sequel {
    SEQUEL_AGAIN,
    SEQUEL_NEXT_LEVEL,
    SEQUEL_RETRY,
    SEQUEL_MAP,
    SEQUEL_LEADERS,
} play_sequel;

typedef enum play_proof {
    PROOF_SECRET,
    PROOF_GOOD,
    PROOF_BROKEN,
} play_proof;

// The bot among a `started`'s racers, or null.
const cJSON *play_house_rival(const cJSON *started);
// For a battle against that bot: 1 if the player won, -1 if the bot did, and 0 for a draw.
int play_battle_lead(const cJSON *state, const cJSON *over);
race_verdict play_battle_verdict(const cJSON *started, const cJSON *state, const cJSON *over, int64_t end_ms);
play_stakes play_stakes_of(const cJSON *started, bool offline, bool ghost);
phrase_text play_pause_terms(const cJSON *started, bool offline);
// `rivals` is how many others are in the race, and `resigned` how many of them have.
const char *play_resigning_cost(bool rated, int rivals, int resigned);
// Whether a daily run is of an earlier day than `day`, a reply to `daily` or null.
bool play_day_has_passed(const cJSON *run, const cJSON *day);
// `loss` is the key of the game's own word for one, or null.
phrase_text play_heading(const cJSON *over, const char *loss);
const char *play_remark(const cJSON *over, bool offline);
play_sequel play_sequel_of(const cJSON *over);
play_proof play_proof_of(const char *seed, const char *commitment);
