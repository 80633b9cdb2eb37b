#include "client/sdl/app/settings.h"

static void apply(desktop_app *app) {
    ui_set_preferences(app->ui, preferences_read(model_preferences(app->model)));
    sound_set_volume(app->sound, ui_preferences(app->ui)->numbers[PREFERENCE_VOLUME].value);
    sound_set_muted(app->sound, model_setting(app->model, MODEL_MUTED));
    ui_animate(app->ui);
}

void settings_restore(desktop_app *app) {
    const cJSON *stored = model_preferences(app->model);
    SDL_Point size = {message_int(stored, "window.0"), message_int(stored, "window.1")};
    if (size.x > 0 && size.y > 0) {
        ui_set_window_size(app->ui, size);
    }
    if (model_setting(app->model, MODEL_FULL_SCREEN)) {
        ui_set_fullscreen(app->ui, true);
    }
    apply(app);
}

void settings_remember_window(desktop_app *app) {
    SDL_Point size = ui_window_size(app->ui);
    model_set_preference(app->model, "window", cJSON_CreateIntArray((int[]){size.x, size.y}, 2));
}

void settings_change(desktop_app *app, const char *key, cJSON *value) {
    model_set_preference(app->model, key, value);
    apply(app);
}
