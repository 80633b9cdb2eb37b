// What the race screens keep between them, and the ways into and out of a room.
#pragma once

#include "client/sdl/app/app.h"
#include "client/sdl/race/boards.h"
#include "client/sdl/race/outcome.h"
#include "client/sdl/race/words.h"

// The queue screen's argument after a rival has left.
#define RACE_DESERTED "deserted"

// Why a room is shut to the player.
typedef struct race_refusal {
    phrase_text cause; // An error's code, or the reason in a `left`; empty if it is not shut.
    phrase_text words;
    phrase_text room_code;
} race_refusal;

// The room's race: the one under way, or the last.
race_boards *race_room_boards(void);
const race_refusal *race_barred(void);
// Forgets the refusal, once the player has seen it.
void race_unbar(void);
bool race_is_entering(desktop_app *app);
// Null for a watcher.
const cJSON *race_my_seat(desktop_app *app);
// What the player's last race gave back for lag.
int64_t race_given_back_ms(void);

// These lead to the room's screen, in place of the current one.
void race_open_room(desktop_app *app);
void race_join_room(desktop_app *app, const char *code, bool watch);
// Out of the room or the queue, and of any game.
void race_leave(desktop_app *app);
// The same, and on to the menu or the arcade.
void race_go_home(desktop_app *app);
// To the menu or the arcade, keeping the place in a race whose standings are still to come.
void race_step_out(desktop_app *app);
void race_set_watching(desktop_app *app, bool watch);
// If that request is refused, a toast says why.
void race_expect(int request_id);

// Sees every message before the screen does, and brings up the room when it calls for that.
void race_observe(desktop_app *app, const char *type, const cJSON *message);
