// How a battle ended for one of its players.
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct gem_verdict {
    const char *key; // Of the catalogue.
    const char *cue;
    bool won, knockout;
    bool personal; // Its words are for that player alone.
} gem_verdict;

// Null while it goes on, for one who resigned, and where there is no `lead` and so no battle.
const gem_verdict *verdict_of(const cJSON *state, int64_t lead);
