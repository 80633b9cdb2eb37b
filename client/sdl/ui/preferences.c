#include "client/sdl/ui/preferences.h"

#include "client/sdl/core/assets.h"
#include "client/sdl/ui/context.h"
#include "common/engine/base.h"

static const cJSON *field(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static preference_number read_number(const cJSON *specs, const cJSON *stored, const char *key) {
    const cJSON *spec = field(specs, key);
    preference_number number = {.key = key,
                                .least = field(spec, "least")->valueint,
                                .most = field(spec, "most")->valueint,
                                .step = field(spec, "step")->valueint};
    text_copy(number.label, sizeof number.label, field(spec, "label")->valuestring);
    text_copy(number.unit, sizeof number.unit, field(spec, "unit")->valuestring);
    double value = cJSON_GetNumberValue(field(stored, key));
    number.value =
        value >= number.least && value <= number.most ? (int)value : field(spec, "usual")->valueint;
    return number;
}

void ui_read_preferences(ui_context *ui, const cJSON *stored) {
    static const char *const keys[PREFERENCE_COUNT] = {"volume", "repeatDelayMs", "repeatMs"};
    cJSON *spec = cJSON_Parse(asset_find("settings.json", NULL));
    user_preferences *preferences = &ui->preferences;
    for (int id = 0; id < PREFERENCE_COUNT; id++) {
        preferences->numbers[id] = read_number(field(spec, "numbers"), stored, keys[id]);
    }
    preferences->reduced_motion = cJSON_IsTrue(field(stored, "reducedMotion"));
    preferences->hints = !cJSON_IsFalse(field(stored, "hints"));
    preferences->keys = bindings_read(field(stored, "keys"), field(spec, "moves"));
    cJSON_Delete(spec);
}

const user_preferences *ui_preferences(const ui_context *ui) {
    return &ui->preferences;
}

float ui_motion_share(const ui_context *ui, float share) {
    return ui->preferences.reduced_motion ? 1 : share;
}
