#pragma once

#include <stdint.h>

// Prints where the server listens and, if that is everywhere, the addresses that other devices can open.
void addresses_announce(const char *host, uint16_t port);
