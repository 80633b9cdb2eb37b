// The difficulty curve: the simple and the strong bot play each campaign level on the same seeds.
// Prints the table of docs/levels.md, or the same for the levels file that it is given.
#include <stdio.h>
#include <stdlib.h>

#include "common/games/games.h"
#include "common/protocol/levels_reader.h"
#include "tests/bench/bot_game.h"

static bool rule_is_used(const game_campaign *campaign, size_t rule) {
    for (int32_t i = 0; i < campaign->count; i++) {
        if (campaign->levels[i].rules.values[rule]) {
            return true;
        }
    }
    return false;
}

static void print_heading(const game_def *game, const game_campaign *campaign) {
    size_t columns = 7;
    printf("| %s level |", game->id);
    for (size_t rule = 0; rule < game->rule_count; rule++) {
        if (rule_is_used(campaign, rule)) {
            printf(" %s |", game->rules[rule].name);
            columns++;
        }
    }
    printf(" simple: wins | three stars | moves used | strong: wins | three stars | moves used |\n|");
    while (columns--) {
        printf("--:|");
    }
    printf("\n");
}

static void print_bot(const run_setup *setup, bot_strength strength) {
    int wins = 0;
    int perfect = 0;
    int moves = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        bot_result result = bot_game_play(*setup, seed, strength, NULL);
        wins += result.stars > 0;
        perfect += result.stars == STARS_MAX;
        moves += result.end.ply;
    }
    printf(" %.1f%% | %.1f%% | %.1f |", 100.0 * wins / SEEDS, 100.0 * perfect / SEEDS, (double)moves / SEEDS);
}

static void print_campaign(const game_def *game, const game_campaign *campaign) {
    print_heading(game, campaign);
    run_setup setup = {.game = game, .mode = game_mode_of_kind(game, MODE_CAMPAIGN)};
    for (setup.level = 1; setup.level <= campaign->count; setup.level++) {
        setup.rules = campaign->levels[setup.level - 1].rules;
        printf("| %d |", setup.level);
        for (size_t rule = 0; rule < game->rule_count; rule++) {
            if (rule_is_used(campaign, rule)) {
                printf(" %d |", setup.rules.values[rule]);
            }
        }
        print_bot(&setup, BOT_SIMPLE);
        print_bot(&setup, BOT_STRONG);
        printf("\n");
    }
    printf("\n");
}

int main(int argc, char **argv) {
    if (argc > 2) {
        (void)fprintf(stderr, "usage: gemrace-curve [LEVELS_FILE]\n");
        return 2;
    }
    json_fault fault = {0};
    level_book *book = levels_load(argv[1], &fault);
    if (!book) {
        (void)fprintf(stderr, "%s: %s\n", argv[1] ? argv[1] : "the built-in levels", fault.message);
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < game_count; i++) {
        if (levels_campaign(book, games[i])->count > 0) {
            print_campaign(games[i], levels_campaign(book, games[i]));
        }
    }
    levels_free(book);
    return EXIT_SUCCESS;
}
