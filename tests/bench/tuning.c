// How well Classic, Blitz and Battle reward skill. Prints the table of docs/fairness.md, and fails if a
// target is missed. Arguments such as lead=5000 try other rules, in the modes that set them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/engine/rules.h"
#include "common/games/games.h"
#include "tests/bench/model_player.h"

enum {
    CLASSIC,
    BLITZ,
    BATTLE,
    MODE_COUNT,
    PAIRS = 4500,
    GRINDS = 1000,
    GRINDER_GAMES = 100,
    GOOD_PLAYER_GAMES = 5,
    BEST_OF = 3,
};

static const model_player SKILLED[] = {{60, 1500}, {30, 1500}};
static const model_player QUICKER[] = {{50, 1000}, {50, 2000}};
static const model_player NEAR_EQUALS[] = {{50, 1500}, {45, 1500}};

typedef struct tally {
    double wins; // The first player's, in percent, as are the next two.
    double series;
    double knockouts;
    double seconds;
} tally;

static tally race(const run_setup *setup, const model_player players[2]) {
    tally sum = {0};
    int series_wins = 0;
    for (uint32_t game = 0; game < PAIRS; game++) {
        model_result results[2];
        model_race(*setup, game, players, results);
        bool won = results[0].score > results[1].score;
        series_wins = (game % BEST_OF ? series_wins : 0) + won;
        sum.wins += won * 100.0 / PAIRS;
        sum.series += (game % BEST_OF == BEST_OF - 1 && 2 * series_wins > BEST_OF) * 100.0 * BEST_OF / PAIRS;
        sum.knockouts += (results[0].reason != END_TIME) * 100.0 / PAIRS;
        sum.seconds += (double)results[0].end_ms / 1000 / PAIRS;
    }
    return sum;
}

static int64_t best_of(const run_setup *setup, int games_played, model_player player, uint32_t *game) {
    int64_t best = 0;
    for (int i = 0; i < games_played; i++) {
        best = max_i64(best, model_play(*setup, (*game)++, player).score);
    }
    return best;
}

static double skill_wins(const run_setup *setup) {
    return race(setup, SKILLED).wins;
}

static double skill_wins_series(const run_setup *setup) {
    return race(setup, SKILLED).series;
}

static double speed_wins(const run_setup *setup) {
    return race(setup, QUICKER).wins;
}

static double knockouts(const run_setup *setup) {
    return race(setup, NEAR_EQUALS).knockouts;
}

static double seconds(const run_setup *setup) {
    return race(setup, NEAR_EQUALS).seconds;
}

static double grind_wins(const run_setup *setup) {
    int wins = 0;
    uint32_t game = 0;
    for (int i = 0; i < GRINDS; i++) {
        int64_t ground = best_of(setup, GRINDER_GAMES, (model_player){0, SKILLED->think_ms}, &game);
        wins += ground > best_of(setup, GOOD_PLAYER_GAMES, *SKILLED, &game);
    }
    return wins * 100.0 / GRINDS;
}

static double locked(const run_setup *setup) {
    static const model_player best[] = {{100, 1000}, {100, 1000}};
    int64_t locked_ms = 0;
    int64_t played_ms = 0;
    for (uint32_t game = 0; game < PAIRS; game++) {
        model_result results[2];
        model_race(*setup, game, best, results);
        locked_ms += results[0].locked_ms;
        played_ms += results[0].end_ms;
    }
    return 100.0 * (double)locked_ms / (double)played_ms;
}

// A mode whose range is all zeros is not measured.
static const struct {
    const char *title;
    double (*measure)(const run_setup *setup);
    struct {
        double least;
        double most;
    } targets[MODE_COUNT];
} ROWS[] = {
    {"Skill 0.6 beats 0.3, both at 1.5 s (%)", skill_wins, {{0, 100}, {82, 100}, {88, 100}}},
    {"The same, over best of three (%)", skill_wins_series, {{0, 100}, {0, 100}, {95, 100}}},
    {"1 s beats 2 s, both of skill 0.5 (%)", speed_wins, {{0, 100}, {90, 100}, {90, 100}}},
    {"The best of 100 at skill 0 beats the best of 5 at 0.6 (%)", grind_wins, {{0, 100}, {0, 5}, {0, 0}}},
    {"Input locked, for skill 1 at 1 s (%)", locked, {{0, 100}, {0, 38}, {0, 38}}},
    {"Skill 0.5 against 0.45, at 1.5 s: knockouts (%)", knockouts, {[BATTLE] = {70, 100}}},
    {"The same: mean length (s)", seconds, {[BATTLE] = {45, 75}}},
};

static bool try_rule(char *argument, run_setup setups[MODE_COUNT]) {
    const char *name = strtok(argument, "=");
    const char *value = strtok(NULL, "");
    size_t index = rules_index(setups->game, name ? name : "");
    for (size_t mode = BLITZ; value && index < setups->game->rule_count && mode < MODE_COUNT; mode++) {
        int32_t *rule = &setups[mode].rules.values[index];
        *rule = *rule ? (int32_t)strtol(value, NULL, 10) : 0;
    }
    return value && index < setups->game->rule_count;
}

int main(int count, char **arguments) {
    static const char *const ids[MODE_COUNT] = {"classic", "blitz", "battle"};
    run_setup setups[MODE_COUNT];
    for (size_t i = 0; i < MODE_COUNT; i++) {
        const game_mode *mode = games_find_mode(games[0], ids[i]);
        setups[i] = (run_setup){.game = games[0], .mode = mode, .rules = mode->rules};
    }
    for (int i = 1; i < count; i++) {
        if (!try_rule(arguments[i], setups)) {
            (void)fprintf(stderr, "Each argument must be a Match-3 rule and a number, like lead=5000.\n");
            return EXIT_FAILURE;
        }
    }
    bool missed = false;
    printf("| | Classic | Blitz | Battle |\n|---|--:|--:|--:|\n");
    for (size_t row = 0; row < COUNT_OF(ROWS); row++) {
        printf("| %s |", ROWS[row].title);
        for (size_t mode = 0; mode < MODE_COUNT; mode++) {
            if (ROWS[row].targets[mode].most > 0) {
                double figure = ROWS[row].measure(&setups[mode]);
                bool misses = figure < ROWS[row].targets[mode].least || figure > ROWS[row].targets[mode].most;
                printf(" %.1f%s", figure, misses ? " MISSED" : "");
                missed |= misses;
            }
            printf(" |");
        }
        printf("\n");
    }
    return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
