#include "client/sdl/games/sudoku/figures.h"

#include <stdio.h>

#include "client/sdl/net/message.h"

size_t sudoku_stats(const cJSON *state, const cJSON *rules, view_stat figures[VIEW_STATS_MAX]) {
    int mistakes = message_int(state, "mistakes");
    int limit = message_int(rules, "maxMistakes");
    int par_s = message_int(state, "parMs") / 1000;
    figures[0] = (view_stat){.label = "Mistakes", .alarming = limit && mistakes + 1 >= limit};
    snprintf(figures[0].value, VIEW_STAT_SIZE, limit ? "%d/%d" : "%d", mistakes, limit);
    figures[1] = (view_stat){.label = "Par"};
    snprintf(figures[1].value, VIEW_STAT_SIZE, "%d:%02d", par_s / 60, par_s % 60);
    return 2;
}

size_t sudoku_facts(const cJSON *rules, view_stat figures[VIEW_STATS_MAX]) {
    figures[0] = (view_stat){.label = "Clues"};
    snprintf(figures[0].value, VIEW_STAT_SIZE, "%d", message_int(rules, "clues"));
    figures[1] = (view_stat){.label = "Mistake limit"};
    snprintf(figures[1].value, VIEW_STAT_SIZE, "%d", message_int(rules, "maxMistakes"));
    return 2;
}
