// The tournament that the connection follows, and the player's way into and out of it.
#pragma once

#include "client/sdl/net/queries.h"

// The latest `tournament`, or null.
const cJSON *model_tournament(const client_model *model);
// Whether the player is in it, and it is not over.
bool model_is_entered(const client_model *model);
// Until it starts, goes on or ends by itself: 0 or more, or -1 if it won't.
int64_t model_tournament_next_ms(const client_model *model);
// Whether the model's run is a round's, and so has no room.
bool model_is_in_round(const client_model *model);

// Why a tournament is shut to the player, or null: its `tournamentCode`, a `message`, and whether they were
// `removed`.
const cJSON *model_shut_out(const client_model *model);

// Returns the request's id. `name` is optional.
int model_enter_tournament(client_model *model, const char *code, const char *name);
// Whether a `leave` would be of the tournament, and not of some room or queue.
bool model_can_leave_tournament(const client_model *model);
// Resigns any game of it. Points stay.
void model_leave_tournament(client_model *model);
// Follows it, and changes no entry.
void model_follow_tournament(client_model *model, const char *code);

// For the model, once the state has taken the message in.
void tournaments_follow(client_model *model, const cJSON *message);
