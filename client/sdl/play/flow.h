// The way from one solo game to the next.
#pragma once

#include "client/sdl/app/app.h"

// Whether a game has been asked for, and has neither started nor been refused.
bool play_is_starting(const desktop_app *app);
// Plays the model's run again, or what follows it.
void play_again(desktop_app *app);
// Leaves the tutorial or lesson, finished or not, for what waits behind it or else the way out.
void play_leave_tutorial(desktop_app *app);
// Pauses or ends the game, or drops its result, and goes to `screen`, or else the menu or arcade. A ranked
// score still counts.
void play_leave(desktop_app *app, screen_id screen);
void play_leave_game(desktop_app *app); // With no screen.
// For a game in progress: play_leave and play_again, after a question if that would lose anything.
void play_offer_leaving(desktop_app *app);
void play_offer_restart(desktop_app *app);
// For a daily run's `started` or `over`, brings model_day up to date.
void play_ask_for_day(desktop_app *app, const cJSON *run);
// The run's clock as the latest result came.
int64_t play_end_ms(void);
bool play_is_offline(const desktop_app *app);

// Sees every message before the screen does, and brings up the game when it calls for that.
void play_observe(desktop_app *app, const char *type, const cJSON *message);
// Starts a solo game, after the tutorial for a newcomer, and the mode's lesson the first time. `level` is a
// campaign's, or 0.
void play_start_game(desktop_app *app, const char *game, const char *mode, int level);
// The same for the screen's game.
void play_start(desktop_app *app, const char *mode, int level);
// The same for an offline battle against a house bot.
void play_start_battle(desktop_app *app, const char *strength);
// Null if the mode has none.
const game_mode *play_lesson_of(const char *game, const char *mode);
// For a game that a screen starts, such as the queue. Returns whether the mode's lesson was due, and so is
// starting. It leads to that screen.
bool play_teach_first(desktop_app *app, const char *mode, screen_id screen, const char *argument);
// Starts a practice run on a replay's or playback's `game`, `mode`, `level`, `seed`, `rules`, `rulesVersion`
// and `board`, with no tutorial.
void play_start_replay(desktop_app *app, const cJSON *replay);
// Takes up the game's paused run.
void play_resume(desktop_app *app, const char *game);
