// Something asked of the server, and its latest answer.
#pragma once

#include "client/sdl/net/model.h"

// Starts zeroed. It owns both trees, and has at most one.
typedef struct records_fetch {
    int id;
    cJSON *body;
    cJSON *failure; // With a `code` and a `message`.
} records_fetch;

// Forgets the answer, and waits for the one to `id`, or with 0 for none.
void fetch_reset(records_fetch *fetch, int id);
void fetch_keep(records_fetch *fetch, const cJSON *body);
// Returns whether the message was the answer: an `http`, an `error`, or a request's reply.
bool fetch_take(records_fetch *fetch, const cJSON *message);
