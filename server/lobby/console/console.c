#include <stdlib.h>
#include <string.h>

#include "server/lobby/console/console.h"
#include "server/lobby/session/connection.h"
#include "server/lobby/session/orders.h"
#include "server/store/database.h"

enum {
    REPLY_SIZE_MAX = 512 * 1024
};

typedef struct recording {
    errand task;
    void (*act)(lobby *self, const deed_record *deed);
} recording;

json_writer console_reply(const lobby_request *request) {
    lobby *self = request->lobby;
    self->long_message = self->long_message ? self->long_message : system_allocate(REPLY_SIZE_MAX);
    json_writer out = json_writer_over(self->long_message, REPLY_SIZE_MAX);
    message_open(&out, "console", request->id);
    json_string_field(&out, FIELD(action), request->client->console->action->name);
    return out;
}

void console_acknowledge(const lobby_request *request) {
    json_writer out = console_reply(request);
    client_send(request->client, &out);
}

const player_record *console_actor(const lobby_request *request) {
    return &request->client->console->actor;
}

bool console_is_refused(const errand *task) {
    lobby_client *client = task->client;
    error_code refusal = task->job.actor.refusal;
    if (refusal) {
        client_refuse(client, task->request_id, refusal);
    }
    if (refusal == ERROR_FORBIDDEN) {
        connection_dismiss(client, ERROR_NONE, CLOSE_POLICY);
    }
    return refusal;
}

static bool finish_plainly(errand *task) {
    lobby_request request = errand_request(task);
    if (task->job.status == STORE_OK) {
        console_acknowledge(&request);
    } else {
        request_refuse(&request, ERROR_NOT_FOUND);
    }
    return true;
}

static bool finish_action(errand *task) {
    if (console_is_refused(task)) {
        return true;
    }
    if (database_job_writes(&task->job)) {
        lobby_check_orders(task->lobby);
    }
    return task->client->console->finish(task);
}

errand *console_errand(const lobby_request *request, store_kind kind, size_t size,
                       bool (*finish)(errand *done)) {
    struct console_session *session = request->client->console;
    errand *task = system_allocate(size);
    errand_prepare(task, request, kind, finish_action);
    session->finish = finish ? finish : finish_plainly;
    task->irrevocable = database_job_writes(&task->job);
    task->job.actor.needs = session->action->needs;
    memcpy(task->job.actor.token_hash, session->token_hash, TOKEN_HASH_BYTES);
    return task;
}

static void act_on_record(lobby *self, const store_job *job) {
    if (job->status == STORE_OK && !self->stopping) {
        CONTAINER_OF(job, recording, task.job)->act(self, job->staff.deeds);
    }
}

static bool finish_record(errand *task) {
    act_on_record(task->lobby, &task->job);
    return !task->client || finish_plainly(task);
}

void console_record(const lobby_request *request, const deed_record *deed,
                    void (*act)(lobby *self, const deed_record *deed)) {
    errand *task = console_errand(request, STORE_RECORD_DEED, sizeof(recording), finish_record);
    CONTAINER_OF(task, recording, task)->act = act;
    task->unclaimed = act_on_record;
    deed_record *kept = task->job.staff.deeds = system_allocate(sizeof *deed);
    *kept = *deed;
    text_copy(kept->action, sizeof kept->action, request->client->console->action->name);
    errand_start(task);
}
