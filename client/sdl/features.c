#include "client/sdl/features.h"

#include "client/sdl/play/flow.h"
#include "client/sdl/player/session.h"
#include "client/sdl/race/session.h"
#include "client/sdl/tournament/session.h"

#define DECLARE(id, screen) extern const app_screen screen;
#define LIST(id, screen) [id] = &(screen),

SCREENS(DECLARE)

static const app_screen *const screens[] = {SCREENS(LIST)};

static void observe(desktop_app *app, const char *type, const cJSON *message) {
    play_observe(app, type, message);
    race_observe(app, type, message);
    tournament_observe(app, type, message);
    player_observe(app, type, message);
}

void features_add(desktop_app *app) {
    app->screens = screens;
    app->observe = observe;
}
