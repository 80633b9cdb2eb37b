// Splits a scenario file into steps.
#pragma once

#include "client/bot/script.h"

typedef struct script_fault {
    size_t line; // From 1; 0 if the fault is the whole file's.
    json_fault cause;
} script_fault;

// These take a file's bytes in UTF-8 or UTF-16. On failure they fill `fault`, and leave nothing to free.
bool script_parse(const unsigned char *bytes, size_t size, script *parsed, script_fault *fault);
bool script_read(const char *path, script *parsed, script_fault *fault);
