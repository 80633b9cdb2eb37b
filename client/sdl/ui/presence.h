// Whether the player can be at the window.
#pragma once

#include "client/sdl/ui/ui.h"

// Minimised, or otherwise off the screen. A change of either brings a frame.
bool ui_is_hidden(const ui_context *ui);
bool ui_has_keyboard(const ui_context *ui);
