#include "client/sdl/games/gears/help.h"

#include <stdio.h>

#include "client/sdl/net/message.h"

static const help_card controls[] = {
    {"Mouse or touch",
     "Drag a piece to a peg, or click one and then the other. Drag it off the board to take it back.", NULL},
    {"Click a placed piece", "A compound flips. Any other piece goes back to the palette.", NULL},
    {"Keyboard",
     "Arrows move. 1 to 0 place a piece. [KeyQ] and [KeyE] choose, Space clicks, Delete takes off, "
     "[KeyG] runs.",
     NULL},
    {"Controller", "The shoulders choose. A clicks, X takes off, and Y runs.", NULL},
};

static const help_card pieces[] = {
    {"Gear", "Each mesh reverses direction, and multiplies speed by driving teeth over driven teeth.", NULL},
    {"Compound", "Its steel wheel is driven, and its copper wheel drives. 8 then 16 doubles the speed.",
     NULL},
    {"Belt", "It passes motion on without reversing it, so the target turns the other way.", NULL},
    {"Jams", "A gear that is driven two ways at once stops everything. Keep the train from touching itself.",
     NULL},
};

static const help_card stars[] = {
    {"Stars", "One for winning, one for using no more pieces than par, and one for a quick time.", NULL},
    {"Score", "Fewer pieces and less time score more. A run that fails costs 50 points.", NULL},
};

const help_topic gears_help[GEARS_HELP_COUNT] = {
    {"Controls", "Build a train from the drive to the target, then press Run.", controls, COUNT_OF(controls)},
    {"Pieces", "Neighbours in a row or column mesh. The one nearer the drive drives.", pieces,
     COUNT_OF(pieces)},
    {"Stars", "The target must turn at exactly the speed required, and the right way.", stars,
     COUNT_OF(stars)},
};

static view_stat time_stat(const char *label, int seconds) {
    view_stat stat = {.label = label};
    snprintf(stat.value, sizeof stat.value, "%d:%02d", seconds / 60, seconds % 60);
    return stat;
}

size_t gears_facts(const cJSON *rules, view_stat facts[VIEW_STATS_MAX]) {
    facts[0] = (view_stat){.label = "Par"};
    facts[1] = time_stat("Star time", message_int(rules, "quickSeconds"));
    snprintf(facts[0].value, VIEW_STAT_SIZE, "%d", message_int(rules, "par"));
    return 2;
}

size_t gears_stats(const cJSON *state, const cJSON *rules, view_stat stats[VIEW_STATS_MAX]) {
    int used = message_int(state, "used");
    int par = message_int(rules, "par");
    stats[0] = (view_stat){.label = "Used / par", .alarming = used > par};
    snprintf(stats[0].value, VIEW_STAT_SIZE, "%d/%d", used, par);
    stats[1] = time_stat("Star time", message_int(rules, "quickSeconds"));
    return 2;
}
