#include "client/sdl/ui/preferences.h"

#include "client/sdl/core/assets.h"
#include "client/sdl/core/text.h"
#include "common/protocol/message.h"

static preference_number read_number(const cJSON *specs, const cJSON *stored, const char *key) {
    const cJSON *spec = message_item(specs, key);
    preference_number number = {.key = key,
                                .unit = tr_key("player:unit.", message_text(spec, "unit")),
                                .least = message_int(spec, "least"),
                                .most = message_int(spec, "most"),
                                .step = message_int(spec, "step")};
    double value = cJSON_GetNumberValue(message_item(stored, key));
    number.value = value >= number.least && value <= number.most ? (int)value : message_int(spec, "usual");
    return number;
}

user_preferences preferences_read(const cJSON *stored) {
    static const char *const keys[PREFERENCE_COUNT] = {"volume", "repeatDelayMs", "repeatMs"};
    cJSON *spec = cJSON_Parse(asset_find("settings.json", NULL));
    user_preferences preferences = {0};
    for (int id = 0; id < PREFERENCE_COUNT; id++) {
        preferences.numbers[id] = read_number(message_item(spec, "numbers"), stored, keys[id]);
    }
    preferences.reduced_motion = message_flag(stored, "reducedMotion");
    preferences.hints = !cJSON_IsFalse(message_item(stored, "hints"));
    preferences.emotes = !cJSON_IsFalse(message_item(stored, "emotes"));
    preferences.keys = bindings_read(message_item(stored, "keys"), message_item(spec, "moves"));
    cJSON_Delete(spec);
    return preferences;
}
