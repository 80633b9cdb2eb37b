// What the gate keeps of a connection that has spoken to the console. It makes one request at a time.
#pragma once

#include "server/lobby/console/console.h"

struct console_session {
    player_record actor;                        // Of the latest request that was admitted,
    unsigned char token_hash[TOKEN_HASH_BYTES]; // with this.
    int64_t waiting;                            // Open reports, by then.
    const console_action *action;
    bool (*finish)(errand *done);
};

// Answers with the job's refusal, if it has one. Whoever has no role is then shown out.
bool console_is_refused(const errand *task);
