#include "client/sdl/play/pause.h"

#include "client/sdl/core/text.h"
#include "client/sdl/play/flow.h"
#include "client/sdl/play/words.h"

static const SDL_Scancode PAUSE_KEY = SDL_SCANCODE_P;
static const float WIDTH = 340;
static const float PADDING = 22;
static const float GAP = 12;

void play_watch_for_pause(desktop_app *app, bool *had_keyboard) {
    bool looked_away = *had_keyboard && !ui_has_keyboard(app->ui) && app->game->needs_attention;
    *had_keyboard = ui_has_keyboard(app->ui);
    if (model_can_pause(app->model) &&
        (looked_away || ui_is_hidden(app->ui) || ui_key_at(app->ui, PAUSE_KEY) || ui_back(app->ui))) {
        model_pause(app->model);
        ui_clear_focus(app->ui);
    }
}

static void draw_choices(desktop_app *app, ui_rect area) {
    bool ready = model_is_ready(app->model);
    bool resuming = ui_button_ex(
        app->ui, ui_row(area, 0, 2, GAP), tr("common:resume"),
        UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = "play", .disabled = !ready, .is_default = true));
    if (resuming || (ready && ui_key_at(app->ui, PAUSE_KEY))) {
        play_resume(app, app->game->game);
    }
    if (ui_button(app->ui, ui_row(area, 1, 2, GAP), tr("play:somethingElse")) || ui_back(app->ui)) {
        play_leave(app, SCREEN_NONE);
    }
}

void play_draw_paused(desktop_app *app, ui_rect board) {
    ui_context *ui = app->ui;
    phrase_text terms = play_pause_terms(model_started(app->model), play_is_offline(app));
    ui_text_style style = {.size = 14, .color = UI_SOFT, .align = UI_CENTER};
    float width = SDL_min(WIDTH, board.w - (2 * PADDING));
    float words = ui_paragraph_height(ui, width, terms.text, style);
    ui_rect column = ui_around(ui_center(board), width, words + (3 * (UI_BUTTON_HEIGHT + GAP)));
    ui_panel(ui, ui_inset(column, -PADDING, -PADDING));
    ui_title(ui, ui_cut_top(&column, UI_BUTTON_HEIGHT), tr("play:paused"));
    ui_paragraph(ui, column, terms.text, style);
    draw_choices(app, ui_cut_bottom(&column, (2 * UI_BUTTON_HEIGHT) + GAP));
}
