#include "client/sdl/app/loop.h"

#include <stdlib.h>

#include "client/sdl/app/announcements.h"
#include "client/sdl/app/catalog.h"
#include "client/sdl/app/notices.h"
#include "client/sdl/core/text.h"
#include "common/base/system.h"
#include "common/engine/base.h"

enum {
    // So that a flood of messages cannot keep the window from being drawn.
    MESSAGES_A_FRAME_MAX = 256,
    // A screen may send the player on as it is entered.
    HOPS_MAX = 8,
};

static void leave_screen(desktop_app *app) {
    if (app->shown && app->shown->leave) {
        app->shown->leave(app, app->state);
    }
    free(app->state);
    app->shown = app->state = NULL;
}

static void enter_screen(desktop_app *app) {
    app_place place = app->places[app->depth - 1];
    app->moved = false;
    app->shown = app->screens[place.screen];
    app->state = system_allocate(app->shown->state_size);
    app->game = place.game;
    ui_reset(app->ui);
    ui_animate(app->ui);
    if (app->shown->enter) {
        app->shown->enter(app, app->state, place.argument);
    }
}

static void follow_moves(desktop_app *app) {
    for (int hop = 0; app->moved && hop < HOPS_MAX; hop++) {
        leave_screen(app);
        enter_screen(app);
    }
}

static void take_message(desktop_app *app, const cJSON *message) {
    // A screen's own calls on the model may end the life of the model's copy.
    cJSON *copy = cJSON_Duplicate(message, true);
    const char *type = message_text(copy, FIELD(type));
    if (text_equal(type, "toast")) {
        app_toast(app, message_text(copy, FIELD(text)));
    }
    announcements_observe(app, type, copy);
    app->observe(app, type, copy);
    follow_moves(app);
    if (app->shown->message) {
        app->shown->message(app, app->state, type, copy);
    }
    follow_moves(app);
    cJSON_Delete(copy);
}

static void take_messages(desktop_app *app) {
    for (int count = 0; count < MESSAGES_A_FRAME_MAX; count++) {
        const cJSON *message = model_next_message(app->model);
        if (!message) {
            return;
        }
        take_message(app, message);
    }
    ui_animate(app->ui);
}

static void draw(desktop_app *app) {
    ui_background(app->ui, app->game->backdrop);
    ui_rect bounds = ui_screen(app->ui);
    ui_rect strip = ui_cut_top(&bounds, notices_height(app));
    announcements_draw_passing(app, &bounds);
    app->shown->frame(app, app->state, bounds);
    announcements_draw_opened(app);
    notices_draw(app, strip);
}

static void name_window(desktop_app *app) {
    const char *screen = app->shown->title ? tr(app->shown->title) : "";
    const char *game = *screen && catalog_is_front(app->game) ? "" : catalog_title(app->game->game);
    phrase_text both = phrase_of("%s%s%s", screen, *screen && *game ? " · " : "", game);
    ui_set_title(app->ui, TR("app:windowTitle", WITH(screen, both.text)).text);
}

static void before_sleeping(desktop_app *app) {
    name_window(app);
    if (ui_fullscreen(app->ui) != model_setting(app->model, MODEL_FULL_SCREEN)) {
        model_set_setting(app->model, MODEL_FULL_SCREEN, ui_fullscreen(app->ui));
    }
    int wait_ms = model_wait_ms(app->model);
    if (wait_ms >= 0) {
        ui_wake_at(app->ui, ui_now_ms(app->ui) + wait_ms);
    }
}

void app_run(desktop_app *app) {
    const view_kind *asked_for = app->game;
    app->game = asked_for ? asked_for : view_kind_at(0);
    app_home(app, asked_for ? SCREEN_CAMPAIGN : SCREEN_NONE, NULL);
    while (ui_begin_frame(app->ui)) {
        follow_moves(app);
        take_messages(app);
        draw(app);
        follow_moves(app);
        before_sleeping(app);
        ui_end_frame(app->ui);
    }
    leave_screen(app);
}
