#include "client/sdl/player/session.h"

#include "client/sdl/player/download.h"

void player_observe(desktop_app *app, const char *type, const cJSON *message) {
    bool is_change = text_equal(type, "dismissed") || text_equal(type, "welcome");
    screen_id due = model_status(app->model) == MODEL_BANNED ? SCREEN_BAN
                    : model_is_signed_out(app->model)        ? SCREEN_SIGN_IN
                                                             : SCREEN_NONE;
    if (is_change && due && app_current(app) != due && !model_is_playing(app->model)) {
        app_set_game(app, NULL);
        app_home(app, due, NULL);
    }
    download_observe(app, message);
}
