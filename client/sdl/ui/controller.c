// Game controllers: plugging in, buttons, and a stick that repeats like a key.
#include "client/sdl/ui/context.h"

enum {
    REPEAT_DELAY_MS = 380,
    REPEAT_INTERVAL_MS = 120,
};

// The gap between these keeps a stick near the threshold from stuttering.
#define STICK_ENGAGED 0.55F
#define STICK_RELEASED 0.35F

static const ui_action BUTTON_ACTIONS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = UI_ACTION_ACCEPT,
    [SDL_CONTROLLER_BUTTON_B] = UI_ACTION_BACK,
    [SDL_CONTROLLER_BUTTON_START] = UI_ACTION_NEXT,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = UI_ACTION_NEXT,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = UI_ACTION_PREVIOUS,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = UI_ACTION_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = UI_ACTION_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = UI_ACTION_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = UI_ACTION_RIGHT,
};

static void plug_in(ui_input *input, int device) {
    for (int i = 0; i < UI_CONTROLLERS_MAX; i++) {
        if (!input->controllers[i]) {
            input->controllers[i] = SDL_GameControllerOpen(device);
            return;
        }
    }
}

static void unplug(ui_input *input) {
    for (int i = 0; i < UI_CONTROLLERS_MAX; i++) {
        if (input->controllers[i] && !SDL_GameControllerGetAttached(input->controllers[i])) {
            SDL_GameControllerClose(input->controllers[i]);
            input->controllers[i] = NULL;
        }
    }
    input->stick = (ui_point){0};
    input->held_buttons = 0;
    input->stick_action = input->repeating = UI_ACTION_NONE;
}

static bool act(ui_input *input, ui_action action, int delay_ms) {
    input->moment.action = action;
    input->using_keys = true;
    input->repeating = action <= UI_ACTION_RIGHT ? action : UI_ACTION_NONE;
    input->repeat_at_ms = (int64_t)SDL_GetTicks64() + delay_ms;
    return action != UI_ACTION_NONE;
}

static ui_action lean_of(const ui_input *input) {
    ui_point stick = input->stick;
    ui_point held = ui_direction(input->stick_action);
    if (stick.x * held.x + stick.y * held.y > STICK_RELEASED) {
        return input->stick_action;
    }
    if (fmaxf(fabsf(stick.x), fabsf(stick.y)) < STICK_ENGAGED) {
        return UI_ACTION_NONE;
    }
    if (fabsf(stick.x) > fabsf(stick.y)) {
        return stick.x < 0 ? UI_ACTION_LEFT : UI_ACTION_RIGHT;
    }
    return stick.y < 0 ? UI_ACTION_UP : UI_ACTION_DOWN;
}

static bool on_axis(ui_input *input, const SDL_ControllerAxisEvent *event) {
    float value = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    if (event->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        input->stick.x = value;
    } else if (event->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        input->stick.y = value;
    }
    ui_action before = input->stick_action;
    input->stick_action = lean_of(input);
    return input->stick_action != before && act(input, input->stick_action, REPEAT_DELAY_MS);
}

static bool on_button(ui_input *input, const SDL_ControllerButtonEvent *event) {
    if (event->button >= SDL_CONTROLLER_BUTTON_MAX) {
        return false;
    }
    ui_action action = BUTTON_ACTIONS[event->button];
    if (event->state == SDL_PRESSED) {
        input->moment.buttons = 1U << event->button;
        input->held_buttons |= input->moment.buttons;
        act(input, action, REPEAT_DELAY_MS);
        return true;
    }
    input->held_buttons &= ~(1U << event->button);
    if (action == input->repeating) {
        input->repeating = UI_ACTION_NONE;
    }
    return false;
}

bool ui_handle_controller(ui_context *ui, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(&ui->input, event->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(&ui->input);
        return false;
    case SDL_CONTROLLERAXISMOTION:
        return on_axis(&ui->input, &event->caxis);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return on_button(&ui->input, &event->cbutton);
    default:
        return false;
    }
}

bool ui_repeat_controller(ui_context *ui) {
    ui_input *input = &ui->input;
    if (input->repeating == UI_ACTION_NONE) {
        return false;
    }
    ui_wake_at(ui, input->repeat_at_ms);
    input->moment.repeat = (int64_t)SDL_GetTicks64() >= input->repeat_at_ms;
    return input->moment.repeat && act(input, input->repeating, REPEAT_INTERVAL_MS);
}
