// Choosing a server, or none, and who runs it.
#include "client/sdl/app/browser.h"
#include "client/sdl/core/text.h"
#include "client/sdl/player/form.h"
#include "client/sdl/player/operator.h"

static void enter(desktop_app *app, void *state, const char *argument) {
    (void)argument;
    text_form *address = state;
    SDL_utf8strlcpy(address->text, model_server(app->model), sizeof address->text);
}

static void draw_status(desktop_app *app, ui_rect area) {
    model_line_status status = model_status(app->model);
    ui_well(app->ui, area);
    area = ui_inset(area, 14, 0);
    ui_color color = status == MODEL_OFFLINE ? UI_SOFT : UI_GOLD;
    ui_circle(app->ui, ui_center(ui_cut_left(&area, 20)), 5, status == MODEL_ONLINE ? UI_GOOD : color);
    phrase_text connected =
        TR("player:connectedAs", WITH(name, phrase_name(model_player_name(app->model)).text));
    ui_text(app->ui, area, status == MODEL_ONLINE ? connected.text : model_status_text(app->model),
            UI_STYLE(.size = 14, .shrink = true));
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    const form_words words = {tr("player:address"), tr("player:addressExample"), tr("player:connect"),
                              .hint = tr("player:addressHint")};
    text_form *address = state;
    float about =
        operator_height(app->ui, model_server_details(app->model), SDL_min(560, bounds.w - 20) - 32);
    ui_rect area = app_sheet(app, bounds, tr("player:server"), 560, 316 + about, NULL);
    operator_draw(app, model_server_details(app->model), &area);
    if (form_draw(app->ui, &area, &words, address)) {
        const char *fault = model_set_server(app->model, address->text);
        form_note(address, fault ? fault : "", true);
    }
    draw_status(app, ui_cut_top(&area, UI_BUTTON_HEIGHT));
    bool offline = model_status(app->model) == MODEL_OFFLINE;
    ui_rect row = ui_cut_bottom(&area, UI_BUTTON_HEIGHT);
    if (message_has(model_welcome(app->model), FIELD(role))) {
        if (ui_button_ex(app->ui, ui_column(row, 0, 2, 8), tr("server:console"),
                         UI_BUTTON(.icon = "shield"))) {
            app_open_console(app);
        }
        row = ui_column(row, 1, 2, 8);
    }
    if (ui_button(app->ui, row, offline ? tr("app:goOnline") : tr("player:goOffline"))) {
        (offline ? model_reconnect : model_go_offline)(app->model);
    }
}

const app_screen server_screen = {"player:server", sizeof(text_form), enter, NULL, frame, NULL};
