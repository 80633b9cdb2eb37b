// What the screens tell of Falling Blocks: its help, its figures and its colours.
#include "client/sdl/core/format.h"
#include "client/sdl/games/view_kind.h"
#include "client/sdl/net/message.h"
#include "generated/blocks_effects.h"

extern const struct view_ops blocks_view_ops;

static const help_card controls[] = {
    {"blocks:slide", "blocks:slideHelp", NULL},
    {"blocks:turn", "blocks:turnHelp", NULL},
    {"blocks:drop", "blocks:dropHelp", NULL},
    {"blocks:hold", "blocks:holdHelp", NULL},
    {"games:controller", "blocks:controllerHelp", NULL},
};

static const help_card rules_told[] = {
    {"blocks:landing", "blocks:landingHelp", NULL}, {"blocks:kicks", "blocks:kicksHelp", NULL},
    {"blocks:bag", "blocks:bagHelp", NULL},         {"blocks:points", "blocks:pointsHelp", NULL},
    {"games:stars", "blocks:starsHelp", NULL},      {"blocks:sprint", "blocks:sprintHelp", NULL},
};

static const help_topic help[] = {
    {"games:controls", "blocks:controlsLead", controls, COUNT_OF(controls)},
    {"games:rules", "blocks:rulesLead", rules_told, COUNT_OF(rules_told)},
};

static size_t list_stats(const cJSON *state, const cJSON *rules, view_stat stats[VIEW_STATS_MAX]) {
    int lines = message_int(state, FIELD(lines));
    int target = message_int(rules, FIELD(linesTarget));
    if (!message_int(rules, FIELD(sprint))) {
        stats[0] = view_stat_of("blocks:lines", phrase_of("%d/%d", lines, target).text, false);
        return 1;
    }
    int pieces = message_int(state, FIELD(lastLock, count));
    stats[0] =
        view_stat_of("blocks:linesLeft", format_number(max_i64(0, (int64_t)target - lines)).text, false);
    stats[1] = view_stat_of("blocks:pieces", format_number(pieces).text, false);
    return 2;
}

static size_t list_facts(const cJSON *rules, view_stat facts[VIEW_STATS_MAX]) {
    int row_ms = message_int(rules, FIELD(speed));
    facts[0] =
        view_stat_of("blocks:lines", format_number(message_int(rules, FIELD(linesTarget))).text, false);
    facts[1] = view_stat_of("blocks:speed", format_decimal(row_ms > 0 ? 1000.0 / row_ms : 0, 1).text, false);
    return 2;
}

const view_kind blocks_view_kind = {
    .game = "blocks",
    .how_to_play = "blocks:howToPlay",
    .help = help,
    .help_count = COUNT_OF(help),
    .ops = &blocks_view_ops,
    .backdrop = {.middle = 0x2c2a86ffU,
                 .edge = 0x04071effU,
                 .high_glow = 0x1c6cffffU,
                 .low_glow = 0xff3fa0ffU,
                 .stars = true,
                 .horizon = "blocks/skyline.svg"},
    .accent = BLOCKS_RIM,
    .loss = "blocks:lost",
    .stats = list_stats,
    .facts = list_facts,
    .needs_attention = true,
};
