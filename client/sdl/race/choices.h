// What rooms offer, from assets/rooms.json, which the page reads too.
#pragma once

#include <cJSON.h>

// It lasts until race_forget_choices.
const cJSON *race_choices(void);
// The rules that a host can set, as a list: each is named by its rule, and holds the values on offer.
const cJSON *race_first_limit(void);
void race_forget_choices(void);
