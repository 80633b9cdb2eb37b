// Who runs the server: its name, its contact and its privacy page.
#pragma once

#include "client/sdl/app/app.h"

// `details` is as model_server_details gives it. With nothing to say, the height is 0.
float operator_height(ui_context *ui, const cJSON *details, float width);
// Cuts that off the top of `area`.
void operator_draw(desktop_app *app, const cJSON *details, ui_rect *area);
