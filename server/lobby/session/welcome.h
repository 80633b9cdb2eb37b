// What a player is told of themselves: at a hello, and when their name changes.
#pragma once

#include "server/lobby/session/errand.h"

// Makes the errand's client the player whom its job has found or created, and welcomes them.
void welcome_send(const errand *task, const char *token);
// Says why the errand's job, which has a store_identity, did not go well.
void welcome_refuse(const errand *task);
void welcome_on_rename(lobby_request *request);
void welcome_tell_of_ban(lobby_client *client, int64_t request_id, const ban_terms *ban);
// Gives the player a name that is stored already, and tells whom it concerns.
void welcome_take_name(lobby_player *player, const char *name, int64_t request_id);
