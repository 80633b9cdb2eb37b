// What a board asks of the keys, the controller and the mouse beyond what widgets do.
#include "client/sdl/ui/context.h"

bool ui_is_repeat(const ui_context *ui) {
    return ui->input.moment.repeat;
}

static bool board_listens(const ui_context *ui) {
    return ui_listening(ui) && !ui->focus.id;
}

SDL_Keysym ui_meant_key(SDL_Keysym key) {
    static const SDL_Scancode keypad[] = {
        SDL_SCANCODE_END,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_LEFT,
        SDL_SCANCODE_CLEAR,  SDL_SCANCODE_RIGHT,  SDL_SCANCODE_HOME,     SDL_SCANCODE_UP,
        SDL_SCANCODE_PAGEUP, SDL_SCANCODE_INSERT, SDL_SCANCODE_DELETE,
    };
    bool on_keypad = key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_PERIOD;
    bool on_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    if (on_keypad && !(key.mod & KMOD_NUM)) {
        key.scancode = keypad[key.scancode - SDL_SCANCODE_KP_1];
        key.sym =
            key.scancode == SDL_SCANCODE_DELETE ? SDLK_DELETE : SDL_SCANCODE_TO_KEYCODE((int)key.scancode);
    } else if (on_letter && key.sym > SDLK_DELETE && !(key.sym & SDLK_SCANCODE_MASK)) {
        // So that Ctrl+V pastes where the layout has no V.
        key.sym = SDLK_a + (int)(key.scancode - SDL_SCANCODE_A);
    } else if (key.sym == SDLK_UNKNOWN) {
        // A dead key has a place, though it has no sign.
        key.sym = SDL_SCANCODE_TO_KEYCODE((int)key.scancode);
    }
    return key;
}

bool ui_key_at(ui_context *ui, SDL_Scancode place) {
    const ui_moment *moment = &ui->input.moment;
    bool for_widget = ui->focus.id && moment->action != UI_ACTION_NONE;
    return place && moment->key && moment->scancode == place && !for_widget && ui_key(ui, moment->key);
}

SDL_Scancode ui_take_any_key(ui_context *ui) {
    const ui_moment *moment = &ui->input.moment;
    return moment->key && ui_key(ui, moment->key) ? moment->scancode : SDL_SCANCODE_UNKNOWN;
}

bool ui_action_is_typed(const ui_context *ui) {
    return ui->input.moment.key != SDLK_UNKNOWN;
}

bool ui_key_held(const ui_context *ui, SDL_Scancode key) {
    for (int i = 0; key && i < UI_HELD_KEYS_MAX; i++) {
        if (ui->input.held_keys[i] == key) {
            return board_listens(ui);
        }
    }
    return false;
}

void ui_note_key(ui_input *input, SDL_Scancode key, bool down) {
    SDL_Scancode *vacant = NULL;
    for (SDL_Scancode *held = input->held_keys; held < input->held_keys + UI_HELD_KEYS_MAX; held++) {
        // After Num Lock, a key of the keypad would come up as another.
        *held = *held == key || key == SDL_SCANCODE_NUMLOCKCLEAR ? SDL_SCANCODE_UNKNOWN : *held;
        vacant = *held == SDL_SCANCODE_UNKNOWN ? held : vacant;
    }
    if (down && vacant) {
        *vacant = key;
    }
}

bool ui_direction_held(const ui_context *ui, ui_action direction) {
    static const SDL_GameControllerButton buttons[] = {
        [UI_ACTION_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
        [UI_ACTION_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        [UI_ACTION_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
        [UI_ACTION_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    };
    if (direction < UI_ACTION_UP || direction > UI_ACTION_RIGHT || !board_listens(ui)) {
        return false;
    }
    return ui->input.stick_action == direction || (ui->input.held_buttons >> buttons[direction] & 1U);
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

bool ui_take_pad(ui_context *ui, SDL_GameControllerButton button) {
    ui_moment *moment = &ui->input.moment;
    if (!ui_listening(ui) || !(moment->buttons >> button & 1U)) {
        return false;
    }
    moment->buttons = 0;
    moment->action = UI_ACTION_NONE;
    return true;
}

bool ui_pad(ui_context *ui, SDL_GameControllerButton button) {
    return board_listens(ui) && ui_take_pad(ui, button);
}

bool ui_right_click(ui_context *ui, ui_rect area, ui_point *at) {
    bool clicked = ui->input.moment.right_pressed && ui_points_at(ui, area, ui->input.at);
    if (clicked) {
        ui->input.moment.right_pressed = false;
        *at = ui->input.at;
    }
    return clicked;
}
