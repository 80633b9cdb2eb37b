// What screens keep in the settings. It is saved as it changes.
#pragma once

#include "client/sdl/net/queries.h"

typedef enum model_flag {
    MODEL_MUTED,
    MODEL_FULL_SCREEN,
    MODEL_RESULT_SEEN, // A first result has been shown.
    MODEL_FLAG_COUNT,
} model_flag;

bool model_setting(const client_model *model, model_flag flag);
void model_set_setting(client_model *model, model_flag flag, bool value);
// A text that a screen keeps for this server's player; "" if there is none. Null or "" removes it.
const char *model_note(const client_model *model, const char *key);
void model_set_note(client_model *model, const char *key, const char *text);
// What belongs to the device. It is as stored, so anything may be in it. Setting takes `value`.
const cJSON *model_preferences(const client_model *model);
void model_set_preference(client_model *model, const char *key, cJSON *value);
