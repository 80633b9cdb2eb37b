// The moderators' console: the request `console`, and what its actions share. An action's handler is called
// only once the store has found that the token has the role, and the request has no player.
#pragma once

#include "server/lobby/session/errand.h"

typedef struct console_action {
    const char *name;
    staff_role needs;
    void (*handle)(lobby_request *request);
} console_action;

// What the gate keeps of a connection, from the latest request that it admitted. They come one at a time.
struct console_session {
    player_record actor;
    unsigned char token_hash[TOKEN_HASH_BYTES];
    int64_t waiting; // Open reports.
    const console_action *action;
    bool (*finish)(errand *done);
};

// Answers with the job's refusal, if it has one. Whoever has no role is then shown out.
bool console_is_refused(const errand *task);

// As errand_create, for a job that checks the role again in its own transaction. `size` is that of an errand,
// or of a block that begins with one. `finish` is not called if the job's actor has a refusal. A null one
// answers with no fields, or with `not_found`.
errand *console_errand(const lobby_request *request, store_kind kind, size_t size,
                       bool (*finish)(errand *done));

// For a change to the lobby alone: has the store check the role again and write the deed to the audit log,
// calls `act` (also if the asker has gone), and answers with no fields. What the deed names may have gone by
// then. The deed's action is the request's. With a player's id, it is refused if they outrank the actor.
void console_record(const lobby_request *request, const deed_record *deed,
                    void (*act)(lobby *self, const deed_record *deed));

// Begins the answer, for client_send. It has room for the longest lists.
json_writer console_reply(const lobby_request *request);
void console_acknowledge(const lobby_request *request);
// Who is asking.
const player_record *console_actor(const lobby_request *request);
