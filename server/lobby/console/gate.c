// Who may use the console. Nothing of a request but its token is looked at until the store has admitted it,
// so a stranger learns nothing from a refusal, and sets no write going.
#include <stdlib.h>
#include <string.h>

#include "server/lobby/console/console.h"
#include "server/lobby/session/codes.h"
#include "server/lobby/session/connection.h"

// Each is a `const console_action console_NAME_actions[]`, which ends with a zeroed row.
#define TABLES(X) X(inquiries) X(players) X(queue) X(live) X(accounts)

#define DECLARE(name) extern const console_action console_##name##_actions[];
#define ADDRESS(name) console_##name##_actions,
TABLES(DECLARE)
static const console_action *const tables[] = {TABLES(ADDRESS)};

typedef struct admission {
    errand task;
    cJSON *message;
} admission;

static const console_action *find_action(const char *name) {
    for (size_t i = 0; name && i < COUNT_OF(tables); i++) {
        for (const console_action *action = tables[i]; action->name; action++) {
            if (text_equal(action->name, name)) {
                return action;
            }
        }
    }
    return NULL;
}

static struct console_session *open_session(lobby_client *client, const store_job *admitted) {
    if (!client->console) {
        client->console = system_allocate(sizeof *client->console);
        timer_cancel(&client->lobby->real_timers, &client->hello_due);
    }
    client->console->actor = admitted->staff.actor;
    client->console->waiting = admitted->staff.waiting;
    memcpy(client->console->token_hash, admitted->actor.token_hash, TOKEN_HASH_BYTES);
    return client->console;
}

static bool finish_admission(errand *task) {
    if (console_is_refused(task)) {
        return true;
    }
    lobby_request request = errand_request(task);
    request.message = CONTAINER_OF(task, admission, task)->message;
    const console_action *action =
        find_action(json_require_string(request.message, FIELD(action), &request.fault));
    if (!action) {
        json_fail(&request.fault, "the console has no such action");
        request_is_malformed(&request);
    } else if (task->job.actor.role < action->needs) {
        request_refuse(&request, ERROR_ADMINS_ONLY);
    } else if (request.lobby->stopping) {
        request_refuse(&request, ERROR_RESTARTING);
    } else {
        open_session(request.client, &task->job)->action = action;
        payer *outer = lobby_work_for(request.lobby, request.client->payer);
        action->handle(&request);
        lobby_worked(request.lobby, outer);
    }
    return true;
}

static void release_admission(errand *task) {
    cJSON_Delete(CONTAINER_OF(task, admission, task)->message);
}

static void on_console(lobby_request *request) {
    if (request->player) { // A refusal closes a console's connection, and must not end a game.
        request_refuse(request, ERROR_FORBIDDEN);
        return;
    }
    const char *token = json_read_string(request->message, FIELD(token), &request->fault);
    if (request->client->is_foreign || !token) {
        request_refuse(request, request->client->is_foreign ? ERROR_FOREIGN_CONSOLE : ERROR_FORBIDDEN);
        connection_dismiss(request->client, ERROR_NONE, CLOSE_POLICY);
        return;
    }
    admission *asked = system_allocate(sizeof *asked);
    errand_prepare(&asked->task, request, STORE_READ_ACTOR, finish_admission);
    asked->task.release = release_admission;
    asked->task.job.actor.needs = STAFF_MODERATOR;
    code_hash_token(token, asked->task.job.actor.token_hash);
    asked->message = cJSON_Duplicate(request->message, true);
    errand_start(&asked->task);
}

static void close_session(lobby_client *client) {
    free(client->console);
    client->console = NULL;
}

// A console that only watches makes no request that could be refused.
static void obey(lobby *self, const player_order *order) {
    for (list_link *link = self->clients.first; link; link = link->next) {
        lobby_client *client = CONTAINER_OF(link, lobby_client, link);
        const struct console_session *session = client->console;
        if (session && text_equal(session->actor.id, order->player.id) &&
            (order->status != STORE_OK || !order->player.role ||
             memcmp(session->token_hash, order->token_hash, TOKEN_HASH_BYTES) != 0)) {
            connection_dismiss(client, ERROR_FORBIDDEN, CLOSE_POLICY);
        }
    }
}

static void close_part(lobby *self) {
    free(self->long_message);
}

const lobby_part console_part = {
    .requests = {{"console", on_console}},
    .obey = obey,
    .disconnected = close_session,
    .close = close_part,
};
