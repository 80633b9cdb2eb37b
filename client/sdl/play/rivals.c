// Finds a rival for a Battle: a person, or a house bot.
#include "client/sdl/app/catalog.h"
#include "client/sdl/play/flow.h"
#include "client/sdl/race/parts.h"
#include "client/sdl/race/session.h"

static const char MODE[] = "battle";
static const float ABOUT_HEIGHT = 112;
static const float PEOPLE_HEIGHT = 86;
static const float BOTS_HEIGHT = 116;
static const float LESSON_HEIGHT = 40;

static void fight(desktop_app *app, const char *strength) {
    if (play_is_offline(app)) {
        play_start_battle(app, strength);
    } else if (!play_teach_first(app, MODE, SCREEN_BATTLE, strength)) {
        race_house_bot(app, MODE, strength);
    }
}

static void enter(desktop_app *app, void *state, const char *argument) {
    (void)state;
    if (argument[0]) {
        phrase_text strength = phrase_of("%s", argument);
        app_remember(app, "");
        fight(app, strength.text);
    }
}

static void draw_about(ui_context *ui, ui_rect area) {
    ui_rect figure = ui_centered(ui_cut_top(&area, 62), 50, 50);
    ui_glow(ui, ui_center(figure), 46, 0xff4f7d59U);
    ui_icon(ui, "swords", figure, 0xffc2d0ffU);
    ui_paragraph(ui, ui_centered(area, 380, area.h), tr("play:battle.terms"),
                 UI_STYLE(.size = 14, .color = UI_SOFT, .align = UI_CENTER));
}

static void draw_people(desktop_app *app, ui_rect area) {
    if (ui_button_ex(app->ui, ui_centered(ui_cut_top(&area, 52), 220, 48), tr("common:quickRace"),
                     UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = "bolt", .is_default = true))) {
        app_go(app, SCREEN_QUEUE, MODE);
    }
    race_hint(app->ui, ui_cut_top(&area, 28), tr("play:way.quickLine"));
}

static void draw_pips(ui_context *ui, ui_point center, int lit) {
    for (int pip = 0; pip < RACE_STRENGTH_COUNT; pip++) {
        ui_point at = {center.x + (16 * (float)(pip - 1)), center.y};
        if (pip < lit) {
            ui_glow(ui, at, 11, ui_fade(UI_GOLD, 0.45F));
        }
        ui_circle(ui, at, 4.5F, pip < lit ? UI_GOLD : UI_LINE);
    }
}

static void draw_bots(desktop_app *app, ui_rect area) {
    ui_well(app->ui, area);
    area = ui_inset(area, 10, 10);
    ui_caption(app->ui, ui_cut_top(&area, 22), tr("play:battle.bots"));
    for (int i = 0; i < RACE_STRENGTH_COUNT; i++) {
        const char *strength = RACE_STRENGTHS[i];
        ui_rect card = ui_column(area, i, RACE_STRENGTH_COUNT, 10);
        draw_pips(app->ui, ui_center(ui_cut_top(&card, 26)), i + 1);
        if (ui_button_ex(app->ui, ui_cut_top(&card, UI_BUTTON_HEIGHT), tr(tr_key("race:houseBot.", strength)),
                         UI_BUTTON(.caption = tr(tr_key("race:strength.", strength))))) {
            fight(app, strength);
        }
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    (void)state;
    const char *title = catalog_mode_name(app->game->game, MODE);
    float people_height = play_is_offline(app) ? 0 : PEOPLE_HEIGHT;
    float height = ABOUT_HEIGHT + people_height + BOTS_HEIGHT + LESSON_HEIGHT + RACE_SHEET_TRIM;
    ui_rect area = app_sheet(app, bounds, title, RACE_SHEET_WIDTH, height, NULL);
    draw_about(app->ui, ui_cut_top(&area, ABOUT_HEIGHT));
    if (people_height > 0) {
        draw_people(app, ui_cut_top(&area, people_height));
    }
    draw_bots(app, ui_cut_top(&area, BOTS_HEIGHT));
    const game_mode *lesson = play_lesson_of(app->game->game, MODE);
    if (lesson && ui_link(app->ui, ui_centered(area, 180, 28), TR("play:lessonOf", WITH(mode, title)).text)) {
        play_start(app, lesson->id, 0);
    }
}

const app_screen battle_screen = {.enter = enter, .frame = frame};
