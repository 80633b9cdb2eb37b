// The target of an HTTP request: its path and its parameters.
#pragma once

#include "server/net/http_reply.h"

enum {
    HTTP_TARGET_MAX = 16 * 1024
};

// Reads it in place, but for the list of parameters, which is good until the next call. A whole URL also sets
// `authority`.
http_verdict http_target_read(char *target, net_request *request, const char **authority);
// A host and perhaps a port, as in a URL or the Host header.
bool http_target_is_authority(const char *text);
