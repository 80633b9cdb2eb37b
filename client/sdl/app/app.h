// What every screen may use, and the way between screens.
#pragma once

#include <cJSON.h>

#include "client/sdl/app/screens.h"
#include "client/sdl/games/view_kind.h"
#include "client/sdl/net/model.h"
#include "client/sdl/sound/sound.h"
#include "client/sdl/ui/ui.h"

enum {
    SCREEN_ARGUMENT_SIZE = 256,
    SCREEN_DEPTH_MAX = 16,
    TOAST_SIZE = 320,
};

typedef struct desktop_app desktop_app;

// `state` is a zeroed block of `state_size` bytes, which lasts from `enter` until `leave`. Only `frame` is
// required. The background is drawn before it, and notices after.
typedef struct app_screen {
    const char *title; // A key of the catalogue, for the window. Null for the game's title alone.
    size_t state_size;
    void (*enter)(desktop_app *app, void *state, const char *argument);
    // Each message from the server, replies too, once the model has taken it in.
    void (*message)(desktop_app *app, void *state, const char *type, const cJSON *message);
    void (*frame)(desktop_app *app, void *state, ui_rect bounds);
    void (*leave)(desktop_app *app, void *state);
} app_screen;

typedef struct app_place {
    screen_id screen;
    char argument[SCREEN_ARGUMENT_SIZE];
    const view_kind *game;
} app_place;

struct desktop_app {
    ui_context *ui;
    client_model *model;
    sound_player *sound;
    const view_kind *game;            // The one that the screen is about. Never null.
    const app_screen *const *screens; // By screen_id.
    // Sees every message before the screen does, and may bring up another screen.
    void (*observe)(desktop_app *app, const char *type, const cJSON *message);
    // The rest is the app's own.
    app_place places[SCREEN_DEPTH_MAX];
    size_t depth;
    bool moved;
    const app_screen *shown;
    void *state;
    char toast[TOAST_SIZE];
    int64_t toast_until_ms;
};

// These take effect when the current call on a screen returns. `argument` is optional. A screen that is
// gone back to is entered anew. The next screen is about the same game as this one.
void app_go(desktop_app *app, screen_id screen, const char *argument);
void app_replace(desktop_app *app, screen_id screen, const char *argument);
void app_back(desktop_app *app);
// Goes back if that is where the player came from, so that two screens that lead to each other don't pile up.
void app_go_or_back(desktop_app *app, screen_id screen, const char *argument);
// To the menu, and from there to `screen` if there is one: by way of the arcade, for a game from there.
void app_home(desktop_app *app, screen_id screen, const char *argument);
// To where the game is chosen: the menu or the arcade.
void app_leave_game(desktop_app *app);
// Says what game the screen is about, or the one just asked for. Null is the front door.
void app_set_game(desktop_app *app, const view_kind *game);
// Sets the argument with which Back will enter this screen.
void app_remember(desktop_app *app, const char *argument);
screen_id app_current(const desktop_app *app);
bool app_is_at(const desktop_app *app, screen_id screen, const char *argument);

// Draws the page's sheet: a panel at most that large in the middle of `bounds`, with a title, Back and
// Mute. Returns the room inside. Back, by button, Escape or controller, sets `*back`; or with null, goes
// back.
ui_rect app_sheet(desktop_app *app, ui_rect bounds, const char *title, float width, float height, bool *back);
// A round button that mutes, and remembers it. With `captioned` its name stands below it.
void app_mute_button(desktop_app *app, ui_rect bounds, bool captioned);
// A line that shows for a few seconds, over any screen. Null takes it away.
void app_toast(desktop_app *app, const char *text);
// Puts text on the clipboard, and toasts `done`.
void app_copy(desktop_app *app, const char *text, const char *done);

// A few soft words in the middle of `bounds`.
void app_note(ui_context *ui, ui_rect bounds, const char *text);
// A spinner, or if there is `trouble`, those words, in the middle of `bounds`.
void app_waiting(desktop_app *app, ui_rect bounds, const char *trouble);
