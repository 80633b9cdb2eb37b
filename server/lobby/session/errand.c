#include "server/lobby/session/errand.h"

#include <stdlib.h>

static void release_client(errand *task) {
    lobby_client *client = task->client;
    timer_cancel(&client->lobby->real_timers, &task->patience);
    if (client->errand == task) { // Its `finish` may have started the next.
        client->errand = NULL;
    }
    task->client = NULL;
    client_hold(client, false);
}

void errand_abandon(lobby_client *client) {
    if (client->errand) {
        client->errand->job.abandoned = true;
        release_client(client->errand);
    }
}

static void give_up(timer *fired) {
    errand *task = CONTAINER_OF(fired, errand, patience);
    client_refuse(task->client, task->request_id, ERROR_UNAVAILABLE);
    errand_abandon(task->client);
}

static void errand_free(errand *task) {
    if (task->release) {
        task->release(task);
    }
    store_job_release(&task->job);
    free(task);
}

static void on_done(store_job *job) {
    errand *task = CONTAINER_OF(job, errand, job);
    lobby_client *client = task->client;
    if (client && job->status == STORE_UNAVAILABLE) {
        client_refuse(client, task->request_id, ERROR_UNAVAILABLE);
    } else if (client && !task->finish(task)) {
        client->lobby->store->submit(client->lobby->store, job);
        return;
    } else if (!client && task->unclaimed) {
        task->unclaimed(task->lobby, job);
    }
    if (task->client) {
        release_client(task);
    }
    errand_free(task);
}

void errand_prepare(errand *task, const lobby_request *request, store_kind kind,
                    bool (*finish)(errand *done)) {
    task->job.kind = kind;
    task->job.done = on_done;
    task->job.actor.at_ms = lobby_unix_ms(request->lobby);
    task->client = request->client;
    task->lobby = request->lobby;
    task->request_id = request->id;
    task->finish = finish;
}

errand *errand_create(const lobby_request *request, store_kind kind, bool (*finish)(errand *done)) {
    errand *task = system_allocate(sizeof *task);
    errand_prepare(task, request, kind, finish);
    return task;
}

void errand_start(errand *task) {
    lobby_request request = errand_request(task);
    if (!request_is_within(&request, LIMIT_STORE)) {
        errand_free(task);
        return;
    }
    lobby *self = task->client->lobby;
    task->client->errand = task;
    client_hold(task->client, true);
    if (!task->irrevocable) {
        lobby_after_real(self, &task->patience, STORAGE_PATIENCE_MS, give_up);
    }
    self->store->submit(self->store, &task->job);
}

lobby_request errand_request(const errand *task) {
    lobby_client *client = task->client;
    return (lobby_request){
        .lobby = client->lobby, .client = client, .player = client->player, .id = task->request_id};
}
