#include "common/engine/house.h"

static const struct {
    const char *name;
    int64_t quickest_ms;
    int64_t slowest_ms;
} bots[BOT_STRENGTH_COUNT] = {
    [BOT_SIMPLE] = {"simple", 1200, 2600},
    [BOT_MEDIUM] = {"medium", 900, 2000},
    [BOT_STRONG] = {"strong", 600, 1400},
};

const char *house_name(bot_strength strength) {
    return bots[strength].name;
}

int64_t house_think_ms(bot_strength strength, uint64_t whim) {
    int64_t spread_ms = bots[strength].slowest_ms - bots[strength].quickest_ms + 1;
    return bots[strength].quickest_ms + (int64_t)(whim % (uint64_t)spread_ms);
}
