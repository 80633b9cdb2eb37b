// Who the player is to one server, as the settings keep it. A crash between any two steps locks nobody out.
#pragma once

#include "client/sdl/net/settings.h"

typedef struct saved_identity {
    saved_file *settings;
    const link_address *server;
} saved_identity;

// Each is null if there is none, and lasts until the settings change.
const char *identity_token(saved_identity identity);
// While a new recovery code has been asked for and not yet stored, this gets it from the old token.
const char *identity_retry_key(saved_identity identity);
bool identity_is(saved_identity identity, const char *token);

// Stores a retry key, unless there is one. False if it is not on the disk.
bool identity_prepare_renewal(saved_identity identity);
// The same player's new token, which ends the retry key.
void identity_renew(saved_identity identity, const char *token);
// Another player's, so that all that was kept for the last one goes. Null leaves no player.
void identity_replace(saved_identity identity, const char *token);

// Whether a token was ended elsewhere, and the player has yet to say what they want.
bool identity_has_ended(saved_identity identity);
void identity_set_ended(saved_identity identity, bool ended);
