// One client of a scenario: its connection, and the messages that no step has read yet.
#pragma once

#include "client/bot/conversation.h"

enum {
    ACTOR_UNREAD_MAX = 100000,
    ACTOR_OWN_ID = INT32_MAX, // Of the runner's own requests, whose replies no step sees.
};

// It starts as zeros, stays where it is while connected, and owns all that it points to.
typedef struct actor {
    link_connection *connection;
    bool opened;
    bool unconfirmed; // It has sent something that the server may not have dealt with yet.
    int close_code;
    json_fault ending; // Why the connection ended.
    json_fault fault;  // What was wrong with something that the server sent.
    cJSON *unread;     // A list, oldest first.
    size_t unread_count;
    cJSON *reply;   // To the runner's own request; or the body of a GET, if that is JSON.
    cJSON *welcome; // The latest, which outlasts the connection.
    cJSON *started; // These two are of its run, and null with none.
    cJSON *state;
} actor;

// Each of these begins by dropping the connection that the actor had.
void actor_connect(actor *self, link_hub *hub, const link_address *address);
// Once it has ended, `close_code` is the HTTP status, or 0.
void actor_get(actor *self, link_hub *hub, const link_address *address, const char *path);
// Forgets all but the welcome.
void actor_drop(actor *self);
void actor_free(actor *self);

bool actor_is_connected(const actor *self);
// Takes the oldest unread message, for the caller to free; null if there is none.
cJSON *actor_read(actor *self);
