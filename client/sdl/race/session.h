// What the race screens keep between them, and the ways into and out of a room.
#pragma once

#include "client/sdl/app/app.h"
#include "client/sdl/race/boards.h"
#include "client/sdl/race/words.h"

enum {
    RACE_SEATS_MIN = 2,
    // Enough that a link sent to a group seats more than its first reader.
    RACE_NEW_ROOM_SEATS = 4,
};

// The queue screen's argument is a mode or nothing. It begins with this after a rival has left.
#define RACE_DESERTED "deserted/"

// The room's race: the one under way, or the last.
race_boards *race_room_boards(void);
// The `over` of the player's run in the last race, or null.
const cJSON *race_own_result(void);
// Until a series' next game counts down by itself: 0 or more, or -1 if it won't.
int64_t race_next_game_ms(void);
// Plays the cue for the player's place, once a race; returns whether it did.
bool race_announce_standings(desktop_app *app);

// These lead to the room's screen, in place of the current one.
void race_open_room(desktop_app *app);
void race_open_public_room(desktop_app *app);
// A race of the screen's game with a house bot, which starts at once.
void race_house_bot(desktop_app *app, const char *mode, const char *strength);
void race_join_room(desktop_app *app, const char *code, bool watch);
// The same for a room that the live screen lists, to which leaving it then leads back.
void race_visit_room(desktop_app *app, const char *code, bool watch);
// Out of the room or the queue, and on to the menu or the arcade.
void race_go_home(desktop_app *app);
// To the menu or the arcade, keeping the place in a race whose standings are still to come.
void race_step_out(desktop_app *app);
void race_set_watching(desktop_app *app, bool watch);
// If that request is refused, a toast says why.
void race_expect(int request_id);

// Sees every message before the screen does, and brings up the room when it calls for that.
void race_observe(desktop_app *app, const char *type, const cJSON *message);
