#include "client/sdl/app/question.h"

static struct {
    app_question question;
    screen_id asked_on;
} pending;

void app_ask(desktop_app *app, app_question question) {
    pending.question = question;
    pending.asked_on = app_current(app);
    ui_clear_focus(app->ui);
    ui_animate(app->ui);
}

void app_draw_question(desktop_app *app) {
    const app_question *question = &pending.question;
    bool has_lapsed = question->is_of_run && (!model_started(app->model) || model_over(app->model));
    if (has_lapsed || pending.asked_on != app_current(app)) {
        pending.asked_on = SCREEN_NONE;
        return;
    }
    ui_answer answer =
        ui_confirm_loss(app->ui, question->title, question->cost.text, question->yes, question->no);
    if (answer == UI_UNANSWERED) {
        return;
    }
    pending.asked_on = SCREEN_NONE;
    ui_clear_focus(app->ui);
    if (answer == UI_YES) {
        question->agreed(app);
    }
}
