// The player's way into and out of a room, and what they keep of its last race.
#pragma once

#include "client/sdl/net/queries.h"

// Null for a watcher.
const cJSON *model_my_seat(const client_model *model);

// With a null `mode`, the game's first.
void model_open_room(client_model *model, const char *game, const char *mode, int seats, bool listed);
void model_join_room(client_model *model, const char *code, bool watch);
bool model_is_entering(const client_model *model);
// Returns the request's id.
int model_queue(client_model *model, const char *game, const char *mode);
// Out of the room or the queue, and of any game.
void model_leave_room(client_model *model);
// What crosses a `leave` on the wire is not the player's.
bool model_is_leaving(const client_model *model);

// Why a room is shut to the player, or null: its `roomCode` ("" for a new one), a `message`, and a `code`,
// which is an error's or the reason in a `left`.
const cJSON *model_barred(const client_model *model);
void model_unbar(client_model *model);

// The last race's, with the `roomCode`, `level`, `rules` and `paired` that it had; or null. The server soon
// forgets them, so they outlast games of the player's own, the room's closing and the program, until the next
// race.
const cJSON *model_standings(const client_model *model);
void model_dismiss_standings(client_model *model);

// The entry of a leaderboard's page that makes the closest race: the one just above the player's best.
const cJSON *model_closest_ghost(const client_model *model, const cJSON *page);

// For the model, once the state has taken the message in. `before` was the room until then.
void rooms_follow(client_model *model, const cJSON *message, const cJSON *before);
