#include "server/store/records.h"

#include "common/engine/calendar.h"
#include "common/engine/house.h"

bool player_is_among_bots(const player_record *player) {
    return player->bot || player->moved;
}

const char *player_account_id(const player_record *player) {
    static const char *const accounts[BOT_STRENGTH_COUNT] = {"house-simple", "house-medium", "house-strong"};
    return player->house ? accounts[player->house - 1] : player->id;
}

const char *player_house_name(int house) {
    return house >= 1 && house <= BOT_STRENGTH_COUNT ? house_name((bot_strength)(house - 1)) : NULL;
}

const char *board_period_name(board_period period) {
    static const char *const names[PERIOD_COUNT] = {"all", "week", "day"};
    return names[period];
}

int64_t board_period_number(const board_key *key) {
    if (key->period == PERIOD_ALL) {
        return 0;
    }
    return key->period == PERIOD_WEEK ? calendar_week(key->at_ms) : calendar_day(key->at_ms);
}
