// The player's settings, as screens and views need them. Ranges and defaults are in assets/settings.json.
#pragma once

#include "client/sdl/ui/bindings.h"

typedef enum preference_id {
    PREFERENCE_VOLUME,
    PREFERENCE_REPEAT_DELAY_MS,
    PREFERENCE_REPEAT_MS,
    PREFERENCE_COUNT,
} preference_id;

typedef struct preference_number {
    const char *key;  // Static; its name in the settings file.
    const char *unit; // The key of its words, whose blank is `value`.
    int least, most, step, value;
} preference_number;

typedef struct user_preferences {
    preference_number numbers[PREFERENCE_COUNT];
    bool reduced_motion;
    bool hints;
    bool emotes; // Whether other players' are shown.
    key_bindings keys;
} user_preferences;

// From the settings file's root, or null. A value that won't do falls back alone.
user_preferences preferences_read(const cJSON *stored);
