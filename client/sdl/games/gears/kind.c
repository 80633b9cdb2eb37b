// What the screens tell of Gear Works: its help, its figures and its colours.
#include "client/sdl/core/format.h"
#include "client/sdl/games/view_kind.h"
#include "client/sdl/net/message.h"

extern const struct view_ops gears_view_ops;

static const help_card controls[] = {
    {"games:pointer", "gears:pointerHelp", NULL},       {"gears:tap", "gears:tapHelp", NULL},
    {"games:keyboard", "gears:keyboardHelp", NULL},     {"games:moreKeys", "gears:moreKeysHelp", NULL},
    {"games:controller", "gears:controllerHelp", NULL},
};

static const help_card pieces[] = {
    {"gears:gear", "gears:gearHelp", NULL},
    {"gears:compound", "gears:compoundHelp", NULL},
    {"gears:belt", "gears:beltHelp", NULL},
    {"gears:jams", "gears:jamsHelp", NULL},
};

static const help_card stars[] = {
    {"games:stars", "gears:starsHelp", NULL},
    {"common:score", "gears:scoreHelp", NULL},
};

static const help_topic help[] = {
    {"games:controls", "gears:controlsLead", controls, COUNT_OF(controls)},
    {"gears:pieces", "gears:piecesLead", pieces, COUNT_OF(pieces)},
    {"games:stars", "gears:starsLead", stars, COUNT_OF(stars)},
};

static size_t list_facts(const cJSON *rules, view_stat facts[VIEW_STATS_MAX]) {
    facts[0] = view_stat_of("games:par", format_number(message_int(rules, FIELD(par))).text, false);
    facts[1] =
        view_stat_of("gears:starTime", format_minutes(message_int(rules, FIELD(quickSeconds))).text, false);
    return 2;
}

static size_t list_stats(const cJSON *state, const cJSON *rules, view_stat stats[VIEW_STATS_MAX]) {
    int used = message_int(state, FIELD(used));
    int par = message_int(rules, FIELD(par));
    stats[0] = view_stat_of("gears:usedOfPar", phrase_of("%d/%d", used, par).text, used > par);
    stats[1] =
        view_stat_of("gears:starTime", format_minutes(message_int(rules, FIELD(quickSeconds))).text, false);
    return 2;
}

const view_kind gears_view_kind = {
    .game = "gears",
    .how_to_play = "gears:howToPlay",
    .help = help,
    .help_count = COUNT_OF(help),
    .ops = &gears_view_ops,
    .backdrop = {.middle = 0x553218ffU,
                 .edge = 0x140a04ffU,
                 .high_glow = 0xffaa4630U,
                 .low_glow = 0x43b19520U},
    .accent = 0xf0c060ffU,
    .stats = list_stats,
    .facts = list_facts,
    .draws_veiled = true,
};
