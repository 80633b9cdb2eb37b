// What the screens tell of Sudoku: its help, its figures and its colours.
#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/games/view_kind.h"
#include "client/sdl/net/message.h"

extern const struct view_ops sudoku_view_ops;

static const help_card rules_told[] = {
    {"sudoku:noGuessing", "sudoku:noGuessingHelp", NULL},
    {"sudoku:mistakes", "sudoku:mistakesHelp", NULL},
    {"common:score", "sudoku:scoreHelp", NULL},
    {"games:stars", "sudoku:starsHelp", NULL},
};

static const help_card grades[] = {
    {"sudoku:grade.1", "sudoku:singlesHelp", NULL},
    {"sudoku:grade.2", "sudoku:crossingsHelp", NULL},
    {"sudoku:grade.3", "sudoku:pairsHelp", NULL},
};

static const help_card controls[] = {
    {"games:pointer", "sudoku:pointerHelp", NULL},
    {"games:keyboard", "sudoku:keyboardHelp", NULL},
    {"sudoku:marks", "sudoku:marksHelp", NULL},
    {"games:controller", "sudoku:controllerHelp", NULL},
};

static const help_topic help[] = {
    {"games:rules", "sudoku:rulesLead", rules_told, COUNT_OF(rules_told)},
    {"sudoku:grades", "sudoku:gradesLead", grades, COUNT_OF(grades)},
    {"games:controls", "sudoku:controlsLead", controls, COUNT_OF(controls)},
};

// Of a state or of rules. Returns how many it filled, as rules version 1 has no grade.
static size_t list_grade(const cJSON *graded, view_stat *stat) {
    const char *key = tr_key("sudoku:grade.", phrase_of("%d", message_int(graded, FIELD(grade))).text);
    if (key) {
        *stat = view_stat_of("sudoku:grade", tr(key), false);
    }
    return key != NULL;
}

static size_t list_stats(const cJSON *state, const cJSON *rules, view_stat stats[VIEW_STATS_MAX]) {
    int mistakes = message_int(state, FIELD(mistakes));
    int limit = message_int(rules, FIELD(maxMistakes));
    stats[0] = view_stat_of("sudoku:mistakes", phrase_of(limit ? "%d/%d" : "%d", mistakes, limit).text,
                            limit && mistakes + 1 >= limit);
    stats[1] = view_stat_of("games:par", format_minutes(message_int(state, FIELD(parMs)) / 1000).text, false);
    return 2 + list_grade(state, &stats[2]);
}

static size_t list_facts(const cJSON *rules, view_stat facts[VIEW_STATS_MAX]) {
    int seconds = message_int(rules, FIELD(seconds));
    size_t count = list_grade(rules, facts);
    facts[count++] =
        seconds ? view_stat_of("common:time", format_minutes(seconds).text, false)
                : view_stat_of("sudoku:clues", format_number(message_int(rules, FIELD(clues))).text, false);
    facts[count++] = view_stat_of("sudoku:mistakeLimit",
                                  format_number(message_int(rules, FIELD(maxMistakes))).text, false);
    return count;
}

const view_kind sudoku_view_kind = {
    .game = "sudoku",
    .how_to_play = "sudoku:howToPlay",
    .help = help,
    .help_count = COUNT_OF(help),
    .ops = &sudoku_view_ops,
    .backdrop = {.middle = 0x5a3820ffU, .edge = 0x1e1007ffU, .high_glow = 0xffc46e30U},
    .accent = 0xf8e3b0ffU,
    .loss = "sudoku:lost",
    .stats = list_stats,
    .facts = list_facts,
    .draws_veiled = true,
};
