// What shows on every screen: the state of the connection, and toasts.
#pragma once

#include "client/sdl/app/app.h"

// Of the strip along the top; 0 while there is nothing to say.
float notices_height(const desktop_app *app);
void notices_draw(desktop_app *app, ui_rect strip);
