// What a board asks of the keys, the controller and the mouse beyond what widgets do.
#include "client/sdl/ui/context.h"

bool ui_is_repeat(const ui_context *ui) {
    return ui->input.moment.repeat;
}

static bool board_listens(const ui_context *ui) {
    return ui_listening(ui) && !ui->focus.id;
}

bool ui_key_held(const ui_context *ui, SDL_Keycode key) {
    for (int i = 0; i < UI_HELD_KEYS_MAX; i++) {
        if (ui->input.held_keys[i] == key) {
            return board_listens(ui);
        }
    }
    return false;
}

void ui_note_key(ui_input *input, SDL_Keycode key, bool down) {
    SDL_Keycode *vacant = NULL;
    for (SDL_Keycode *held = input->held_keys; held < input->held_keys + UI_HELD_KEYS_MAX; held++) {
        *held = *held == key ? SDLK_UNKNOWN : *held;
        vacant = *held == SDLK_UNKNOWN ? held : vacant;
    }
    if (down && vacant) {
        *vacant = key;
    }
}

bool ui_direction_held(const ui_context *ui, ui_action direction) {
    static const struct {
        SDL_Keycode key;
        SDL_GameControllerButton button;
    } sources[] = {
        [UI_ACTION_UP] = {SDLK_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
        [UI_ACTION_DOWN] = {SDLK_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
        [UI_ACTION_LEFT] = {SDLK_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
        [UI_ACTION_RIGHT] = {SDLK_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    };
    if (direction < UI_ACTION_UP || direction > UI_ACTION_RIGHT || !board_listens(ui)) {
        return false;
    }
    return ui_key_held(ui, sources[direction].key) || ui->input.stick_action == direction ||
           (ui->input.held_buttons >> sources[direction].button & 1U);
}

// By the key's place, so that neither Shift nor a layout with signs on the top row hides it.
static int digit_of(SDL_Scancode place) {
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) {
        return ((int)place - SDL_SCANCODE_1 + 1) % 10;
    }
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_0) {
        return ((int)place - SDL_SCANCODE_KP_1 + 1) % 10;
    }
    return -1;
}

int ui_take_digit(ui_context *ui) {
    const ui_moment *moment = &ui->input.moment;
    int digit = moment->key == SDLK_UNKNOWN ? -1 : digit_of(moment->scancode);
    return digit >= 0 && ui_key(ui, moment->key) ? digit : -1;
}

bool ui_pad(ui_context *ui, SDL_GameControllerButton button) {
    ui_moment *moment = &ui->input.moment;
    if (!board_listens(ui) || !(moment->buttons >> button & 1U)) {
        return false;
    }
    moment->buttons = 0;
    moment->action = UI_ACTION_NONE;
    return true;
}

bool ui_right_click(ui_context *ui, ui_rect area, ui_point *at) {
    bool clicked = ui->input.moment.right_pressed && ui_points_at(ui, area, ui->input.at);
    if (clicked) {
        ui->input.moment.right_pressed = false;
        *at = ui->input.at;
    }
    return clicked;
}
