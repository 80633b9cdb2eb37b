// The frame that most screens stand in.
#include "client/sdl/app/app.h"
#include "client/sdl/core/text.h"

void app_mute_button(desktop_app *app, ui_rect bounds, bool captioned) {
    bool muted = model_setting(app->model, MODEL_MUTED);
    ui_button_style style = {.kind = captioned ? UI_BUTTON_TOOL : UI_BUTTON_ROUND,
                             .icon = muted ? "muted" : "sound"};
    if (ui_button_ex(app->ui, bounds, muted ? tr("app:unmute") : tr("app:mute"), style)) {
        model_set_setting(app->model, MODEL_MUTED, !muted);
        sound_set_muted(app->sound, !muted);
    }
}

ui_rect app_sheet(desktop_app *app, ui_rect bounds, const char *title, float width, float height,
                  bool *back) {
    ui_rect sheet = ui_centered(ui_inset(bounds, 10, 10), width, height);
    ui_panel(app->ui, sheet);
    ui_rect inside = ui_inset(sheet, 16, 14);
    ui_rect mute = {inside.x + inside.w - UI_BUTTON_HEIGHT, inside.y, UI_BUTTON_HEIGHT, UI_BUTTON_HEIGHT};
    bool going_back = ui_header(app->ui, &inside, title);
    app_mute_button(app, mute, false);
    if (back) {
        *back = going_back;
    } else if (going_back) {
        app_back(app);
    }
    return inside;
}

void app_note(ui_context *ui, ui_rect bounds, const char *text) {
    ui_paragraph(ui, ui_centered(bounds, 360, 48), text,
                 UI_STYLE(.size = bounds.w < 300 ? 13 : 16, .color = UI_SOFT, .align = UI_CENTER));
}

void app_waiting(desktop_app *app, ui_rect bounds, const char *trouble) {
    if (trouble && trouble[0]) {
        app_note(app->ui, bounds, trouble);
    } else {
        ui_spinner(app->ui, ui_centered(bounds, 40, 40));
    }
}
