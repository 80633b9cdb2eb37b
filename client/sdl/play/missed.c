// The result of a game that ended while the client was closed, so that there is a card but no board.
#include "client/sdl/play/flow.h"
#include "client/sdl/play/result.h"

static void enter(desktop_app *app, void *state, const char *argument) {
    (void)argument;
    if (model_over(app->model)) {
        app_set_game(app, view_kind_of(message_text(model_over(app->model), FIELD(game))));
        play_open_card(app, state, false);
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    if (model_over(app->model)) {
        play_draw_card(app, state, bounds);
    } else if (play_is_starting(app)) {
        app_waiting(app, bounds, NULL);
    } else {
        app_home(app, SCREEN_NONE, NULL);
    }
}

const app_screen missed_result_screen = {NULL, sizeof(play_card), enter, NULL, frame, NULL};
