// Shows the app's screens, and hands them what the server sends.
#pragma once

#include "client/sdl/app/app.h"

// Runs until the window is closed.
void app_run(desktop_app *app);
