// Skill against luck: the house bots play the same seeds of classic Match-3, at their real pace.
// Prints the tables of docs/fairness.md, which are the same on every machine.
#include <stdio.h>

#include "common/engine/house.h"
#include "common/games/games.h"
#include "tests/bench/bot_game.h"

typedef struct bot_record {
    int64_t scores[SEEDS];
    int64_t total_score;
    int64_t total_moves;
} bot_record;

static void measure(const game_def *game, bot_strength strength, bot_record *record) {
    run_setup setup = {.game = game, .mode = game->modes, .rules = game->modes->rules};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        game_status end = bot_game_play(setup, seed, strength, NULL).end;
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
