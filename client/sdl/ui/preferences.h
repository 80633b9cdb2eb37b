// The player's settings, as screens and views need them. Ranges and defaults are in assets/settings.json.
#pragma once

#include "client/sdl/ui/bindings.h"
#include "client/sdl/ui/ui.h"

typedef enum preference_id {
    PREFERENCE_VOLUME,
    PREFERENCE_REPEAT_DELAY_MS,
    PREFERENCE_REPEAT_MS,
    PREFERENCE_COUNT,
} preference_id;

typedef struct preference_number {
    const char *key; // Static; its name in the settings file.
    char label[BINDING_NAME_SIZE];
    char unit[BINDING_NAME_SIZE];
    int least, most, step, value;
} preference_number;

typedef struct user_preferences {
    preference_number numbers[PREFERENCE_COUNT];
    bool reduced_motion;
    bool hints;
    key_bindings keys;
} user_preferences;

// From the settings file's root, or null. A value that won't do falls back alone.
void ui_read_preferences(ui_context *ui, const cJSON *stored);
const user_preferences *ui_preferences(const ui_context *ui);
// An animation's progress or zoom, as it is to be shown: with reduced motion, always the 1 that it ends on.
float ui_motion_share(const ui_context *ui, float share);
