// The HTTP routes.
#pragma once

#include "server/base/aside.h"
#include "server/lobby/lobby.h"
#include "server/net/net.h"

typedef struct api api;

api *api_create(lobby *served, store *storage, aside *playbacks, const net_server *net);
// Once the store and the playbacks have finished their jobs.
void api_free(api *self);
void api_handle(api *self, net_exchange *exchange, const net_request *request);
