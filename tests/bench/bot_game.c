#include "tests/bench/bot_game.h"

#include <stdalign.h>

#include "common/engine/house.h"

// A bot's chance has a key of its own, so it says nothing of the gems.
static uint64_t next_whim(uint32_t lane, uint32_t *counter) {
    static const game_seed key = {{[SEED_BYTES - 1] = 1}};
    return random_hash(&key, lane, (*counter)++);
}

bot_result bot_game_play(run_setup setup, uint32_t seed, bot_strength strength, move_log *log) {
    alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
    const game_def *game = setup.game;
    setup.seed = (game_seed){{(uint8_t)seed, (uint8_t)(seed >> 8)}};
    ENGINE_ASSERT(!run_deal(&setup, state));
    uint32_t lane = seed * BOT_STRENGTH_COUNT + strength;
    uint32_t counter = 0;
    game_status status = game->status(state);
    while (!status.over) {
        int64_t at_ms = status.ready_ms + house_think_ms(strength, next_whim(lane, &counter));
        game->advance(state, at_ms);
        if (!game->status(state).over) {
            char move[MOVE_TEXT_SIZE];
            game->suggest(state, strength, next_whim(lane, &counter), move);
            ENGINE_ASSERT(game->move(state, move, at_ms, NULL) == ERROR_NONE);
            if (log && log->count < log->capacity) {
                log->moves[log->count].at_ms = at_ms;
                text_copy(log->moves[log->count++].text, MOVE_TEXT_SIZE, move);
            }
        }
        status = game->status(state);
    }
    bot_result result = {setup.seed, status, status.over == END_WON ? game->stars(state) : 0};
    game->destroy(state);
    return result;
}
