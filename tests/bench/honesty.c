// Reviews the house bots' games of one Match-3 mode, by default Classic. Prints the tables of docs/review.md,
// and fails if a target is missed. All but the times are the same on every machine.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/engine/house.h"
#include "common/engine/messages.h"
#include "common/engine/review.h"
#include "common/games/games.h"
#include "tests/bench/bot_game.h"

enum {
    LUCK_MAX_PERCENT = 3
};

static const double ABOVE_WEAKER_PERCENT[BOT_STRENGTH_COUNT] = {[BOT_MEDIUM] = 85, [BOT_STRONG] = 97};

typedef struct bot_record {
    int64_t scores[SEEDS];
    int64_t accuracies[SEEDS];
} bot_record;

static double cpu_ms(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

// Returns whether its luck evens out.
static bool measure(run_setup setup, bot_strength strength, bot_record *record) {
    static char text[MESSAGE_SIZE_MAX];
    struct {
        double score, luck, accuracy, ms;
    } mean = {0};
    double longest_ms = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        timed_move moves[REVIEW_TURNS_MAX];
        move_log log = {.moves = moves, .capacity = COUNT_OF(moves)};
        bot_result played = bot_game_play(setup, seed, strength, &log);
        setup.seed = played.seed;
        json_writer out = json_writer_over(text, sizeof text);
        double began_ms = cpu_ms();
        review_summary review =
            review_run(&(replay){.setup = setup, .moves = moves, .move_count = log.count}, &out);
        double took_ms = cpu_ms() - began_ms;
        longest_ms = took_ms > longest_ms ? took_ms : longest_ms;
        record->scores[seed] = played.end.score;
        record->accuracies[seed] = review.accuracy;
        mean.score += (double)played.end.score / SEEDS;
        mean.luck += (double)review.luck / SEEDS;
        mean.accuracy += (double)review.accuracy / SEEDS;
        mean.ms += took_ms / SEEDS;
    }
    double luck_percent = 100 * mean.luck / mean.score;
    printf("| %s | %.0f | %+.0f (%+.1f%%) | %.0f | %.1f | %.1f |\n", house_name(strength), mean.score,
           mean.luck, luck_percent, mean.accuracy, mean.ms, longest_ms);
    return fabs(luck_percent) <= LUCK_MAX_PERCENT;
}

// Of every pairing of a game from each, so on different seeds too. A tie is not above.
static double percent_above(const int64_t one[SEEDS], const int64_t other[SEEDS]) {
    int above = 0;
    for (size_t i = 0; i < SEEDS; i++) {
        for (size_t j = 0; j < SEEDS; j++) {
            above += one[i] > other[j];
        }
    }
    return 100.0 * above / SEEDS / SEEDS;
}

int main(int count, char **arguments) {
    static bot_record records[BOT_STRENGTH_COUNT];
    const game_mode *mode = games_find_mode(games[0], count > 1 ? arguments[1] : NULL);
    if (!mode || mode->kind != MODE_FRESH) {
        (void)fprintf(stderr, "usage: gemrace-honesty [classic|blitz|goals]\n");
        return EXIT_FAILURE;
    }
    bool holds = true;
    printf("| bot | mean score | mean luck | mean accuracy | mean ms | longest ms "
           "|\n|---|--:|--:|--:|--:|--:|\n");
    for (bot_strength strength = 0; strength < BOT_STRENGTH_COUNT; strength++) {
        holds &= measure((run_setup){.game = games[0], .mode = mode, .rules = mode->rules}, strength,
                         &records[strength]);
    }
    printf("\n| from one game each | by accuracy | by score |\n|---|--:|--:|\n");
    for (bot_strength strength = 1; strength < BOT_STRENGTH_COUNT; strength++) {
        double above = percent_above(records[strength].accuracies, records[strength - 1].accuracies);
        printf("| %s above %s | %.1f%% | %.1f%% |\n", house_name(strength), house_name(strength - 1), above,
               percent_above(records[strength].scores, records[strength - 1].scores));
        holds &= above >= ABOVE_WEAKER_PERCENT[strength];
    }
    return holds ? EXIT_SUCCESS : EXIT_FAILURE;
}
