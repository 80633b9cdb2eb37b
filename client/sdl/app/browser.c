#include "client/sdl/app/browser.h"

#include "client/sdl/core/text.h"

void app_open_link(desktop_app *app, const char *link, const char *done) {
    if (!link_is_safe(link)) {
        return;
    }
    if (SDL_OpenURL(link) == 0) {
        app_toast(app, done);
    } else {
        app_copy(app, link, tr("desktop:notOpened"));
    }
}

void app_open_page(desktop_app *app, const char *kind, const char *id) {
    char link[MODEL_LINK_SIZE];
    app_open_link(app, model_link(app->model, kind, id, link), tr("desktop:opened"));
}

void app_open_console(desktop_app *app) {
    char link[MODEL_LINK_SIZE];
    app_open_link(app, model_page_link(app->model, "console", link), tr("desktop:opened"));
}
