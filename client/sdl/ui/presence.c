#include "client/sdl/ui/presence.h"

#include "client/sdl/ui/context.h"

bool ui_is_hidden(const ui_context *ui) {
    return SDL_GetWindowFlags(ui->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

bool ui_has_keyboard(const ui_context *ui) {
    return SDL_GetWindowFlags(ui->window) & SDL_WINDOW_INPUT_FOCUS;
}
