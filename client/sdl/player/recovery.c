#include "client/sdl/player/recovery.h"

#include "client/sdl/core/text.h"

static const float BUTTONS_WIDTH = 250;
static const float UPRIGHT_BUTTONS_HEIGHT = 48;

float recovery_height(const ui_context *ui) {
    return FORM_HEIGHT + (ui_portrait(ui) ? UPRIGHT_BUTTONS_HEIGHT : 0);
}

static void draw_buttons(desktop_app *app, recovery_form *self, ui_rect row, const char *code) {
    ui_context *ui = app->ui;
    ui_button_style style = {.kind = UI_BUTTON_SMALL, .disabled = !*code};
    ui_rect replace = ui_cut_right(&row, 0.4F * row.w);
    ui_cut_right(&row, 6);
    if (ui_button_ex(ui, ui_column(row, 0, 2, 6), tr(self->shown ? "account:hide" : "player:show"), style)) {
        self->shown = !self->shown;
        ui_animate(ui);
    }
    if (ui_button_ex(ui, ui_column(row, 1, 2, 6), tr("common:copy"), style)) {
        app_copy(app, code, tr("player:codeCopied"));
    }
    style.disabled = !model_offers(app->model, "accounts") || model_status(app->model) != MODEL_ONLINE ||
                     model_is_pending(app->model, self->request);
    if (ui_button_ex(ui, replace, tr("account:newCode"), style)) {
        self->asking = true;
        ui_clear_focus(ui);
    }
}

void recovery_draw(desktop_app *app, recovery_form *self, ui_rect *area) {
    ui_context *ui = app->ui;
    const char *code = message_text(model_welcome(app->model), FIELD(recoveryCode));
    ui_color outcome = self->failed ? UI_DANGER : UI_GOOD;
    ui_rect row =
        form_row(ui, area, tr("player:recoveryCode"), self->note[0] ? self->note : tr("player:codeHint"),
                 self->note[0] ? outcome : UI_SOFT);
    ui_rect buttons = ui_portrait(ui) ? ui_inset(ui_cut_top(area, UPRIGHT_BUTTONS_HEIGHT), 0, 6)
                                      : ui_cut_right(&row, BUTTONS_WIDTH);
    ui_cut_right(&row, ui_portrait(ui) ? 0 : 8);
    form_value(ui, row, self->shown ? code : "••••-••••-••••-••••-••••-••••");
    draw_buttons(app, self, ui_offset(buttons, 0, ui_portrait(ui) ? -6 : 0), code);
}

void recovery_draw_question(desktop_app *app, recovery_form *self) {
    if (!self->asking) {
        return;
    }
    ui_answer answer = ui_confirm_loss(app->ui, tr("account:replaceTitle"), tr("account:replaceCost"),
                                       tr("account:replace"), tr("account:keepCode"));
    self->asking = answer == UI_UNANSWERED;
    // One who replaces a code because it was seen must not have the next one seen too.
    if (answer == UI_YES) {
        *self = (recovery_form){.request = model_new_recovery_code(app->model)};
    }
}

void recovery_message(recovery_form *self, const cJSON *message) {
    if (!model_answers(message, self->request)) {
        return;
    }
    self->failed = message_is(message, FIELD(type), "error");
    const char *refusal = message_is(message, FIELD(code), "lost") ? tr("account:replaceLost")
                                                                   : message_text(message, FIELD(message));
    SDL_utf8strlcpy(self->note, self->failed ? refusal : tr("account:replaced"), sizeof self->note);
}
