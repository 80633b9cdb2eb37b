// The process's limit on open files.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Sets the limit to what the connections need, or lowers `max_connections` to what it allows.
bool descriptors_fit(size_t *max_connections, char *fault, size_t fault_size);
