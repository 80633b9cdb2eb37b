// How to play: the controls, the specials and combos, and the modes.
#include <math.h>
#include <string.h>

#include "client/sdl/screens/screens.h"
#include "common/engine/base.h"

enum {
    CARD_GAP = 8,
    GEM_SIZE = 30,
    CARD_WIDTH_MIN = 330,
};

// In a recipe, a colour's letter or * is a gem, which - | or # after it makes striped or wrapped.
typedef struct help_card {
    const char *name;
    const char *recipe;
    const char *text;
} help_card;

static const help_card controls[] = {
    {"Mouse or touch", "", "Drag a gem toward its neighbour, or click one and then the other."},
    {"Keyboard", "",
     "Arrows move. Space picks a gem; an arrow swaps it. Tab reaches the buttons, and F11 fills the screen."},
    {"Controller", "",
     "The pad moves. A picks a gem; the pad swaps it. B goes back, and Start reaches the buttons."},
};

static const help_card specials[] = {
    {"Striped gem", "BBBB=B-", "Match four in a line. Matched in its turn, it clears a row or column."},
    {"Wrapped gem", "GGG+GG=G#",
     "Match two lines that meet, as in an L or a T. In its turn it clears the 3×3 around it."},
    {"Hypercube", "RRRRR=*",
     "Match five in a line. Caught in a blast, it takes every gem of the most common colour."},
};

static const help_card combos[] = {
    {"Striped + striped", "R|+B-", "Clears a whole row and a whole column."},
    {"Striped + wrapped", "B-+G#", "Clears three rows and three columns."},
    {"Wrapped + wrapped", "P#+G#", "Clears the 5×5 around them."},
    {"Any gem + hypercube", "R+*", "Clears every gem of that colour."},
    {"Striped + hypercube", "B-+*", "Every gem of that colour turns striped, and they all fire."},
    {"Wrapped + hypercube", "G#+*", "Every gem of that colour turns wrapped, and they all fire."},
    {"Two hypercubes", "*+*", "Clears the whole board."},
};

static const help_card modes[] = {
    {"Classic", "",
     "Score all you can in 60 seconds and 30 moves. Each 1,000 points is a level, and costs 5 seconds."},
    {"Goals", "",
     "Reach the goal in 60 seconds, at 10 points a gem, for a fresh board and clock and a higher goal."},
    {"Campaign", "",
     "Reach the target to open the next level. Save 20% of your moves for two stars, 40% for three."},
    {"Daily", "", "Online: the same gems for everyone, all day. Only your first try counts."},
    {"Races", "", "Online: play the same gems as friends or a matched rival, or race a recorded ghost."},
};

static const struct {
    const char *title;
    const char *lead;
    const help_card *cards;
    size_t count;
} topics[] = {
    {"Controls", "A swap that makes no line costs nothing. Wait ten seconds for a hint.", controls,
     COUNT_OF(controls)},
    {"Specials", "Bigger matches leave a gem that clears far more.", specials, COUNT_OF(specials)},
    {"Combos", "Swap two specials with each other. They need no line.", combos, COUNT_OF(combos)},
    {"Modes", "A shuffle is free whenever the board has no move.", modes, COUNT_OF(modes)},
};

static const ui_text_style prose = {.size = 13, .color = UI_SOFT};

typedef struct help_state {
    ui_scroll scroll;
    float height; // Of the text, as last laid out.
} help_state;

static void draw_recipe(ui_context *ui, ui_rect row, const char *recipe) {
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

static float card_height(ui_context *ui, const help_card *card, float width) {
    return 44 + (card->recipe[0] ? GEM_SIZE + 4.0F : 0) +
           ui_paragraph_height(ui, width - 24, card->text, prose);
}

static void draw_card(ui_context *ui, const help_card *card, ui_rect area) {
    ui_well(ui, area);
    // Only so that keys and a controller can scroll by it.
    ui_hotspot(ui, area, card->name, 12);
    area = ui_inset(area, 12, 10);
    ui_text(ui, ui_cut_top(&area, 24), card->name, UI_STYLE(.size = 15, .bold = true));
    if (card->recipe[0]) {
        draw_recipe(ui, ui_inset(ui_cut_top(&area, GEM_SIZE + 4), 0, 2), card->recipe);
    }
    ui_paragraph(ui, area, card->text, prose);
}

// Draws from the top of `area`, and returns the height used.
static float draw_cards(ui_context *ui, const help_card *cards, size_t count, ui_rect area) {
    size_t columns = area.w >= 2 * CARD_WIDTH_MIN ? 2 : 1;
    float top = area.y;
    for (size_t first = 0; first < count; first += columns) {
        size_t end = SDL_min(count, first + columns);
        area.h = 0;
        for (size_t i = first; i < end; i++) {
            area.h = fmaxf(area.h, card_height(ui, &cards[i], ui_column(area, 0, (int)columns, CARD_GAP).w));
        }
        for (size_t i = first; i < end; i++) {
            draw_card(ui, &cards[i], ui_column(area, (int)(i - first), (int)columns, CARD_GAP));
        }
        area.y += area.h + CARD_GAP;
    }
    return area.y - top;
}

static void draw_opening(desktop_app *app, ui_rect area) {
    ui_text(app->ui, ui_cut_top(&area, 36), "Swap two neighbours to line up three or more.",
            UI_STYLE(.bold = true, .align = UI_CENTER, .shrink = true));
    ui_rect row = ui_centered(area, 440, UI_BUTTON_HEIGHT);
    if (ui_button_ex(app->ui, ui_cut_left(&row, row.w * 0.6F), "Play the tutorial",
                     UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = "play", .is_default = true))) {
        play_start(app, "tutorial", 0);
    }
    ui_cut_left(&row, 10);
    if (ui_button(app->ui, row, "Your events")) {
        app_go(app, &events_screen, NULL);
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    help_state *self = state;
    ui_context *ui = app->ui;
    ui_rect sheet = app_sheet(app, bounds, "How to play", 800, 860, NULL);
    ui_rect content = ui_inset(ui_begin_scroll(ui, sheet, &self->scroll, self->height), 6, 0);
    draw_opening(app, (ui_rect){content.x, content.y, content.w, 96});
    ui_rect next = {content.x, content.y + 96, content.w, 40};
    for (size_t i = 0; i < COUNT_OF(topics); i++) {
        ui_text(ui, next, topics[i].title, UI_STYLE(.size = 20, .bold = true, .gold = true));
        next.y += next.h - 4;
        next.y += ui_paragraph(ui, next, topics[i].lead, prose) + CARD_GAP;
        next.y += draw_cards(ui, topics[i].cards, topics[i].count, next);
    }
    ui_end_scroll(ui);
    if (fabsf(next.y - content.y - self->height) > 1) {
        self->height = next.y - content.y;
        ui_animate(ui);
    }
}

const app_screen help_screen = {.title = "How to play", .state_size = sizeof(help_state), .frame = frame};
