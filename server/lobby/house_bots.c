#include "server/lobby/house_bots.h"

#include <stdio.h>

#include "common/engine/house.h"
#include "server/lobby/codes.h"

static bool is_name_seated(const game_room *room, const char *name) {
    EACH_MEMBER (member, room->players) {
        if (text_equal(member->player->record.name, name)) {
            return true;
        }
    }
    return false;
}

void house_bots_seat(game_room *room, bot_strength strength) {
    static const char *const names[BOT_STRENGTH_COUNT] = {"Pebble Bot", "Quartz Bot", "Diamond Bot"};
    player_record record = {.bot = true, .house = (uint8_t)(strength + 1)};
    code_generate(room->lobby, record.id, sizeof record.id);
    text_copy(record.name, sizeof record.name, names[strength]);
    for (int number = 2; is_name_seated(room, record.name); number++) {
        (void)snprintf(record.name, sizeof record.name, "%s %d", names[strength], number);
    }
    room_admit(room, player_create(room->lobby, &record), false);
}

static bot_strength strength_of(const live_run *live) {
    return (bot_strength)(live->player->record.house - 1);
}

static uint64_t whim_of(const live_run *live) {
    uint64_t whim;
    lobby_random(live->player->lobby, &whim, sizeof whim);
    return whim;
}

static void on_thought(timer *fired) {
    live_run *live = CONTAINER_OF(fired, live_run, thought);
    char text[MOVE_TEXT_SIZE];
    live->run.setup.game->suggest(live->state, strength_of(live), whim_of(live), text);
    error_code error =
        runs_move(live, &(move_request){.text = text, .ply = -1, .made_at_ms = -1}, NO_REQUEST_ID);
    ENGINE_ASSERT(error == ERROR_NONE || error == ERROR_NO_RUN);
}

void house_bots_think(live_run *live) {
    int64_t ready_ms = live->run.origin_ms + run_status(&live->run).ready_ms;
    timer_set(&live->player->lobby->timers, &live->thought,
              ready_ms + house_think_ms(strength_of(live), whim_of(live)), on_thought);
}
