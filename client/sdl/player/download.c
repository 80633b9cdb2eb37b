#include "client/sdl/player/download.h"

#include "client/sdl/app/question.h"
#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/records/save.h"

static struct {
    int request;
    screen_id asked_on;
    char path[SAVE_PATH_SIZE];
} download;

static void fail(desktop_app *app, const char *cause) {
    app_toast(app, TR("desktop:dataNotSaved", WITH(cause, cause)).text);
}

void download_button(desktop_app *app, ui_rect area) {
    bool pending = model_is_pending(app->model, download.request);
    ui_button_style style = {.icon = "download", .caption = pending ? tr("common:loading") : NULL};
    if (!ui_button_ex(app->ui, area, tr("account:download"), style) || pending) {
        return;
    }
    if (save_choose_new_path(phrase_of("data-%s", format_iso_day(model_unix_ms()).text).text,
                             download.path)) {
        download.request = model_download_data(app->model, download.path);
        download.asked_on = app_current(app);
        ui_animate(app->ui);
    } else {
        fail(app, tr("records:noFolder"));
    }
}

static void copy_path(desktop_app *app) {
    app_copy(app, download.path, tr("records:pathCopied"));
}

void download_observe(desktop_app *app, const cJSON *message) {
    if (!model_answers(message, download.request)) {
        return;
    }
    const cJSON *outcome = message_has(message, FIELD(message)) ? message : message_item(message, "body");
    phrase_text where = TR("account:downloaded", WITH(file, download.path));
    if (message_has(outcome, FIELD(message))) {
        fail(app, message_text(outcome, FIELD(message)));
    } else if (app_current(app) == download.asked_on) {
        app_ask(app, (app_question){tr("desktop:dataSaved"), where, tr("records:copyPath"),
                                    tr("records:done"), copy_path, false});
    } else {
        app_toast(app, where.text);
    }
}
