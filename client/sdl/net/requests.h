// Requests that await a reply, so that each gets exactly one.
#pragma once

#include "client/sdl/net/network.h"

enum {
    REQUESTS_MAX = 64
};

typedef enum request_stage {
    REQUEST_HELD = 1, // Until `welcome`.
    REQUEST_SENT = 2,
    REQUEST_FETCHING = 4,
} request_stage;

typedef struct pending_request {
    int id;
    request_stage stage;
    bool quiet; // The model's own: its reply comes with no id, and its failure not at all.
    int64_t sent_ms;
    int64_t deadline_ms;
    char *text; // While held. The list owns it.
} pending_request;

typedef struct request_list {
    pending_request items[REQUESTS_MAX]; // Oldest first.
    size_t count;
    cJSON *queue; // The caller's, for failures.
} request_list;

// Fails the request, and returns false, if the list is full.
bool requests_add(request_list *list, pending_request request);
// The place in `items`, or -1.
int requests_find(const request_list *list, int id);
void requests_remove(request_list *list, int index);
// Queues the failure of a request that is not in the list.
void requests_refuse(const request_list *list, const pending_request *request, const char *code,
                     const char *words);
// Removes a request, and queues its failure as `lost`.
void requests_lose(request_list *list, int index, const char *words);
// Removes a GET, and queues what its last event says. Takes the event's JSON.
void requests_take_response(request_list *list, int index, const network_event *event);
