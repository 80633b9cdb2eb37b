// What can be sent to one connection, and the request it is making.
#pragma once

#include "common/protocol/json_reader.h"
#include "server/lobby/session/context.h"

struct lobby_client {
    lobby *lobby;
    void *socket;
    payer *payer;
    lobby_player *player; // Null before `hello`, and after a takeover.
    struct errand *errand;
    int holds;
    struct topic *topic;
    list_link topic_link;
    struct {
        struct tournament *tournament;
        list_link link;
        bool is_watcher;
    } following;                     // tournaments/following
    struct console_session *console; // console/gate
    bool is_foreign;                 // Another site's page opened it.
    struct {
        struct game_room *room;
        list_link link;
    } onlooking;    // rooms/onlookers
    list_link link; // In the lobby's `clients`.
    timer hello_due;
    int64_t round_trips_ms[2];
    int64_t measure_again_ms;
};

// Valid while its handler runs.
struct lobby_request {
    lobby *lobby;
    lobby_client *client;
    lobby_player *player;
    int64_t id;
    const cJSON *message;
    json_fault fault; // Reading a field may set it; see request_is_malformed.
};

// Closes the message's object, and sends it. A null client is away, and gets nothing.
void client_send(lobby_client *client, json_writer *out);
// Sends a message that is closed already, as when many get the same one.
void client_send_closed(lobby_client *client, const json_writer *out);
void client_refuse(lobby_client *client, int64_t request_id, error_code error);
// While any hold lasts, its requests wait.
void client_hold(lobby_client *client, bool held);

int64_t client_round_trip_ms(const lobby_client *client);
// Measures the round trip again, unless that was done lately or the client is null.
void client_refresh_round_trip(lobby_client *client);

void request_refuse(const lobby_request *request, error_code error);
// If reading the request's fields found a fault, refuses it and returns true.
bool request_is_malformed(const lobby_request *request);
// Refuses the request, and returns true, if there is a cause.
bool request_fails(const lobby_request *request, error_cause cause);
// Refuses the request, and returns false, if its sender has spent that limit.
bool request_is_within(const lobby_request *request, budget_limit limit);
// The same for a limit that counts acts, of which an allowed request is one.
bool request_takes_one(const lobby_request *request, budget_limit limit);
// Sends a reply that has no fields.
void request_acknowledge(const lobby_request *request, const char *type);
