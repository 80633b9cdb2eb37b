// Signing in away from the Player screen: with a link that a code's box took, or after being signed out.
#include "client/sdl/core/text.h"
#include "client/sdl/player/sign_in.h"
#include "client/sdl/race/parts.h"

typedef struct sign_in_view {
    sign_in_form form;
    bool was_signed_out;
} sign_in_view;

static void enter(desktop_app *app, void *state, const char *argument) {
    sign_in_view *self = state;
    self->was_signed_out = !*argument;
    SDL_utf8strlcpy(self->form.code.text, argument, sizeof self->form.code.text);
    sign_in_submit(app, &self->form);
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    (void)type;
    if (sign_in_message(app, &((sign_in_view *)state)->form, message)) {
        app_toast(app, tr("player:welcomeBack"));
        app_home(app, SCREEN_NONE, NULL);
    }
}

static void draw_signed_out(desktop_app *app, sign_in_form *form, ui_rect bounds) {
    bool back = false;
    ui_rect area =
        app_sheet(app, bounds, tr("account:endedTitle"), 540, ui_portrait(app->ui) ? 380 : 336, &back);
    race_prose(app->ui, &area, tr("account:ended"));
    sign_in_draw(app, form, &area, "");
    if (race_button(app->ui, ui_cut_bottom(&area, UI_BUTTON_HEIGHT), tr("account:stayNew"),
                    UI_BUTTON(.icon = "player")) ||
        back) {
        model_stay_new(app->model);
        app_back(app);
    }
}

static void draw_linking(desktop_app *app, sign_in_form *form, ui_rect bounds) {
    bool idle = form->stage == SIGN_IN_IDLE;
    ui_rect area =
        app_sheet(app, bounds, tr(idle ? "account:linkFailed" : "account:linking"), 540, 210, NULL);
    if (idle) {
        sign_in_draw(app, form, &area, "");
    } else {
        app_waiting(app, area, NULL);
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    sign_in_view *self = state;
    (self->was_signed_out ? draw_signed_out : draw_linking)(app, &self->form, bounds);
    sign_in_draw_question(app, &self->form);
}

const app_screen sign_in_screen = {"common:player", sizeof(sign_in_view), enter, on_message, frame, NULL};
