// When frames happen, and what begins and ends each.
#include "client/sdl/ui/context.h"

enum {
    EVENTS_PER_FRAME_MAX = 1024,
    // A signal that lands on another thread does not end the wait.
    WAIT_MAX_MS = 500,
    CONTROLLER_POLL_MS = 10,
};

static int64_t clock_ms(void) {
    return (int64_t)SDL_GetTicks64();
}

int64_t ui_now_ms(const ui_context *ui) {
    return ui->now_ms;
}

void ui_wake_at(ui_context *ui, int64_t at_ms) {
    ui->wake_at_ms = SDL_min(ui->wake_at_ms, at_ms);
}

void ui_animate(ui_context *ui) {
    ui_wake_at(ui, ui->now_ms);
}

void ui_wake(ui_context *ui) {
    if (SDL_AtomicCAS(&ui->woken, 0, 1)) {
        SDL_PushEvent(&(SDL_Event){.type = ui->wake_event});
    }
}

ui_rect ui_screen(const ui_context *ui) {
    return ui->screen;
}

bool ui_portrait(const ui_context *ui) {
    return ui->screen.h > ui->screen.w;
}

float ui_scale(const ui_context *ui) {
    return ui->scale;
}

static void wait_for_event(int64_t wait_ms) {
    // With a controller plugged in, SDL's own wait wakes a thousand times a second.
    if (SDL_NumJoysticks() > 0) {
        SDL_Delay((uint32_t)SDL_min(wait_ms, CONTROLLER_POLL_MS));
    } else {
        SDL_WaitEventTimeout(NULL, (int)SDL_min(wait_ms, WAIT_MAX_MS));
    }
}

static bool take_input(ui_context *ui) {
    SDL_Event event;
    SDL_PumpEvents();
    for (int i = 0; i < EVENTS_PER_FRAME_MAX; i++) {
        if (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) != 1) {
            break;
        }
        if (ui_handle_event(ui, &event)) {
            ui->input.moment.at_ms = clock_ms() - (uint32_t)(SDL_GetTicks() - event.common.timestamp);
            return true;
        }
    }
    if (SDL_AtomicSet(&ui->woken, 0)) {
        ui_animate(ui);
    }
    return ui_repeat_controller(ui);
}

// Returns whether it was input that ended the wait.
static bool wait_for_frame(ui_context *ui) {
    while (!ui->quit) {
        if (take_input(ui)) {
            return true;
        }
        int64_t due_ms = SDL_max(ui->wake_at_ms, ui->now_ms + ui->frame_interval_ms);
        int64_t now_ms = clock_ms();
        if (due_ms <= now_ms) {
            break;
        }
        wait_for_event(due_ms - now_ms);
    }
    return false;
}

static void measure(ui_context *ui) {
    int width = 1;
    int height = 1;
    int device_width = 1;
    SDL_GetWindowSize(ui->window, &width, &height);
    SDL_GetRendererOutputSize(ui->renderer, &device_width, NULL);
    ui->window_scale = ui_fit_scale(width, height);
    ui->scale = ui->window_scale * (float)SDL_max(device_width, 1) / (float)SDL_max(width, 1);
    ui->screen = (ui_rect){0, 0, (float)width / ui->window_scale, (float)height / ui->window_scale};
}

bool ui_begin_frame(ui_context *ui) {
    ui_moment *moment = &ui->input.moment;
    *moment = (ui_moment){0};
    // What input changed is drawn before the next input, which so meets the screen it was meant for.
    bool had_input = !ui->settling && wait_for_frame(ui);
    ui->settling = moment->released || moment->action || moment->key;
    ui->now_ms = clock_ms();
    ui->wake_at_ms = had_input ? ui->now_ms : UI_NEVER;
    if (ui->quit) {
        return false;
    }
    measure(ui);
    ui->input.pressed_ms = moment->pressed ? moment->at_ms : ui->input.pressed_ms;
    ui_remember_targets(ui);
    ui->scene = (ui_scene){0};
    ui->target_count = ui->clip_depth = ui->layer_depth = ui->scroll_depth = 0;
    ui->clips[0] = ui->screen;
    ui->opacity = 1;
    SDL_RenderSetClipRect(ui->renderer, NULL);
    ui_log_begin(ui);
    if (ui->last_scene.has_board && ui->focus.id && moment->action == UI_ACTION_BACK) {
        ui_clear_focus(ui);
        *moment = (ui_moment){0};
    }
    return true;
}

static void follow_typing(ui_context *ui) {
    if (ui->scene.typing == ui->last_scene.typing) {
        return;
    }
    ui->input.composition[0] = '\0';
    if (ui->scene.typing == UI_FIELD_FOCUSED) {
        SDL_StartTextInput();
        return;
    }
    SDL_StopTextInput();
    ui->editor.id = 0;
    // Text typed right after a click on a field arrives before the field has the focus.
    SDL_EventState(SDL_TEXTINPUT, ui->scene.typing == UI_FIELD_SHOWN ? SDL_ENABLE : SDL_DISABLE);
}

void ui_end_frame(ui_context *ui) {
    ui_settle_focus(ui);
    follow_typing(ui);
    if (ui->scene.points_at_widget != ui->last_scene.points_at_widget && ui->hand) {
        SDL_SetCursor(ui->scene.points_at_widget ? ui->hand : SDL_GetDefaultCursor());
    }
    SDL_RenderPresent(ui->renderer);
    ui_cache_end_frame(&ui->cache);
    ui_log_end(ui);
    ui->last_scene = ui->scene;
}

void ui_set_preferences(ui_context *ui, user_preferences preferences) {
    ui->preferences = preferences;
}

const user_preferences *ui_preferences(const ui_context *ui) {
    return &ui->preferences;
}

float ui_motion_share(const ui_context *ui, float share) {
    return ui->preferences.reduced_motion ? 1 : share;
}
