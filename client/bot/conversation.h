// One connection, as a script would use it: ask, and wait for the answer. Every wait has a limit. After the
// first failure, which `fault` describes, every call fails at once.
#pragma once

#include "client/link/link.h"
#include "common/base/system.h"
#include "common/engine/json_writer.h"
#include "common/protocol/json_reader.h"
#include "common/protocol/message.h"

enum {
    REQUEST_SIZE = 1024
};

// It stays where it is from conversation_open to conversation_close, and owns every message it returns.
typedef struct conversation {
    json_fault fault;
    link_hub *hub;
    link_connection *connection;
    long timeout_s;
    bool opened;
    json_fault ending; // Why the connection ended, which is no failure until something more is needed of it.
    int32_t request_id;
    json_writer request;
    char request_text[REQUEST_SIZE];
    cJSON *reply;
    cJSON *started; // The latest of each of these that came unasked.
    cJSON *over;
} conversation;

// Call conversation_close afterwards, even if this fails.
bool conversation_open(conversation *talk, const link_address *address, long timeout_s);
void conversation_close(conversation *talk);

// Begins a request, for the caller to add its fields to.
json_writer *conversation_begin(conversation *talk, const char *type);
// Sends the request, and again after ever longer pauses while it is refused with `rate_limited`. Returns a
// reply of `reply_type`, which lasts until the next request. Any error is a failure and gives null, except
// that one with the code `expected_error` (which may be null) gives null alone.
const cJSON *conversation_ask(conversation *talk, const char *reply_type, const char *expected_error);

// Wait for these messages about a run. They last until the next call that waits; null on failure.
const cJSON *conversation_await_started(conversation *talk, const char *run_id);
const cJSON *conversation_await_over(conversation *talk, const char *run_id);
