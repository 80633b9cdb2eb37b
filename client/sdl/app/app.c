#include "client/sdl/app/app.h"

enum {
    TOAST_MS = 4000
};

static void set_place(desktop_app *app, size_t index, screen_id screen, const char *argument) {
    app_place place = {.screen = screen, .game = index > 0 ? app->game : view_kind_at(0)};
    SDL_utf8strlcpy(place.argument, argument ? argument : "", sizeof place.argument);
    app->places[index] = place;
    app->depth = index + 1;
    app->moved = true;
}

void app_go(desktop_app *app, screen_id screen, const char *argument) {
    set_place(app, app->depth < SCREEN_DEPTH_MAX ? app->depth : SCREEN_DEPTH_MAX - 1, screen, argument);
}

void app_replace(desktop_app *app, screen_id screen, const char *argument) {
    if (screen == SCREEN_MENU) {
        app_home(app, SCREEN_NONE, NULL);
    } else {
        set_place(app, app->depth > 1 ? app->depth - 1 : 1, screen, argument);
    }
}

void app_back(desktop_app *app) {
    if (app->depth > 1) {
        app->depth--;
        app->moved = true;
    }
}

void app_go_or_back(desktop_app *app, screen_id screen, const char *argument) {
    const app_place *before = &app->places[app->depth > 1 ? app->depth - 2 : 0];
    if (before->screen == screen && text_equal(before->argument, argument)) {
        app_back(app);
    } else {
        app_go(app, screen, argument);
    }
}

void app_home(desktop_app *app, screen_id screen, const char *argument) {
    set_place(app, 0, SCREEN_MENU, NULL);
    if (!screen || screen == SCREEN_MENU) {
        return;
    }
    if (app->game != view_kind_at(0) && screen != SCREEN_ARCADE) {
        app_go(app, SCREEN_ARCADE, NULL);
    }
    app_go(app, screen, argument);
}

void app_leave_game(desktop_app *app) {
    app_home(app, app->game == view_kind_at(0) ? SCREEN_NONE : SCREEN_ARCADE, NULL);
}

void app_set_game(desktop_app *app, const view_kind *game) {
    game = game ? game : view_kind_at(0);
    app->places[app->depth - 1].game = game;
    if (!app->moved && game != app->game) {
        app->game = game;
        ui_animate(app->ui);
    }
}

void app_remember(desktop_app *app, const char *argument) {
    if (!app->moved) {
        SDL_utf8strlcpy(app->places[app->depth - 1].argument, argument, SCREEN_ARGUMENT_SIZE);
    }
}

screen_id app_current(const desktop_app *app) {
    return app->places[app->depth - 1].screen;
}

bool app_is_at(const desktop_app *app, screen_id screen, const char *argument) {
    return app_current(app) == screen && text_equal(app->places[app->depth - 1].argument, argument);
}

void app_toast(desktop_app *app, const char *text) {
    SDL_utf8strlcpy(app->toast, text ? text : "", sizeof app->toast);
    app->toast_until_ms = text ? ui_now_ms(app->ui) + TOAST_MS : 0;
    ui_animate(app->ui);
}

void app_copy(desktop_app *app, const char *text, const char *done) {
    ui_copy(text);
    app_toast(app, done);
}
