// The HTTP routes.
#pragma once

#include "server/api/call.h"

// The parts must last until the store and the playbacks have finished their jobs.
void api_handle(const api *parts, net_exchange *exchange, const net_request *request);
