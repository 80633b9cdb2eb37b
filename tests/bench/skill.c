// Skill against luck: the house bots play the same seeds of classic Match-3, at their real pace.
// Prints the tables of docs/fairness.md, which are the same on every machine.
#include <stdalign.h>
#include <stdio.h>

#include "common/engine/house.h"
#include "common/engine/run.h"
#include "common/games/games.h"

enum {
    SEEDS = 1000
};

typedef struct bot_record {
    int64_t scores[SEEDS];
    int64_t total_score;
    int64_t total_moves;
} bot_record;

// A bot's chance has a key of its own, so it says nothing of the gems.
static uint64_t next_whim(uint32_t lane, uint32_t *counter) {
    static const game_seed key = {{[SEED_BYTES - 1] = 1}};
    return random_hash(&key, lane, (*counter)++);
}

static game_status play(const game_def *game, uint32_t seed, bot_strength strength) {
    alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
    run_setup setup = {.game = game, .mode = game->modes, .rules = game->modes->rules};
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
        }
        status = game->status(state);
    }
    game->destroy(state);
    return status;
}

static void measure(const game_def *game, bot_strength strength, bot_record *record) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        game_status end = play(game, seed, strength);
        record->scores[seed] = end.score;
        record->total_score += end.score;
        record->total_moves += end.ply;
    }
    printf("| %s | %.0f | %.1f |\n", house_name(strength), (double)record->total_score / SEEDS,
           (double)record->total_moves / SEEDS);
}

static void compare(const bot_record *records, bot_strength stronger, bot_strength weaker) {
    int wins = 0;
    int draws = 0;
    for (size_t seed = 0; seed < SEEDS; seed++) {
        wins += records[stronger].scores[seed] > records[weaker].scores[seed];
        draws += records[stronger].scores[seed] == records[weaker].scores[seed];
    }
    printf("| %s against %s | %d | %d | %d |\n", house_name(stronger), house_name(weaker), wins, draws,
           SEEDS - wins - draws);
}

int main(void) {
    static bot_record records[BOT_STRENGTH_COUNT];
    printf("| bot | mean score | mean moves |\n|---|---|---|\n");
    for (bot_strength strength = 0; strength < BOT_STRENGTH_COUNT; strength++) {
        measure(games[0], strength, &records[strength]);
    }
    printf("\n| of %d races | won | drawn | lost |\n|---|---|---|---|\n", SEEDS);
    for (bot_strength stronger = 1; stronger < BOT_STRENGTH_COUNT; stronger++) {
        for (bot_strength weaker = 0; weaker < stronger; weaker++) {
            compare(records, stronger, weaker);
        }
    }
    return 0;
}
