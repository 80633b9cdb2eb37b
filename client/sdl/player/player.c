// The player's name, moving between devices, and erasing it all.
#include "client/sdl/core/text.h"
#include "client/sdl/player/form.h"
#include "client/sdl/race/session.h"
#include "common/engine/base.h"

typedef struct player_state {
    text_form name;
    text_form code;
    int rename_request;
    int sign_in_request;
    int erase_request;
    bool code_shown;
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
    } else if (model_answers(message, self->sign_in_request)) {
        bool unknown = message_is(message, FIELD(code), "bad_token");
        form_note(&self->code, refused ? cause.text : tr("player:welcomeBack"), refused);
        if (unknown) {
            form_note(&self->code, tr("player:unknownCode"), true);
        } else if (!refused) {
            self->code.text[0] = '\0';
        }
    }
    if (text_equal(type, "dismissed")) {
        *self = (player_state){0};
    } else if (text_equal(type, "renamed") || text_equal(type, "welcome")) {
        enter(app, state, NULL);
    }
}

static void draw_recovery_code(desktop_app *app, player_state *self, ui_rect *area) {
    ui_rect row = form_row(app->ui, area, tr("player:recoveryCode"), tr("player:codeHint"), UI_SOFT);
    const char *code = message_text(model_welcome(app->model), FIELD(recoveryCode));
    if (ui_button(app->ui, ui_cut_right(&row, 110),
                  self->code_shown ? tr("common:copy") : tr("player:show"))) {
        if (self->code_shown) {
            app_copy(app, code, tr("player:codeCopied"));
        }
        self->code_shown = true;
    }
    ui_cut_right(&row, 8);
    ui_well(app->ui, row);
    ui_text(app->ui, ui_inset(row, 12, 0), self->code_shown ? code : "••••-••••-••••-••••-••••-••••",
            UI_STYLE(.size = 15, .bold = true, .color = UI_GOLD, .shrink = true));
}

static void confirm_erasing(desktop_app *app, player_state *self) {
    ui_answer answer = ui_confirm_loss(app->ui, tr("player:eraseTitle"), tr("player:eraseCost"),
                                       tr("player:eraseForGood"), tr("player:keepData"));
    self->erasing = answer == UI_UNANSWERED;
    if (answer == UI_YES) {
        self->erase_request = model_request(app->model, "erase", "confirm:b", true);
    }
}

static void draw_footer(desktop_app *app, player_state *self, ui_rect area) {
    ui_rect row = ui_cut_bottom(&area, UI_BUTTON_HEIGHT);
    ui_rect erase = {0};
    if (ui_portrait(app->ui)) {
        erase = row;
        row = ui_offset(row, 0, -(UI_BUTTON_HEIGHT + 8));
    } else {
        erase = ui_cut_right(&row, 160);
        ui_cut_right(&row, 8);
    }
    if (ui_button_ex(app->ui, ui_column(row, 0, 2, 8), tr("player:profile"), UI_BUTTON(.icon = "player"))) {
        app_go(app, SCREEN_PROFILE, model_player_id(app->model));
    }
    if (ui_button_ex(app->ui, ui_column(row, 1, 2, 8), tr("player:events"), UI_BUTTON(.icon = "signal"))) {
        app_go(app, SCREEN_EVENTS, NULL);
    }
    if (model_is_ready(app->model) && model_offers(app->model, "erase") &&
        ui_button(app->ui, erase, tr("player:erase"))) {
        self->erasing = true;
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    const form_words naming = {tr("player:yourName"), "", tr("common:save"), .hint = tr("player:nameHint")};
    const form_words signing_in = {tr("player:otherCode"), tr("player:codePattern"), tr("player:useCode"),
                                   .hint = tr("player:otherCodeHint")};
    player_state *self = state;
    ui_rect area = app_sheet(app, bounds, tr("common:player"), 520, ui_portrait(app->ui) ? 532 : 480, NULL);
    if (form_draw(app->ui, &area, &naming, &self->name)) {
        self->rename_request = model_request(app->model, "rename", "name:s", self->name.text);
    }
    draw_recovery_code(app, self, &area);
    if (form_draw(app->ui, &area, &signing_in, &self->code)) {
        self->sign_in_request = model_sign_in(app->model, self->code.text);
    }
    draw_footer(app, self, area);
    if (self->erasing) {
        confirm_erasing(app, self);
    }
}

const app_screen player_screen = {"common:player", sizeof(player_state), enter, on_message, frame, leave};
