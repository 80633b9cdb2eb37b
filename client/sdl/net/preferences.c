#include "client/sdl/net/preferences.h"

#include <string.h>

#include "client/sdl/net/compose.h"
#include "client/sdl/net/parts.h"
#include "client/sdl/net/settings.h"

static const char *const flag_keys[MODEL_FLAG_COUNT] = {"muted", "fullScreen", "resultSeen"};

bool model_setting(const client_model *model, model_flag flag) {
    return message_flag(model->settings.root, flag_keys[flag]);
}

void model_set_setting(client_model *model, model_flag flag, bool value) {
    if (value != model_setting(model, flag)) {
        settings_set(&model->settings, NULL, flag_keys[flag], cJSON_CreateBool(value));
        model_announce(model);
    }
}

const cJSON *model_preferences(const client_model *model) {
    return model->settings.root;
}

void model_set_preference(client_model *model, const char *key, cJSON *value) {
    settings_set(&model->settings, NULL, key, value);
}

const char *model_note(const client_model *model, const char *key) {
    return message_text(message_item(settings_of(&model->settings, &model->line.address), "notes"), key);
}

void model_set_note(client_model *model, const char *key, const char *text) {
    if (strcmp(model_note(model, key), text ? text : "") == 0) {
        return;
    }
    const cJSON *kept = message_item(settings_of(&model->settings, &model->line.address), "notes");
    cJSON *notes = cJSON_IsObject(kept) ? cJSON_Duplicate(kept, true) : cJSON_CreateObject();
    compose_set(notes, key, text && text[0] ? cJSON_CreateString(text) : NULL);
    settings_set(&model->settings, &model->line.address, "notes", notes);
    model_announce(model);
}
