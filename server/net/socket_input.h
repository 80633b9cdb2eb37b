// What a socket receives: frames become messages, which are delivered in order or wait their turn.
#pragma once

#include "server/net/socket_state.h"

// Delivers what waits, and what one read brings.
void socket_take_input(net_socket *socket);
bool socket_wants_input(const net_socket *socket);
