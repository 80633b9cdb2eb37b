#include "client/sdl/games/blocks/about.h"

#include <stdio.h>

static const help_card controls[] = {
    {"Slide", "Left: [left]. Right: [right]. Or drag across the well.", NULL},
    {"Turn", "Clockwise: [cw]. The other way: [ccw]. Or tap the well.", NULL},
    {"Drop", "A row: [down]. At once: [drop]. Or drag down, or flick down.", NULL},
    {"Hold", "Put the piece aside, once for each piece: [hold]. Or flick up.", NULL},
    {"Controller", "The pad slides and nudges. A and X turn, Y drops, and the left shoulder holds.", NULL},
};

static const help_card rules_told[] = {
    {"Landing", "A shadow shows where it will land. There it can slide for half a second.", NULL},
    {"The bag", "Pieces come in shuffled sets of all seven, so none is ever far away.", NULL},
    {"Points", "1 to 4 lines at once score 100, 300, 500 or 800. A quick, tidy win adds more.", NULL},
    {"Stars", "Time alone earns them. On level 1, win in 45 seconds for three, or 90 for two.", NULL},
};

const help_topic blocks_help[BLOCKS_HELP_TOPICS] = {
    {"Controls", "Every move has a button too. Settings changes the keys.", controls, COUNT_OF(controls)},
    {"Rules", "Clear the level’s lines before the stack reaches the top.", rules_told, COUNT_OF(rules_told)},
};

static int number_in(const cJSON *object, const char *key) {
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, key);
    return cJSON_IsNumber(item) && item->valueint > 0 ? item->valueint : 0;
}

size_t blocks_stats(const cJSON *state, const cJSON *rules, view_stat stats[VIEW_STATS_MAX]) {
    stats[0] = (view_stat){.label = "Lines"};
    snprintf(stats[0].value, VIEW_STAT_SIZE, "%d/%d", number_in(state, "lines"),
             number_in(rules, "linesTarget"));
    return 1;
}

size_t blocks_facts(const cJSON *rules, view_stat facts[VIEW_STATS_MAX]) {
    int speed_ms = number_in(rules, "speed");
    facts[0] = (view_stat){.label = "Lines"};
    facts[1] = (view_stat){.label = "Rows a second"};
    snprintf(facts[0].value, VIEW_STAT_SIZE, "%d", number_in(rules, "linesTarget"));
    snprintf(facts[1].value, VIEW_STAT_SIZE, "%.1f", speed_ms ? 1000.0 / speed_ms : 0);
    return 2;
}
