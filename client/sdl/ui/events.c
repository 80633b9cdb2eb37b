// SDL's events as pointer state, keys and actions. Touches arrive as the mouse events SDL makes of them.
#include "client/sdl/ui/context.h"

static void point(ui_context *ui, int x, int y, uint32_t device) {
    ui->input.at = (ui_point){((float)x + 0.5F) / ui->window_scale, ((float)y + 0.5F) / ui->window_scale};
    ui->input.hovering = device != SDL_TOUCH_MOUSEID;
    ui_animate(ui);
}

static bool on_button(ui_context *ui, const SDL_MouseButtonEvent *event) {
    ui_input *input = &ui->input;
    bool down = event->state == SDL_PRESSED;
    if (event->button == SDL_BUTTON_X1 && down) {
        input->moment.action = UI_ACTION_BACK;
        return true;
    }
    if (event->button == SDL_BUTTON_RIGHT && down) {
        point(ui, event->x, event->y, event->which);
        input->moment.right_pressed = true;
        return true;
    }
    if (event->button != SDL_BUTTON_LEFT) {
        return false;
    }
    point(ui, event->x, event->y, event->which);
    input->moment.pressed = down;
    input->moment.released = !down && input->down;
    input->moment.clicks = event->clicks;
    input->down = down;
    input->using_keys = false;
    if (down) {
        input->origin = input->at;
        ui_clear_focus(ui);
    }
    return true;
}

static ui_action action_of(SDL_Keysym key) {
    switch (key.sym) {
    case SDLK_UP:
        return UI_ACTION_UP;
    case SDLK_DOWN:
        return UI_ACTION_DOWN;
    case SDLK_LEFT:
        return UI_ACTION_LEFT;
    case SDLK_RIGHT:
        return UI_ACTION_RIGHT;
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
    case SDLK_SPACE:
        return UI_ACTION_ACCEPT;
    case SDLK_ESCAPE:
    case SDLK_AC_BACK:
        return UI_ACTION_BACK;
    case SDLK_TAB:
        return key.mod & KMOD_SHIFT ? UI_ACTION_PREVIOUS : UI_ACTION_NEXT;
    default:
        return UI_ACTION_NONE;
    }
}

static bool is_typing(const ui_context *ui, SDL_Keysym key) {
    bool printable = key.sym >= SDLK_SPACE && key.sym != SDLK_DELETE && !(key.sym & SDLK_SCANCODE_MASK);
    return ui->last_scene.typing == UI_FIELD_FOCUSED &&
           (ui->input.composition[0] != '\0' || (printable && !(key.mod & (KMOD_CTRL | KMOD_GUI))));
}

static bool may_repeat(const ui_context *ui, ui_action action) {
    if (action == UI_ACTION_NONE) {
        return ui->last_scene.typing == UI_FIELD_FOCUSED;
    }
    return action != UI_ACTION_ACCEPT && action != UI_ACTION_BACK;
}

static bool on_key(ui_context *ui, const SDL_KeyboardEvent *event) {
    SDL_Keysym key = ui_meant_key(event->keysym);
    ui_action action = action_of(key);
    if (is_typing(ui, key) || (event->repeat && !may_repeat(ui, action))) {
        return false;
    }
    if (key.sym == SDLK_F11 || (key.sym == SDLK_RETURN && (key.mod & KMOD_ALT))) {
        ui_set_fullscreen(ui, !ui_fullscreen(ui));
        return false;
    }
    ui->input.moment.action = key.mod & KMOD_ALT ? UI_ACTION_NONE : action;
    ui->input.moment.key = key.sym;
    ui->input.moment.scancode = key.scancode;
    ui->input.moment.repeat = event->repeat != 0;
    ui_note_key(&ui->input, key.scancode, true);
    ui->input.moment.modifiers = key.mod;
    ui->input.using_keys |= action != UI_ACTION_NONE;
    return true;
}

static void on_window(ui_context *ui, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_LEAVE) {
        ui->input.hovering = false;
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        ui->input.repeating = UI_ACTION_NONE;
        ui->input.held_buttons = 0;
        SDL_zeroa(ui->input.held_keys);
    }
    ui_animate(ui);
}

static bool compose(ui_context *ui, const char *composition, const char *typed) {
    SDL_utf8strlcpy(ui->input.composition, composition, UI_TYPED_SIZE);
    SDL_utf8strlcpy(ui->input.moment.typed, typed, UI_TYPED_SIZE);
    return true;
}

bool ui_handle_event(ui_context *ui, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        ui->quit = true;
        return true;
    case SDL_WINDOWEVENT:
        on_window(ui, &event->window);
        return false;
    case SDL_RENDER_DEVICE_RESET:
        ui_cache_clear(&ui->cache);
        return true;
    case SDL_MOUSEMOTION:
        point(ui, event->motion.x, event->motion.y, event->motion.which);
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_MIDDLE) {
            ui->middle_clicks += event->type == SDL_MOUSEBUTTONUP;
            return true;
        }
        return on_button(ui, &event->button);
    case SDL_MOUSEWHEEL:
        ui->input.moment.wheel += event->wheel.preciseY;
        ui_animate(ui);
        return false;
    case SDL_KEYDOWN:
        return on_key(ui, &event->key);
    case SDL_KEYUP:
        ui_note_key(&ui->input, ui_meant_key(event->key.keysym).scancode, false);
        ui_animate(ui);
        return false;
    case SDL_TEXTINPUT:
        return compose(ui, "", event->text.text);
    case SDL_TEXTEDITING:
        return compose(ui, event->edit.text, "");
    case SDL_TEXTEDITING_EXT:
        compose(ui, event->editExt.text, "");
        SDL_free(event->editExt.text);
        return true;
    default:
        return ui_handle_controller(ui, event);
    }
}
