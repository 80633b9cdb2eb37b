#include "common/games/match3/modes.h"

#include "common/games/match3/rule.h"

#define CLASSIC_RULES                                                                                        \
    {                                                                                                        \
        [MATCH3_GRID_SIZE] = 8, [MATCH3_COLORS] = 6, [MATCH3_MOVES] = 30, [MATCH3_SECONDS] = 60,             \
        [MATCH3_LEVEL_POINTS] = 1000, [MATCH3_LEVEL_PENALTY] = 5                                             \
    }

// What Blitz and Battle share. docs/fairness.md has what these figures were tuned for.
#define QUICK_RULES                                                                                          \
    [MATCH3_COLORS] = 6, [MATCH3_SWAP_TIME] = 100, [MATCH3_STEP_TIME] = 200, [MATCH3_CHAIN_MAX] = 2,         \
    [MATCH3_HEAT_STEP] = 20, [MATCH3_HEAT_MAX] = 160

const game_mode match3_modes[MATCH3_MODE_COUNT] = {
    {.id = "classic", .title = "Classic", .kind = MODE_FRESH, .rules.values = CLASSIC_RULES},
    {.id = "daily", .title = "Daily", .kind = MODE_DAILY, .rules.values = CLASSIC_RULES},
    {.id = "goals",
     .title = "Goals",
     .kind = MODE_FRESH,
     .rules.values = {[MATCH3_GRID_SIZE] = 8,
                      [MATCH3_COLORS] = 6,
                      [MATCH3_SECONDS] = 60,
                      [MATCH3_BASE_GOAL] = 300,
                      [MATCH3_GEM_POINTS] = 10}},
    {.id = "campaign", .title = "Campaign", .kind = MODE_CAMPAIGN},
    {.id = "blitz",
     .title = "Blitz",
     .kind = MODE_FRESH,
     .rules = {.revision = 1,
               .values = {QUICK_RULES, [MATCH3_GRID_SIZE] = 8, [MATCH3_SECONDS] = 60, [MATCH3_FINALE] = 1}}},
    {.id = "battle",
     .title = "Battle",
     .kind = MODE_BATTLE,
     .rules = {.revision = 1,
               .values = {QUICK_RULES, [MATCH3_GRID_SIZE] = 8, [MATCH3_SECONDS] = 120, [MATCH3_LEAD] = 3500,
                          [MATCH3_WARNING_MS] = 2000}}},
};

// On this seed the three moves make a plain match, a striped gem and a chain, and reach the target exactly.
const game_tutorial match3_tutorial = {
    .mode =
        {.id = "tutorial",
         .title = "Tutorial",
         .kind = MODE_TUTORIAL,
         .rules.values =
             {[MATCH3_GRID_SIZE] = 6, [MATCH3_COLORS] = 6, [MATCH3_MOVES] = 3, [MATCH3_TARGET_SCORE] = 910}},
    .seed = {{68}},
    .step_count = 3,
    .steps =
        {
            {"e3e4", "Swap two neighbours to line up three of a colour."},
            {"c3c4", "Line up four to make a striped gem."},
            {"d3d4", "Match the striped gem to clear its whole row."},
        },
};

// On these seeds no move sets off a chain, and each lesson's last reaches its goal exactly.
const game_tutorial match3_lessons[MATCH3_LESSON_COUNT] = {
    {
        .mode = {.id = "blitz-lesson",
                 .title = "Blitz lesson",
                 .kind = MODE_TUTORIAL,
                 .rules = {.revision = 1,
                           .values = {QUICK_RULES, [MATCH3_GRID_SIZE] = 6, [MATCH3_MOVES] = 4,
                                      [MATCH3_FINALE] = 1, [MATCH3_TARGET_SCORE] = 1348}}},
        .seed = {{177, 1}},
        .step_count = 4,
        .steps =
            {
                {"c3d3", "A swap that makes or fires a special gem raises your heat."},
                {"d5e5", "Heat multiplies every point. Make another."},
                {"b5b6", "A plain three lets it cool."},
                {"a3b3", "When time is up, the specials that are left all fire. Make one more, and watch."},
            },
    },
    {
        .mode = {.id = "battle-lesson",
                 .title = "Battle lesson",
                 .kind = MODE_TUTORIAL,
                 .rules = {.revision = 1,
                           .values = {QUICK_RULES, [MATCH3_GRID_SIZE] = 6, [MATCH3_MOVES] = 5,
                                      [MATCH3_LEAD] = 310, [MATCH3_WARNING_MS] = 2000}}},
        .seed = {{22}},
        .step_count = 5,
        .steps =
            {
                {"e2e3", "Every point that you score pulls the bar your way."},
                {"c4d4", "Your rival has sent frost. Make a special gem to cancel it."},
                {"c4d4", "More is coming, and a plain three won't stop it."},
                {"c5d5", "A frozen gem can't be swapped. Match beside one to thaw it."},
                {"e3e4", "Special gems send frost. Make one, and pull the bar home for a knockout."},
            },
        .arrivals = {"+1:150", "+2:150"},
    },
};
