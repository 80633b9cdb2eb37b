#include "common/engine/house.h"

static const struct {
    const char *name;
    const char *title;
    int64_t quickest_ms;
    int64_t slowest_ms;
} bots[BOT_STRENGTH_COUNT] = {
    [BOT_SIMPLE] = {"simple", "Pebble Bot", 1200, 2600},
    [BOT_MEDIUM] = {"medium", "Quartz Bot", 900, 2000},
    [BOT_STRONG] = {"strong", "Diamond Bot", 600, 1400},
};

const char *house_name(bot_strength strength) {
    return bots[strength].name;
}

const char *house_title(bot_strength strength) {
    return bots[strength].title;
}

bot_strength house_named(const char *name) {
    bot_strength strength = 0;
    while (strength < BOT_STRENGTH_COUNT && !text_equal(name, bots[strength].name)) {
        strength++;
    }
    return strength;
}

int64_t house_think_ms(bot_strength strength, uint64_t whim) {
    int64_t spread_ms = bots[strength].slowest_ms - bots[strength].quickest_ms + 1;
    return bots[strength].quickest_ms + (int64_t)(whim % (uint64_t)spread_ms);
}
