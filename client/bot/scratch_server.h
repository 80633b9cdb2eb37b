// A gemrace-server in test mode, on a free loopback port, with a database in a temporary folder.
#pragma once

#include <limits.h>
#include <sys/types.h>

#include "client/link/link.h"
#include "common/protocol/json_reader.h"

typedef struct scratch_server {
    bool rate_limits; // The caller sets these two; the rest starts as zeros.
    long timeout_s;
    pid_t pid;
    char folder[PATH_MAX];
    link_address address;
} scratch_server;

// Starts it, or starts it again on the same database. Call scratch_server_remove afterwards, even on failure.
bool scratch_server_start(scratch_server *self, json_fault *fault);
// Stops it if it runs, serving `hub` meanwhile. It is a fault if it does not exit with 0.
bool scratch_server_stop(scratch_server *self, link_hub *hub, json_fault *fault);
// Runs one of the operator's commands on its database.
bool scratch_server_command(scratch_server *self, link_hub *hub, const char *command, const char *operand,
                            json_fault *fault);
// The end of what it has logged.
void scratch_server_log(const scratch_server *self, char *text, size_t size);
// Deletes the folder of a server that has stopped.
void scratch_server_remove(scratch_server *self);
