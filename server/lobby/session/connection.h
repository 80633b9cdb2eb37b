// A connection's life: opened, made a player's, heard and closed.
#pragma once

#include "server/lobby/session/part.h"

enum {
    CLOSE_POLICY = 1008,
    CLOSE_REPLACED = 4001,
    CLOSE_EXPELLED = 4002,
};

// The client lasts until lobby_disconnect.
lobby_client *lobby_connect(lobby *self, void *socket, payer *who);
// Its handshake named another site as its origin.
void lobby_mark_foreign(lobby_client *client);
void lobby_round_trip(lobby_client *client, int64_t round_trip_ms);
void lobby_disconnect(lobby_client *client);

// Reads a message's envelope, and hands it to the part that answers its type.
void connection_receive(lobby_client *client, const char *text, size_t length);
// Makes the client that player, taking over from any other connection.
lobby_player *connection_identify(lobby_client *client, const store_identity *found);
// Takes a connection's player from it, with any error that says why, and closes it.
void connection_dismiss(lobby_client *client, error_code code, uint16_t close_code);
