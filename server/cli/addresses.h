#pragma once

#include <stdbool.h>
#include <stdint.h>

bool addresses_is_loopback(const char *host);
// Prints where the server listens and, if that is everywhere, the addresses that other devices can open.
void addresses_announce(const char *host, uint16_t port);
