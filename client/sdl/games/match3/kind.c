// What the screens tell of Match-3: its help, its figures and its colours.
#include <string.h>

#include "client/sdl/core/format.h"
#include "client/sdl/games/view_kind.h"
#include "client/sdl/net/message.h"

#define RECIPE_GEM_SIZE 30

extern const struct view_ops match3_view_ops;

static const help_card controls[] = {
    {"games:pointer", "match3:pointerHelp", NULL},
    {"games:keyboard", "match3:keyboardHelp", NULL},
    {"games:moreKeys", "match3:moreKeysHelp", NULL},
    {"games:controller", "match3:controllerHelp", NULL},
};

static const help_card specials[] = {
    {"match3:striped", "match3:stripedHelp", "BBBB=B-"},
    {"match3:wrapped", "match3:wrappedHelp", "GGG+GG=G#"},
    {"match3:cube", "match3:cubeHelp", "RRRRR=*"},
};

static const help_card combos[] = {
    {"match3:twoStriped", "match3:twoStripedHelp", "R|+B-"},
    {"match3:stripedWrapped", "match3:stripedWrappedHelp", "B-+G#"},
    {"match3:twoWrapped", "match3:twoWrappedHelp", "P#+G#"},
    {"match3:gemCube", "match3:gemCubeHelp", "R+*"},
    {"match3:stripedCube", "match3:stripedCubeHelp", "B-+*"},
    {"match3:wrappedCube", "match3:wrappedCubeHelp", "G#+*"},
    {"match3:twoCubes", "match3:twoCubesHelp", "*+*"},
};

static const help_card modes[] = {
    {"match3:classic", "match3:classicHelp", NULL},   {"match3:goals", "match3:goalsHelp", NULL},
    {"common:campaign", "match3:campaignHelp", NULL}, {"match3:daily", "match3:dailyHelp", NULL},
    {"match3:races", "match3:racesHelp", NULL},
};

static const help_topic help[] = {
    {"games:controls", "match3:controlsLead", controls, COUNT_OF(controls)},
    {"match3:specials", "match3:specialsLead", specials, COUNT_OF(specials)},
    {"match3:combos", "match3:combosLead", combos, COUNT_OF(combos)},
    {"match3:modes", "match3:modesLead", modes, COUNT_OF(modes)},
};

// A colour's letter or * is a gem, which - | or # after it makes striped or wrapped.
static void draw_recipe(ui_context *ui, ui_rect row, const char *recipe) {
    static const char letters[] = "RGBP*";
    static const char *const gems[] = {"gems/red.svg", "gems/green.svg", "gems/blue.svg", "gems/purple.svg",
                                       "gems/cube.svg"};
    ui_rect slot = row;
    for (; *recipe; recipe++) {
        const char *letter = strchr(letters, *recipe);
        if (letter) {
            slot = ui_cut_left(&row, RECIPE_GEM_SIZE);
            bool wrapped = recipe[1] == '#';
            if (wrapped) {
                ui_image(ui, "gems/wrapped.svg", slot);
                recipe++;
            }
            ui_image(ui, gems[letter - letters], wrapped ? ui_inset(slot, 5, 5) : slot);
        } else if (*recipe == '-' || *recipe == '|') {
            ui_image_ex(ui, "gems/stripes.svg", ui_inset(slot, 5, 5), UI_WHITE, *recipe == '|' ? 90 : 0);
            ui_image_ex(ui, "gems/arrows.svg", slot, UI_WHITE, *recipe == '|' ? 90 : 0);
        } else {
            ui_textf(ui, ui_cut_left(&row, 22), UI_STYLE(.bold = true, .align = UI_CENTER, .color = UI_SOFT),
                     "%c", *recipe);
        }
    }
}

static size_t list_facts(const cJSON *rules, view_stat facts[VIEW_STATS_MAX]) {
    int64_t target = message_long(rules, FIELD(targetScore));
    int64_t moves = message_long(rules, FIELD(moves));
    facts[0] = view_stat_of("match3:target", target > 0 ? format_number(target).text : "–", false);
    facts[1] = view_stat_of("common:moves", moves > 0 ? format_number(moves).text : "–", false);
    return 2;
}

const view_kind match3_view_kind = {
    .game = "match3",
    .how_to_play = "match3:howToPlay",
    .help = help,
    .help_count = COUNT_OF(help),
    .ops = &match3_view_ops,
    .accent = UI_GOLD,
    .facts = list_facts,
    .draw_help_picture = draw_recipe,
    .classic_table = true,
};
