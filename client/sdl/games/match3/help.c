#include "client/sdl/games/match3/help.h"

#include <string.h>

enum {
    GEM_SIZE = 30
};

static const help_card controls[] = {
    {"Mouse or touch", "Drag a gem toward its neighbour, or click one and then the other.", NULL},
    {"Keyboard",
     "Arrows move. Space picks a gem; an arrow swaps it. Tab reaches the buttons, and F11 fills the screen.",
     NULL},
    {"Controller",
     "The pad moves. A picks a gem; the pad swaps it. B goes back, and Start reaches the buttons.", NULL},
};

static const help_card specials[] = {
    {"Striped gem", "Match four in a line. Matched in its turn, it clears a row or column.", "BBBB=B-"},
    {"Wrapped gem", "Match two lines that meet, as in an L or a T. In its turn it clears the 3×3 around it.",
     "GGG+GG=G#"},
    {"Hypercube", "Match five in a line. Caught in a blast, it takes every gem of the most common colour.",
     "RRRRR=*"},
};

static const help_card combos[] = {
    {"Striped + striped", "Clears a whole row and a whole column.", "R|+B-"},
    {"Striped + wrapped", "Clears three rows and three columns.", "B-+G#"},
    {"Wrapped + wrapped", "Clears the 5×5 around them.", "P#+G#"},
    {"Any gem + hypercube", "Clears every gem of that colour.", "R+*"},
    {"Striped + hypercube", "Every gem of that colour turns striped, and they all fire.", "B-+*"},
    {"Wrapped + hypercube", "Every gem of that colour turns wrapped, and they all fire.", "G#+*"},
    {"Two hypercubes", "Clears the whole board.", "*+*"},
};

static const help_card modes[] = {
    {"Classic",
     "Score all you can in 60 seconds and 30 moves. Each 1,000 points is a level, and costs 5 seconds.",
     NULL},
    {"Goals",
     "Reach the goal in 60 seconds, at 10 points a gem, for a fresh board and clock and a higher goal.",
     NULL},
    {"Campaign",
     "Reach the target to open the next level. Save 20% of your moves for two stars, 40% for three.", NULL},
    {"Daily", "Online: the same gems for everyone, all day. Only your first try counts.", NULL},
    {"Races", "Online: play the same gems as friends or a matched rival, or race a recorded ghost.", NULL},
};

const help_topic gem_help[GEM_HELP_TOPICS] = {
    {"Controls", "A swap that makes no line costs nothing. Wait ten seconds for a hint.", controls,
     COUNT_OF(controls)},
    {"Specials", "Bigger matches leave a gem that clears far more.", specials, COUNT_OF(specials)},
    {"Combos", "Swap two specials with each other. They need no line.", combos, COUNT_OF(combos)},
    {"Modes", "A shuffle is free whenever the board has no move.", modes, COUNT_OF(modes)},
};

void gem_help_draw_recipe(ui_context *ui, ui_rect row, const char *recipe) {
    static const char letters[] = "RGBP*";
    static const char *const gems[] = {"gems/red.svg", "gems/green.svg", "gems/blue.svg", "gems/purple.svg",
                                       "gems/cube.svg"};
    ui_rect slot = row;
    for (; *recipe; recipe++) {
        const char *letter = strchr(letters, *recipe);
        if (letter) {
            slot = ui_cut_left(&row, GEM_SIZE);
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
