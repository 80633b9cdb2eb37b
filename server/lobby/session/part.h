// A part of the lobby: what a module hands the session, to be given its requests and told what happens.
// lobby.c lists the parts, and they are called in that order.
#pragma once

#include "server/lobby/session/host.h"

enum {
    PART_REQUESTS_MAX = 12
};

typedef struct lobby_player lobby_player;
typedef struct lobby_request lobby_request;
typedef struct suspension suspension;
typedef struct resumption resumption;

typedef enum player_event {
    PLAYER_ARRIVED,  // They have a connection, which has not yet been welcomed.
    PLAYER_WELCOMED, // It is to be sent all there is to know.
    PLAYER_DETACHED, // It has gone, though another may be about to take over.
    PLAYER_DROPPED,  // After that, if it went of itself.
    PLAYER_STALLED,  // Their clocks have run on while the server's stood still.
    PLAYER_RENAMED,
    PLAYER_PLAYS_ALONE,
    PLAYER_JOINS,  // A room or a queue, at their own wish.
    PLAYER_LEAVES, // Whatever they have joined.
    PLAYER_ABORTS, // What they are playing ends, and counts for nothing.
    PLAYER_EVENT_COUNT
} player_event;

typedef enum player_claim {
    CLAIM_NONE,
    CLAIM_KEPT, // They stay in memory while they are away.
    CLAIM_BUSY, // And they must finish something before starting a game.
} player_claim;

// Every member is optional.
typedef struct lobby_part {
    struct {
        const char *type;
        void (*handle)(lobby_request *request);
    } requests[PART_REQUESTS_MAX];
    size_t state_size; // See lobby_state.
    void (*on[PLAYER_EVENT_COUNT])(lobby_player *player);
    player_claim (*claim)(const lobby_player *player);
    void (*write_welcome)(json_writer *out, const lobby_player *player);
    // Takes an erased player's name out of everything that is yet to be sent.
    void (*forget_name)(lobby *self, const char *player_id);
    // An operator's command has changed a player, who may not be here.
    void (*obey)(lobby *self, const player_order *order);
    // A connection has answered the latest ping that it was sent.
    void (*answered)(lobby_client *client);
    // A connection has gone, or been dismissed. It still has any player.
    void (*disconnected)(lobby_client *client);
    // As lobby_is_secret.
    bool (*keeps_secret)(const lobby *self, const char *race_id, const game_def *game, int64_t day);
    // Writes down what is in progress, for the next server to go on with.
    void (*suspend)(lobby *self, suspension *to);
    // Takes what is its own of all that a start has found, before any snapshot is read.
    void (*load)(lobby *self, const store_suspended *found);
    // Returns whether the snapshot is this part's. One that this build cannot use is left out whole.
    bool (*resume)(resumption *from);
    // Frees what its state points to.
    void (*close)(lobby *self);
    // A contest's. Only play/runs.h, rooms/room.h and tournaments/tournament.h look inside.
    const struct solo_policy *solo_policy;
    const struct room_policy *room_policy;
    const struct tournament_policy *tournament_policy;
} lobby_part;
