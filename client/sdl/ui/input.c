// This frame's input, as screens and widgets ask for it.
#include "client/sdl/ui/context.h"

#define MODAL_SHADE 0x060218b4U

int ui_current_layer(const ui_context *ui) {
    return ui->layers[ui_level(ui->layer_depth)];
}

bool ui_listening(const ui_context *ui) {
    return ui_current_layer(ui) == ui->last_scene.layers;
}

void ui_begin_modal(ui_context *ui) {
    ui->layers[ui_level(++ui->layer_depth)] = ++ui->scene.layers;
    ui_fill(ui, ui->screen, 0, MODAL_SHADE);
}

void ui_end_modal(ui_context *ui) {
    ui->layer_depth--;
}

void ui_reset(ui_context *ui) {
    ui->input.moment = (ui_moment){0};
    ui->input.down = false;
    ui->focus = ui->held = ui->focus_below_modal = (ui_target){0};
    ui->focus_next = false;
    ui->editor.id = 0;
    ui->target_count = ui->readiness.known_count = 0;
    ui_animate(ui);
}

bool ui_points_at(const ui_context *ui, ui_rect area, ui_point point) {
    return ui_listening(ui) && ui_contains(area, point) && ui_contains(ui_clip(ui), point);
}

ui_pointer ui_pointer_in(const ui_context *ui, ui_rect area) {
    const ui_input *input = &ui->input;
    bool began_here = ui_points_at(ui, area, input->origin);
    return (ui_pointer){
        .at = input->at,
        .origin = input->origin,
        .hover = (input->hovering || input->down) && ui_points_at(ui, area, input->at),
        .pressed = began_here && input->moment.pressed,
        .down = began_here && input->down,
        .released = began_here && input->moment.released,
    };
}

ui_pointer ui_claim_pointer(ui_context *ui, ui_rect area) {
    ui_pointer pointer = ui_pointer_in(ui, area);
    return ui->held.id || ui_is_second_click(ui) ? (ui_pointer){.at = pointer.at, .origin = pointer.origin}
                                                 : pointer;
}

bool ui_take_if(ui_context *ui, bool wanted) {
    if (!wanted || !ui_listening(ui)) {
        return false;
    }
    ui->input.moment.action = UI_ACTION_NONE;
    ui->input.moment.key = SDLK_UNKNOWN;
    return true;
}

bool ui_take(ui_context *ui, ui_action action) {
    if (action == UI_ACTION_ACCEPT) {
        return ui_accept_from(ui, SDL_max(ui->scene.ready_ms, ui->last_scene.ready_ms));
    }
    return ui_take_if(ui, action != UI_ACTION_NONE && ui->input.moment.action == action);
}

bool ui_back(ui_context *ui) {
    return ui_take(ui, UI_ACTION_BACK);
}

ui_action ui_take_action(ui_context *ui) {
    ui_action action = ui->input.moment.action;
    ui->scene.has_board |= ui_listening(ui);
    bool for_board = !ui->focus.id && action != UI_ACTION_NONE && action <= UI_ACTION_ACCEPT;
    return ui_take_if(ui, for_board) ? action : UI_ACTION_NONE;
}

int ui_take_sideways(ui_context *ui) {
    return ui_take(ui, UI_ACTION_LEFT) ? -1 : ui_take(ui, UI_ACTION_RIGHT);
}

bool ui_key(ui_context *ui, SDL_Keycode key) {
    const ui_moment *moment = &ui->input.moment;
    bool plain = !(moment->modifiers & (KMOD_CTRL | KMOD_LALT | KMOD_GUI));
    return ui_take_if(ui, moment->key == key && plain && ui->last_scene.typing != UI_FIELD_FOCUSED);
}

bool ui_shift_held(const ui_context *ui) {
    return (ui->input.moment.modifiers & KMOD_SHIFT) != 0;
}

bool ui_using_keys(const ui_context *ui) {
    return ui->input.using_keys;
}

ui_point ui_direction(ui_action action) {
    return (ui_point){(float)((action == UI_ACTION_RIGHT) - (action == UI_ACTION_LEFT)),
                      (float)((action == UI_ACTION_DOWN) - (action == UI_ACTION_UP))};
}
