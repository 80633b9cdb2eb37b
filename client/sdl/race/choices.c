#include "client/sdl/race/choices.h"

#include "client/sdl/core/assets.h"

static cJSON *choices;

const cJSON *race_choices(void) {
    if (!choices) {
        choices = cJSON_Parse(asset_find("rooms.json", NULL));
    }
    return choices;
}

const cJSON *race_first_limit(void) {
    return cJSON_GetObjectItemCaseSensitive(race_choices(), "limits")->child;
}

void race_forget_choices(void) {
    cJSON_Delete(choices);
    choices = NULL;
}
