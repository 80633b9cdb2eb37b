// What all widgets share: identity, hover, press and focus.
#include "client/sdl/ui/context.h"

#define RING_GAP 4.0F

void ui_set_click_hook(ui_context *ui, void (*on_click)(void *user), void *user) {
    ui->on_click = on_click;
    ui->click_user = user;
}

void ui_click(ui_context *ui) {
    if (ui->on_click) {
        ui->on_click(ui->click_user);
    }
}

void ui_focus_next(ui_context *ui) {
    ui->focus_next = true;
    ui_animate(ui);
}

void ui_clear_focus(ui_context *ui) {
    ui->focus = (ui_target){0};
}

void ui_set_focus(ui_context *ui, int index) {
    ui->focus = index < 0 ? (ui_target){0} : ui->targets[index];
    ui->focus_moved = true;
    ui_animate(ui);
}

static ui_target enlist(ui_context *ui, ui_widget widget) {
    ui_target target = {.area = widget.area, .layer = ui_current_layer(ui), .is_default = widget.is_default};
    target.focusable = !widget.disabled && !widget.pointer_only;
    target.id = target.name = ui_hash_text((uint64_t)target.layer << 32, widget.label);
    for (int i = 0; i < ui->target_count; i++) {
        target.id += ui->targets[i].name == target.name;
    }
    if (!widget.disabled && ui_listening(ui)) {
        ui_time_target(ui, &target);
    }
    if (ui->target_count < UI_TARGETS_MAX) {
        ui->targets[ui->target_count++] = target;
        if (ui->focus_next && target.focusable) {
            ui->focus_next = false;
            ui_set_focus(ui, ui->target_count - 1);
        }
    }
    return target;
}

ui_state ui_interact(ui_context *ui, ui_widget widget) {
    ui_target target = enlist(ui, widget);
    ui_log_widget(ui, widget.label, widget.area,
                  !widget.disabled && ui->now_ms >= ui_clickable_ms(ui, &target));
    if (widget.disabled || !ui_listening(ui)) {
        return (ui_state){0};
    }
    ui_pointer pointer = ui_pointer_in(ui, widget.area);
    // Of widgets that overlap, the last one drawn keeps the press.
    if (pointer.pressed) {
        ui->held = target;
    }
    bool held =
        ui->held.id == target.id && ui->input.pressed_ms >= target.ready_ms && !ui_is_second_click(ui);
    ui_state state = {
        .hover = pointer.hover, .held = held && ui->input.down, .focused = ui->focus.id == target.id};
    bool by_default = widget.is_default && !ui->focus.id && !ui->last_scene.has_board;
    bool by_pointer = held && ui->input.moment.released && ui_points_at(ui, widget.area, pointer.at);
    ui->input.spent |= by_pointer && !widget.repeats;
    state.clicked = by_pointer || ((state.focused || by_default) && ui_accept_from(ui, target.ready_ms));
    ui->scene.points_at_widget |= state.hover;
    return state;
}

void ui_focus_ring(ui_context *ui, ui_state state, ui_rect area, float radius) {
    if (state.focused && ui->input.using_keys) {
        ui_box(ui, ui_inset(area, -RING_GAP, -RING_GAP),
               (ui_box_style){.radius = radius + RING_GAP,
                              .border = UI_GOLD,
                              .border_width = 2.5F,
                              .glow = ui_fade(UI_GOLD, 0.5F),
                              .glow_size = 8});
    }
}

ui_state ui_hotspot(ui_context *ui, ui_rect area, const char *label, float radius) {
    ui_state state = ui_interact(ui, (ui_widget){.label = label, .area = area});
    ui_focus_ring(ui, state, area, radius);
    if (state.clicked) {
        ui_click(ui);
    }
    return state;
}

static int follow(const ui_context *ui, const ui_target *target) {
    int index = ui_focus_find(ui->targets, ui->target_count, target->id);
    return index < 0 && target->id ? ui_focus_heir(ui->targets, ui->target_count, target) : index;
}

static int navigate(const ui_context *ui, int from, ui_action action) {
    if (action == UI_ACTION_NEXT || action == UI_ACTION_PREVIOUS) {
        int step = action == UI_ACTION_NEXT ? 1 : -1;
        int to = ui_focus_step(ui->targets, ui->target_count, from, step);
        return to < 0 && !ui->scene.has_board ? ui_focus_step(ui->targets, ui->target_count, -1, step) : to;
    }
    if (action == UI_ACTION_NONE || action > UI_ACTION_RIGHT) {
        return from;
    }
    if (from < 0) {
        return ui_focus_first(ui->targets, ui->target_count);
    }
    int to = ui_focus_toward(ui->targets, ui->target_count, ui->targets[from].area, ui_direction(action));
    return to < 0 ? from : to;
}

static void follow_layers(ui_context *ui) {
    for (int i = 0; i < ui->target_count; i++) {
        ui->targets[i].focusable &= ui->targets[i].layer == ui->scene.layers;
    }
    if (ui->scene.layers == ui->last_scene.layers) {
        return;
    }
    if (ui->last_scene.layers == 0) {
        ui->focus_below_modal = ui->focus;
    } else if (ui->scene.layers == 0 && ui->focus.layer > 0) {
        ui->focus = ui->focus_below_modal;
    }
    ui->input.down = false;
    ui_animate(ui);
}

static void follow_press(ui_context *ui) {
    int held = follow(ui, &ui->held);
    if (!ui->input.down) {
        ui->held = (ui_target){0};
        ui->dragged = NULL;
        ui->drag_taken = false;
    } else if (held >= 0) {
        ui->held = ui->targets[held];
    }
}

void ui_settle_focus(ui_context *ui) {
    if (ui->input.spent) {
        ui_note_click(ui);
    }
    follow_layers(ui);
    follow_press(ui);
    int from = follow(ui, &ui->focus);
    int to = navigate(ui, from, ui->input.moment.action);
    ui_target focus = to < 0 ? (ui_target){0} : ui->targets[to];
    if (focus.id != ui->focus.id) {
        ui_set_focus(ui, to);
    }
    ui->focus = focus;
}
