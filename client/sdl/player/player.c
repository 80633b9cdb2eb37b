// The player's name, moving between devices, their data, and erasing it all.
#include "client/sdl/core/text.h"
#include "client/sdl/player/download.h"
#include "client/sdl/player/recovery.h"
#include "client/sdl/player/sign_in.h"
#include "client/sdl/race/session.h"
#include "common/engine/base.h"

static const float ROW_PITCH = UI_BUTTON_HEIGHT + 10;

typedef struct player_state {
    text_form name;
    recovery_form recovery;
    sign_in_form sign_in;
    ui_scroll scroll;
    int rename_request;
    int erase_request;
    bool erasing;
} player_state;

static void enter(desktop_app *app, void *state, const char *argument) {
    (void)argument;
    player_state *self = state;
    SDL_utf8strlcpy(self->name.text, model_player_name(app->model), sizeof self->name.text);
}

// A name that was typed is not lost for want of Save. One that was refused is not tried again.
static void leave(desktop_app *app, void *state) {
    const player_state *self = state;
    bool is_new = self->name.text[0] && !text_equal(self->name.text, model_player_name(app->model));
    bool is_tried = self->name.note[0] || model_is_pending(app->model, self->rename_request);
    if (is_new && !is_tried && model_is_ready(app->model)) {
        race_expect(model_request(app->model, "rename", "name:s", self->name.text));
    }
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    player_state *self = state;
    bool refused = text_equal(type, "error");
    phrase_text cause = message_refusal(message, "");
    if (model_answers(message, self->rename_request)) {
        form_note(&self->name, refused ? cause.text : tr("player:nameSaved"), refused);
    } else if (model_answers(message, self->erase_request)) {
        if (refused) {
            app_toast(app, cause.text);
        } else {
            app_home(app, SCREEN_NONE, NULL);
        }
    }
    recovery_message(&self->recovery, message);
    if (sign_in_message(app, &self->sign_in, message)) {
        self->recovery = (recovery_form){0};
    }
    if (text_equal(type, "dismissed")) {
        *self = (player_state){0};
    } else if (text_equal(type, "renamed") || text_equal(type, "welcome")) {
        enter(app, state, NULL);
    }
}

static void draw_name(desktop_app *app, player_state *self, ui_rect *area) {
    const form_words naming = {tr("player:yourName"), "", tr("common:save"), .hint = tr("player:nameHint")};
    if (model_is_name_locked(app->model)) {
        ui_rect row = form_row(app->ui, area, naming.label, tr("account:nameLocked"), UI_SOFT);
        form_locked(app->ui, row, model_player_name(app->model));
    } else if (form_draw(app->ui, area, &naming, &self->name)) {
        self->rename_request = model_request(app->model, "rename", "name:s", self->name.text);
    }
}

static void confirm_erasing(desktop_app *app, player_state *self) {
    ui_answer answer = ui_confirm_loss(app->ui, tr("player:eraseTitle"), tr("player:eraseCost"),
                                       tr("player:eraseForGood"), tr("player:keepData"));
    self->erasing = answer == UI_UNANSWERED;
    if (answer == UI_YES) {
        self->erase_request = model_request(app->model, "erase", "confirm:b", true);
    }
}

// Across, the first three share a row and the last two another. Upright they go in twos.
static ui_rect footer_place(const ui_context *ui, ui_rect area, int index) {
    static const struct {
        int row, column, columns;
    } PLACES[2][5] = {{{0, 0, 3}, {0, 1, 3}, {0, 2, 3}, {1, 0, 2}, {1, 1, 2}},
                      {{0, 0, 2}, {0, 1, 2}, {1, 0, 2}, {1, 1, 2}, {2, 0, 1}}};
    bool upright = ui_portrait(ui);
    ui_rect line = {area.x, area.y + (ROW_PITCH * (float)PLACES[upright][index].row), area.w,
                    UI_BUTTON_HEIGHT};
    return ui_column(line, PLACES[upright][index].column, PLACES[upright][index].columns, 8);
}

static void draw_footer(desktop_app *app, player_state *self, ui_rect area) {
    ui_context *ui = app->ui;
    if (ui_button_ex(ui, footer_place(ui, area, 0), tr("player:profile"), UI_BUTTON(.icon = "player"))) {
        app_go(app, SCREEN_PROFILE, model_player_id(app->model));
    }
    if (ui_button_ex(ui, footer_place(ui, area, 1), tr("player:events"), UI_BUTTON(.icon = "signal"))) {
        app_go(app, SCREEN_EVENTS, NULL);
    }
    if (model_offers(app->model, "accounts")) {
        if (ui_button_ex(ui, footer_place(ui, area, 2), tr("account:link"), UI_BUTTON(.icon = "link"))) {
            app_go(app, SCREEN_LINK, NULL);
        }
        download_button(app, footer_place(ui, area, 3));
    }
    if (model_is_ready(app->model) && model_offers(app->model, "erase") &&
        ui_button(ui, footer_place(ui, area, 4), tr("player:erase"))) {
        self->erasing = true;
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    player_state *self = state;
    // Across a wide sheet each hint takes one line, not two.
    float spare = ui_portrait(app->ui) ? 0 : 8;
    float height = (2 * FORM_HEIGHT) + recovery_height(app->ui) - (3 * spare) +
                   (ROW_PITCH * (ui_portrait(app->ui) ? 3.0F : 2.0F));
    ui_rect sheet = app_sheet(app, bounds, tr("common:player"), 620, height + 86, NULL);
    ui_rect area = ui_begin_scroll(app->ui, sheet, &self->scroll, height);
    draw_name(app, self, &area);
    area.y -= spare;
    recovery_draw(app, &self->recovery, &area);
    area.y -= spare;
    sign_in_draw(app, &self->sign_in, &area, tr("player:otherCodeHint"));
    area.y -= spare;
    draw_footer(app, self, area);
    ui_end_scroll(app->ui);
    if (self->erasing) {
        confirm_erasing(app, self);
    }
    recovery_draw_question(app, &self->recovery);
    sign_in_draw_question(app, &self->sign_in);
}

const app_screen player_screen = {"common:player", sizeof(player_state), enter, on_message, frame, leave};
