// Every screen, with the argument that it is entered with. One that is about a game is about the app's.
#pragma once

#include "client/sdl/app/app.h"

extern const app_screen menu_screen;
extern const app_screen arcade_screen;
extern const app_screen game_screen; // The model's run, alone, beside a ghost or in a race; and its result.
extern const app_screen missed_result_screen; // The model's result, where it has no run.

extern const app_screen friends_screen; // A new room, or a code or link to join.
extern const app_screen room_screen;    // A code or link to join, or nothing for the model's room.
extern const app_screen queue_screen;
extern const app_screen ghost_screen; // A run's id.

extern const app_screen leaderboard_screen; // Nothing, "MODE" or "campaign/LEVEL".
extern const app_screen profile_screen;     // A player's id.
extern const app_screen replay_screen;      // A run's id.
extern const app_screen daily_screen;

extern const app_screen campaign_screen;
extern const app_screen help_screen;
extern const app_screen events_screen;
extern const app_screen player_screen;
extern const app_screen server_screen;
extern const app_screen settings_screen;

// These see every message before the screen does, and bring up the game, or the room, when it calls for that.
void play_observe(desktop_app *app, const char *type, const cJSON *message);
void race_observe(desktop_app *app, const char *type, const cJSON *message);

// Starts a solo game, after the tutorial for a newcomer. `level` is a campaign's, or 0.
void play_start_game(desktop_app *app, const char *game, const char *mode, int level);
// The same for the screen's game.
void play_start(desktop_app *app, const char *mode, int level);
