#include "client/sdl/ui/preferences.h"

#include "client/sdl/core/assets.h"
#include "client/sdl/core/text.h"

static const cJSON *field(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static preference_number read_number(const cJSON *specs, const cJSON *stored, const char *key) {
    const cJSON *spec = field(specs, key);
    preference_number number = {.key = key,
                                .unit = tr_key("player:unit.", field(spec, "unit")->valuestring),
                                .least = field(spec, "least")->valueint,
                                .most = field(spec, "most")->valueint,
                                .step = field(spec, "step")->valueint};
    double value = cJSON_GetNumberValue(field(stored, key));
    number.value =
        value >= number.least && value <= number.most ? (int)value : field(spec, "usual")->valueint;
    return number;
}

user_preferences preferences_read(const cJSON *stored) {
    static const char *const keys[PREFERENCE_COUNT] = {"volume", "repeatDelayMs", "repeatMs"};
    cJSON *spec = cJSON_Parse(asset_find("settings.json", NULL));
    user_preferences preferences = {0};
    for (int id = 0; id < PREFERENCE_COUNT; id++) {
        preferences.numbers[id] = read_number(field(spec, "numbers"), stored, keys[id]);
    }
    preferences.reduced_motion = cJSON_IsTrue(field(stored, "reducedMotion"));
    preferences.hints = !cJSON_IsFalse(field(stored, "hints"));
    preferences.keys = bindings_read(field(stored, "keys"), field(spec, "moves"));
    cJSON_Delete(spec);
    return preferences;
}
