#include "client/sdl/net/clock.h"

#include "common/base/system.h"

int64_t model_now_ms(void) {
    return system_monotonic_ms();
}

int64_t model_unix_ms(void) {
    return system_unix_ms();
}
