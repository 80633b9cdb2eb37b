// The line to a server: saying hello, matching replies to requests, noticing that it is dead, and trying
// again. What it has to tell goes to a queue of messages.
#pragma once

#include "client/sdl/net/identity.h"
#include "client/sdl/net/network.h"
#include "client/sdl/net/requests.h"
#include "client/sdl/net/saved_file.h"
#include "client/sdl/net/status.h"

// The caller fills in the first three, and `requests.queue`, and owns them.
typedef struct server_line {
    network_thread *network;
    saved_file *settings;
    cJSON *queue;
    request_list requests;
    link_address address;
    model_line_status status;
    char cause[LINK_FAILURE_SIZE];
    int ping_ms;
    int last_id;
    int channel;      // The WebSocket's, or 0.
    int64_t timer_ms; // In turn the retry, the quiet spell and the dead line; negative for none.
    int failures;
    int64_t restart_until_ms; // Until then, a server that left to restart is expected back at any moment.
    bool probing;
    int hello_id;
    cJSON *sign_in; // A `hello` with a code, until it is answered.
    cJSON *ban;     // The error that told of it, if one did.
    bool sent_token;
    bool forgotten; // The server has refused the token.
} server_line;

saved_identity line_identity(const server_line *line);
// Ids and channels are numbered alike, so that a GET's is both.
int line_next_id(server_line *line);
// Loses every request. The status becomes MODEL_OFFLINE.
void line_stop(server_line *line);
// Starts afresh on a new connection to `address`, at once.
void line_connect(server_line *line);
// Each of these takes the request, which has an id.
void line_ask(server_line *line, cJSON *request, bool quiet);
void line_sign_in(server_line *line, cJSON *hello);
// A null `path` is one that was too long. `download` is optional.
void line_get(server_line *line, int id, const char *path, const network_download *download);
// Takes the event's JSON.
void line_take(server_line *line, network_event *event);
// When line_advance has something to do; negative for never.
int64_t line_due_ms(const server_line *line);
void line_advance(server_line *line, int64_t now_ms);
