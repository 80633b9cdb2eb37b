// The arcade: a card for each game that the server, or the offline engine, has.
#include <math.h>

#include "client/sdl/core/text.h"
#include "client/sdl/progress/arcade_card.h"
#include "client/sdl/records/parts.h"

enum {
    CARDS_MAX = 64
};

static const float CARD_WIDTH_MIN = 196;
static const float CARD_WIDTH_MAX = 340;
static const float GAP = 16;
static const float HEAD_HEIGHT = 72;

typedef struct arcade {
    records_fetch games;
    ui_scroll scroll;
} arcade;

static void enter(desktop_app *app, void *state, const char *argument) {
    (void)argument;
    app_set_game(app, NULL);
    fetch_reset(&((arcade *)state)->games, model_request(app->model, "games", ""));
}

static void leave(desktop_app *app, void *state) {
    (void)app;
    fetch_reset(&((arcade *)state)->games, 0);
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    arcade *self = state;
    if (!fetch_take(&self->games, message) && text_equal(type, "welcome") && !self->games.id) {
        self->games.id = model_request(app->model, "games", "");
    }
}

// As many as fit, but no more than make the rows even.
static int columns_for(float width, int count) {
    int most = SDL_clamp((int)((width + GAP) / (CARD_WIDTH_MIN + GAP)), 1, count);
    int rows = (count + most - 1) / most;
    return (count + rows - 1) / rows;
}

static void draw_cards(desktop_app *app, arcade *self, ui_rect area, int count) {
    int columns = columns_for(area.w - (2 * GAP), count);
    int rows = (count + columns - 1) / columns;
    float width = fminf(CARD_WIDTH_MAX, ((area.w - GAP) / (float)columns) - GAP);
    float height = ((float)rows * (arcade_card_height(width) + GAP)) - GAP;
    ui_rect content = ui_begin_scroll(app->ui, area, &self->scroll, fmaxf(area.h, height + (2 * GAP)));
    ui_rect grid = ui_centered(content, ((float)columns * (width + GAP)) - GAP, height);
    grid.y -= fminf(HEAD_HEIGHT / 2, grid.y - content.y - GAP);
    const cJSON *game = message_first(self->games.body, FIELD(games));
    for (int i = 0; i < count; i++, game = game->next) {
        arcade_draw_card(app, game,
                         ui_column(ui_row(grid, i / columns, rows, GAP), i % columns, columns, GAP));
    }
    ui_end_scroll(app->ui);
}

static void draw_head(desktop_app *app, const arcade *self, ui_rect head) {
    ui_context *ui = app->ui;
    int64_t stars = 0;
    int64_t levels = 0;
    MESSAGE_EACH (game, self->games.body, FIELD(games)) {
        stars += message_int(game, FIELD(stars));
        levels += message_int(game, FIELD(levels));
    }
    ui_rect back = ui_centered(ui_cut_left(&head, UI_BUTTON_HEIGHT), UI_BUTTON_HEIGHT, UI_BUTTON_HEIGHT);
    ui_rect mute = ui_centered(ui_cut_right(&head, UI_BUTTON_HEIGHT), UI_BUTTON_HEIGHT, UI_BUTTON_HEIGHT);
    ui_text(ui, ui_cut_top(&head, 50), tr("common:arcade"),
            UI_STYLE(.size = 40, .bold = true, .gold = true, .align = UI_CENTER));
    if (levels > 0) {
        ui_caption(ui, head,
                   TR("progress:starsOf", WITH(earned, stars), WITH(count, STARS_MAX * levels)).text);
    }
    if (ui_button_ex(ui, back, tr("common:back"), UI_BUTTON(.kind = UI_BUTTON_ROUND, .icon = "back")) ||
        ui_back(ui)) {
        app_back(app);
    }
    app_mute_button(app, mute, false);
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    arcade *self = state;
    int count = SDL_min(message_count(self->games.body, FIELD(games)), CARDS_MAX);
    ui_cut_top(&bounds, fmaxf(8, 0.03F * bounds.h));
    ui_rect head = ui_inset(ui_cut_top(&bounds, HEAD_HEIGHT), GAP, 0);
    // The cards come first, so that the first key press lands on one.
    if (count > 0) {
        draw_cards(app, self, bounds, count);
    } else if (self->games.body || message_is(self->games.failure, FIELD(code), "unknown_type")) {
        records_absence(app->ui, bounds, tr("progress:noArcade"), tr("progress:playOffline"));
    } else if (records_await(app, bounds, &self->games, tr("progress:arcadeFailed"))) {
        enter(app, state, NULL);
    }
    draw_head(app, self, head);
}

const app_screen arcade_screen = {"common:arcade", sizeof(arcade), enter, on_message, frame, leave};
