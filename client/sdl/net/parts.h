// The model's insides, for its own files, and the one way that they send a request.
#pragma once

#include "client/sdl/net/line.h"
#include "client/sdl/net/offline.h"
#include "client/sdl/net/state.h"

typedef struct client_model {
    void (*wake)(void *context);
    void *wake_context;
    char *folder;
    char server[LINK_URL_SIZE];
    saved_file settings;
    server_line line;
    offline_host *offline; // Only while offline.
    cJSON *queue;          // Messages that the state has yet to take in.
    cJSON *given;          // The one that the screens have.
    client_state state;
    int refused_move_id; // The latest refusal that took the unanswered moves with it.
    int entering_id;
    int queuing_id;
    int leaving_id;
    int following_id;
    char following_code[MODEL_ID_SIZE];
    char entering_code[MODEL_ID_SIZE];
    char dismissed_run_id[MODEL_ID_SIZE]; // The first in the standings that were last put away.
} client_model;

// Takes the request. A quiet one is the model's own, and no screen hears of it.
int model_ask(client_model *model, cJSON *request, bool quiet);
// Ends every call that may have queued a message.
void model_announce(const client_model *model);
