// The time. A test links its own in place of these.
#pragma once

#include <stdint.h>

// Monotonic, and the wall clock.
int64_t model_now_ms(void);
int64_t model_unix_ms(void);
