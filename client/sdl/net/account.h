// The player's account on this server, and what its operator says. Requests are as in model.h.
#pragma once

#include "client/sdl/net/queries.h"

// Becomes the player with that recovery code, link code or link. The reply is `welcome`, or an `error`, after
// which the player is still who they were.
int model_sign_in(client_model *model, const char *typed);
// The reply is `recovery`. If it is lost, the next `welcome` has whichever code is the current one.
int model_new_recovery_code(client_model *model);
// The reply is `device_link`, with a `qr` unless the server's address is too long for one.
int model_link_device(client_model *model);
// Writes the player's data to a new file, also while they are banned. The reply is `http`, whose body has a
// `message` if the file could not be written.
int model_download_data(client_model *model, const char *file);

// Whether this device's token was ended elsewhere. It holds until a sign-in, or model_stay_new.
bool model_is_signed_out(const client_model *model);
void model_stay_new(client_model *model);
bool model_is_name_locked(const client_model *model);

// While banned, {reason, until}; null if the server told neither.
const cJSON *model_ban(const client_model *model);
// {name, contact, privacyUrl}, or null.
const cJSON *model_server_details(const client_model *model);
// "" for none.
const char *model_standing_notice(const client_model *model);
