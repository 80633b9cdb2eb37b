// One line an event, to standard error. Safe from any thread. Never pass a token.
#pragma once

#include <stdbool.h>

// Before any thread starts.
void log_use_json(bool json);

void log_info(const char *format, ...) __attribute__((format(printf, 1, 2)));
void log_warn(const char *format, ...) __attribute__((format(printf, 1, 2)));
void log_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
