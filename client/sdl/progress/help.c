// How to play a game, and the way to its tutorial.
#include <math.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/core/text.h"
#include "client/sdl/play/flow.h"
#include "common/engine/base.h"

enum {
    CARD_GAP = 8,
    PICTURE_HEIGHT = 30,
    CARD_WIDTH_MIN = 330,
};

static const ui_text_style prose = {.size = 13, .color = 0xf5f0ffc0U};

// The modes that have a lesson, and what each adds.
static const struct {
    const char *mode;
    help_card cards[2];
} TWISTS[] = {
    {"blitz",
     {{"battle:heat", "progress:help.heat", NULL},
      {"progress:help.finaleTitle", "progress:help.finale", NULL}}},
    {"battle",
     {{"progress:help.barTitle", "progress:help.bar", NULL},
      {"progress:help.frostTitle", "progress:help.frost", NULL}}},
};

typedef struct help_state {
    ui_scroll scroll;
    float height; // Of the text, as last laid out.
} help_state;

static phrase_text card_text(const ui_context *ui, const help_card *card) {
    return bindings_spell(&ui_preferences(ui)->keys, tr(card->text));
}

static float card_height(ui_context *ui, const help_card *card, float width) {
    return 44 + (card->picture ? PICTURE_HEIGHT + 4.0F : 0) +
           ui_paragraph_height(ui, width - 24, card_text(ui, card).text, prose);
}

static void draw_card(ui_context *ui, const view_kind *kind, const help_card *card, ui_rect area) {
    ui_well(ui, area);
    // Only so that keys and a controller can scroll by it.
    ui_hotspot(ui, area, tr(card->name), 12);
    area = ui_inset(area, 12, 10);
    ui_text(ui, ui_cut_top(&area, 24), tr(card->name), UI_STYLE(.size = 15, .bold = true));
    if (card->picture) {
        kind->draw_help_picture(ui, ui_inset(ui_cut_top(&area, PICTURE_HEIGHT + 4), 0, 2), card->picture);
    }
    ui_paragraph(ui, area, card_text(ui, card).text, prose);
}

// Draws from the top of `area`, and returns the height used.
static float draw_cards(ui_context *ui, const view_kind *kind, const help_card *cards, size_t count,
                        ui_rect area) {
    size_t columns = area.w >= 2 * CARD_WIDTH_MIN ? 2 : 1;
    float top = area.y;
    for (size_t first = 0; first < count; first += columns) {
        size_t end = SDL_min(count, first + columns);
        area.h = 0;
        for (size_t i = first; i < end; i++) {
            area.h = fmaxf(area.h, card_height(ui, &cards[i], ui_column(area, 0, (int)columns, CARD_GAP).w));
        }
        for (size_t i = first; i < end; i++) {
            draw_card(ui, kind, &cards[i], ui_column(area, (int)(i - first), (int)columns, CARD_GAP));
        }
        area.y += area.h + CARD_GAP;
    }
    return area.y - top;
}

// Draws from the top of `area`, and returns the height used.
static float draw_opening(desktop_app *app, const view_kind *kind, ui_rect area) {
    float height = 8 + ui_paragraph(app->ui, ui_offset(area, 0, 8), tr(kind->how_to_play),
                                    UI_STYLE(.bold = true, .align = UI_CENTER));
    ui_rect row = ui_centered((ui_rect){area.x, area.y + height, area.w, 68}, 440, UI_BUTTON_HEIGHT);
    if (ui_button_ex(app->ui, ui_cut_left(&row, row.w * 0.6F), tr("progress:playTutorial"),
                     UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = "play", .is_default = true))) {
        play_start(app, "tutorial", 0);
    }
    ui_cut_left(&row, 10);
    if (ui_button(app->ui, row, tr("progress:yourEvents"))) {
        app_go(app, SCREEN_EVENTS, NULL);
    }
    return height + 68;
}

// Draws from the top of `area`, and returns the height used.
static float draw_topic(desktop_app *app, const char *title, const help_topic *topic, ui_rect area) {
    float top = area.y;
    ui_text(app->ui, area, title, UI_STYLE(.size = 20, .bold = true, .gold = true));
    area.y += area.h - 4;
    area.y += ui_paragraph(app->ui, area, tr(topic->lead), prose) + CARD_GAP;
    return area.y - top + draw_cards(app->ui, app->game, topic->cards, topic->count, area);
}

// The same for the modes that have a lesson.
static float draw_lessons(desktop_app *app, ui_rect area) {
    float top = area.y;
    for (size_t i = 0; i < COUNT_OF(TWISTS); i++) {
        const game_mode *lesson = play_lesson_of(app->game->game, TWISTS[i].mode);
        if (!lesson) {
            continue;
        }
        const char *title = catalog_mode_name(app->game->game, TWISTS[i].mode);
        help_topic topic = {NULL, tr_key("progress:help.lead.", TWISTS[i].mode), TWISTS[i].cards,
                            COUNT_OF(TWISTS[i].cards)};
        area.y += draw_topic(app, title, &topic, area);
        if (ui_button_ex(app->ui, (ui_rect){area.x, area.y, 200, UI_BUTTON_HEIGHT},
                         TR("play:lessonOf", WITH(mode, title)).text, UI_BUTTON(.icon = "play"))) {
            play_start(app, lesson->id, 0);
        }
        area.y += UI_BUTTON_HEIGHT + (2 * CARD_GAP);
    }
    return area.y - top;
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    help_state *self = state;
    const view_kind *kind = app->game;
    ui_context *ui = app->ui;
    ui_rect sheet =
        app_sheet(app, bounds, catalog_is_front(kind) ? tr("common:howToPlay") : catalog_title(kind->game),
                  800, 860, NULL);
    ui_rect content = ui_inset(ui_begin_scroll(ui, sheet, &self->scroll, self->height), 6, 0);
    ui_rect next = {content.x, content.y + draw_opening(app, kind, content), content.w, 40};
    for (size_t i = 0; i < kind->help_count; i++) {
        next.y += draw_topic(app, tr(kind->help[i].title), &kind->help[i], next);
    }
    next.y += draw_lessons(app, next);
    ui_end_scroll(ui);
    if (fabsf(next.y - content.y - self->height) > 1) {
        self->height = next.y - content.y;
        ui_animate(ui);
    }
}

const app_screen help_screen = {
    .title = "common:howToPlay", .state_size = sizeof(help_state), .frame = frame};
