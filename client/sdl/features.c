#include "client/sdl/features.h"

#include "client/sdl/play/flow.h"
#include "client/sdl/race/session.h"

extern const app_screen menu_screen, arcade_screen, game_screen, missed_result_screen, friends_screen,
    room_screen, queue_screen, ghost_screen, leaderboard_screen, profile_screen, replay_screen, daily_screen,
    campaign_screen, help_screen, events_screen, player_screen, server_screen, settings_screen;

static const app_screen *const screens[SCREEN_COUNT] = {
    [SCREEN_MENU] = &menu_screen,
    [SCREEN_ARCADE] = &arcade_screen,
    [SCREEN_GAME] = &game_screen,
    [SCREEN_MISSED_RESULT] = &missed_result_screen,
    [SCREEN_FRIENDS] = &friends_screen,
    [SCREEN_ROOM] = &room_screen,
    [SCREEN_QUEUE] = &queue_screen,
    [SCREEN_GHOST] = &ghost_screen,
    [SCREEN_LEADERBOARD] = &leaderboard_screen,
    [SCREEN_PROFILE] = &profile_screen,
    [SCREEN_REPLAY] = &replay_screen,
    [SCREEN_DAILY] = &daily_screen,
    [SCREEN_CAMPAIGN] = &campaign_screen,
    [SCREEN_HELP] = &help_screen,
    [SCREEN_EVENTS] = &events_screen,
    [SCREEN_PLAYER] = &player_screen,
    [SCREEN_SERVER] = &server_screen,
    [SCREEN_SETTINGS] = &settings_screen,
};

static void observe(desktop_app *app, const char *type, const cJSON *message) {
    play_observe(app, type, message);
    race_observe(app, type, message);
}

void features_add(desktop_app *app) {
    app->screens = screens;
    app->observe = observe;
}
