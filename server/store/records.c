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
    static const char *const names[PERIOD_COUNT] = {"all", "month", "week", "day"};
    return names[period];
}

int64_t board_period_number(const board_key *key) {
    switch (key->period) {
    case PERIOD_MONTH:
        return calendar_month(key->at_ms);
    case PERIOD_WEEK:
        return calendar_week(key->at_ms);
    case PERIOD_DAY:
        return calendar_day(key->at_ms);
    default:
        return 0;
    }
}

// Day 4 was the first Monday.
static int64_t first_day_of(board_period period, int64_t number) {
    if (period == PERIOD_MONTH) {
        return calendar_first_day_of_month(number);
    }
    return period == PERIOD_WEEK ? 7 * number - 3 : number;
}

int64_t board_first_day(const board_key *key) {
    return first_day_of(key->period, board_period_number(key));
}

int64_t board_last_day(const board_key *key) {
    return key->period == PERIOD_ALL ? BOARD_NEVER_CLOSES
                                     : first_day_of(key->period, board_period_number(key) + 1) - 1;
}

const char *staff_role_name(staff_role role) {
    static const char *const names[] = {[STAFF_MODERATOR] = "moderator", [STAFF_ADMIN] = "admin"};
    return role < COUNT_OF(names) ? names[role] : NULL;
}
