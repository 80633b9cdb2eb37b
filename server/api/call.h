// One HTTP request, and the ways to answer it. A route answers exactly once.
#pragma once

#include "common/protocol/json_reader.h"
#include "server/base/aside.h"
#include "server/lobby/lobby.h"
#include "server/net/net.h"

// For an answer that depends on who asks.
#define PRIVATE_HEADERS "Cache-Control: no-store\r\nCross-Origin-Resource-Policy: same-origin\r\n"

enum {
    BODY_SIZE_USUAL = 120 * 1024,
    PATH_PARTS_MAX = 2,
    PATH_PART_SIZE = 65,
};

typedef struct api {
    lobby *lobby;
    store *store;
    aside *playbacks;
    const net_server *net;
} api;

// Valid while its route runs.
typedef struct api_call {
    const api *api;
    net_exchange *exchange;
    const net_request *request;
    char parts[PATH_PARTS_MAX][PATH_PART_SIZE]; // What the route's * matched.
    json_fault fault;                           // Reading a parameter may set it; see call_is_malformed.
} api_call;

// An empty parameter counts as absent.
const char *call_text(api_call *call, const char *name);
int64_t call_int(api_call *call, const char *name, int64_t min, int64_t max, int64_t absent);
// Copies what a client gave as an id. One too long becomes nobody's, rather than being cut to somebody's.
void call_copy_id(char id[ID_SIZE], const char *given);
// If reading the parameters found a fault, answers 400 and returns true.
bool call_is_malformed(const api_call *call);

// Opens a JSON object, which call_respond closes, sends and frees.
json_writer call_body(void);
json_writer call_body_of(size_t size);
void call_respond(net_exchange *exchange, int status, json_writer *out);
// The same, with the status and headers of `response`.
void call_respond_with(net_exchange *exchange, net_response response, json_writer *out);
void call_refuse(net_exchange *exchange, int status, error_code error);
// The same, with a time after which to try again.
void call_refuse_for(net_exchange *exchange, int status, error_code error, int64_t wait_ms);
// Answers 429, and returns false, if the payer has spent that limit.
bool call_is_within(net_exchange *exchange, const payer *who, budget_limit limit);
