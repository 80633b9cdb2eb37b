// Who a connection is: new players, returning ones, and their names.
#pragma once

#include "server/lobby/client.h"

void identity_on_hello(lobby_request *request);
void identity_on_rename(lobby_request *request);
