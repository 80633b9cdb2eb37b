// A request that waits on storage. Its connection is held meanwhile, so that later requests keep their turn.
#pragma once

#include "server/lobby/session/client.h"

typedef struct errand {
    store_job job;
    lobby_client *client; // Null once nobody waits.
    int64_t request_id;
    timer patience;
    bool irrevocable; // Only the store can say how it went, so it is waited for however long.
    // Answers the request; or returns false, to have the changed job done again. It is not called if storage
    // was unavailable, or the client has gone.
    bool (*finish)(struct errand *done);
    // Is called in its place if the client has gone. Optional.
    void (*unclaimed)(lobby *self, const store_job *job);
    // Frees what the errand's block points to, however it has gone. Optional.
    void (*release)(struct errand *done);
    lobby *lobby;
} errand;

// The caller fills in the job, and starts it. The errand frees itself, at once if its sender has spent
// their share of the store.
errand *errand_create(const lobby_request *request, store_kind kind, bool (*finish)(errand *done));
// The same for an errand that is the first member of a larger block, which is freed with it.
void errand_prepare(errand *task, const lobby_request *request, store_kind kind,
                    bool (*finish)(errand *done));
void errand_start(errand *task);
// The request that it serves, without its message, for `finish` to answer.
lobby_request errand_request(const errand *task);
void errand_abandon(lobby_client *client);
