// The token by which each connection came in, and its renewal. docs/accounts.md has the rules.
#pragma once

#include "server/lobby/session/client.h"
#include "server/lobby/session/codes.h"

enum {
    RETRY_KEY_MIN = 20,
    RETRY_KEY_SIZE = 65,
};

// A token, with the key (or "") of a renewal whose reply may have been lost.
typedef struct credentials {
    char token[TOKEN_SIZE];
    char key[RETRY_KEY_SIZE];
} credentials;

// Reads `retryKey`, which may set the request's fault.
void credentials_read_key(credentials *given, lobby_request *request);
store_token credentials_hashed(const credentials *given);

// After a welcome.
void keyring_open(lobby_client *client, const char *token);
// Of a client that has been welcomed.
const char *keyring_token(const lobby_client *client);
// Whether what the store has just said of the player's token may be about to change.
bool keyring_is_renewing(const lobby *self, const char *player_id);
// Why the old token of that renewal may not come in, if it may not.
error_code keyring_bars_old_token(const lobby *self, const char *player_id, const char *salt);
// The new token of that renewal is known to have arrived.
void keyring_end_old_token(lobby *self, const char *player_id, const char *salt);
