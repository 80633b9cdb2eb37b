// What rooms offer, from assets/rooms.json, which the page reads too.
#pragma once

#include <cJSON.h>

// It lasts until race_forget_choices.
const cJSON *race_choices(void);
void race_forget_choices(void);
