#include "server/lobby/rooms/house_bots.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/engine/house.h"
#include "server/lobby/session/codes.h"

enum {
    THINK_AGAIN_MS = 100
};

// A bot's look at a copy of its game, which may have ended by the time it has chosen.
typedef struct bot_thought {
    aside_task task;
    lobby *lobby;
    char player_id[ID_SIZE];
    char run_id[ID_SIZE];
    const game_def *game;
    bot_strength strength;
    uint64_t whim;
    char move[MOVE_TEXT_SIZE];
    alignas(max_align_t) unsigned char state[];
} bot_thought;

static bool is_name_seated(const game_room *room, const char *name) {
    EACH_MEMBER (member, room->players) {
        if (text_equal(member->player->record.name, name)) {
            return true;
        }
    }
    return false;
}

void house_bots_seat(game_room *room, bot_strength strength) {
    player_record record = {.bot = true, .house = (uint8_t)(strength + 1)};
    code_generate(room->lobby, record.id, sizeof record.id);
    text_copy(record.name, sizeof record.name, house_title(strength));
    for (int number = 2; is_name_seated(room, record.name); number++) {
        (void)snprintf(record.name, sizeof record.name, "%s %d", house_title(strength), number);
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

static void choose(aside_task *task) {
    bot_thought *thought = CONTAINER_OF(task, bot_thought, task);
    thought->game->suggest(thought->state, thought->strength, thought->whim, thought->move);
}

// Bots whose host cannot pay for their pace play more slowly.
static int64_t delay_ms(const live_run *live) {
    const payer *who = room_payer(live->player);
    return max_i64(payer_delay_ms(who, LIMIT_BOTS), payer_delay_ms(who, LIMIT_LOOP));
}

static void on_thought(timer *fired);

static void play_choice(aside_task *task) {
    bot_thought *thought = CONTAINER_OF(task, bot_thought, task);
    const lobby_player *player = player_find(thought->lobby, thought->player_id);
    race_entrant *racer = player ? racer_of(player) : NULL;
    if (racer && text_equal(racer->run_id, thought->run_id)) {
        move_request move = {.text = thought->move, .ply = -1, .made_at_ms = -1};
        error_code error = runs_move(racer->run, &move, NO_REQUEST_ID);
        if (error && error != ERROR_NO_RUN) {
            // Time has changed the game meanwhile.
            lobby_after(thought->lobby, &racer->thought, max_i64(THINK_AGAIN_MS, delay_ms(racer->run)),
                        on_thought);
        }
    }
    free(thought);
}

static void on_thought(timer *fired) {
    const live_run *live = CONTAINER_OF(fired, race_entrant, thought)->run;
    const game_def *game = live->run.setup.game;
    bot_thought *thought = system_allocate(sizeof *thought + game->state_size);
    thought->task = (aside_task){.work = choose, .done = play_choice};
    thought->lobby = live->player->lobby;
    thought->game = game;
    thought->strength = strength_of(live);
    thought->whim = whim_of(live);
    text_copy(thought->player_id, ID_SIZE, live->player->record.id);
    text_copy(thought->run_id, ID_SIZE, live->run.id);
    memcpy(thought->state, live->state, game->state_size);
    lobby *self = thought->lobby;
    payer *outer = lobby_work_for(self, room_payer(live->player));
    lobby_set_aside(self, &thought->task);
    lobby_worked(self, outer);
}

void house_bots_think(race_entrant *racer) {
    const live_run *live = racer->run;
    int32_t percent = live->run.setup.game->think_percent ? live->run.setup.game->think_percent : 100;
    int64_t think_ms = max_i64(1, house_think_ms(strength_of(live), whim_of(live)) * percent / 100);
    int64_t ready_ms = live->run.origin_ms + max_i64(run_status(&live->run).ready_ms, live->run.end_ms);
    timer_set(&live->player->lobby->timers, &racer->thought, ready_ms + max_i64(think_ms, delay_ms(live)),
              on_thought);
}

void house_bots_rest(race_entrant *racer) {
    timer_cancel(&racer->race->room->lobby->timers, &racer->thought);
}
