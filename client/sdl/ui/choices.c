// Widgets that choose: tabs, steppers, sliders, rows and the yes-or-no dialog.
#include "client/sdl/core/text.h"
#include "client/sdl/ui/context.h"

#define KNOB_RADIUS 9.0F

static const ui_skin CHOSEN = {
    .face = {{{0, 0x7f58e8ff}, {1, 0x5330b8ff}}},
    .radius = UI_ROUND,
    .border_width = 1,
    .shine = 0xffffff59,
};

static void draw_track(ui_context *ui, ui_rect area) {
    ui_box(
        ui, area,
        (ui_box_style){.radius = UI_ROUND, .top = ui_themed(ui, UI_WELL), .border = ui_themed(ui, UI_LINE)});
}

static ui_text_style choice_style(bool lit) {
    return UI_STYLE(.size = 13.5F, .color = lit ? UI_WHITE : UI_SOFT, .bold = true, .align = UI_CENTER,
                    .shrink = true);
}

static bool choice(ui_context *ui, ui_rect area, const char *label, bool selected) {
    if (selected) {
        ui_draw_themed(ui, area, CHOSEN);
    }
    ui_state state = ui_hotspot(ui, area, label, UI_ROUND);
    ui_label(ui, ui_inset(area, 4, 0), label, choice_style(selected || state.hover));
    return state.clicked;
}

static float tab_weight(ui_context *ui, const char *label) {
    return ui_text_width(ui, label, choice_style(false)) + 28;
}

bool ui_tabs(ui_context *ui, ui_rect area, const char *const *labels, int count, int *selected) {
    draw_track(ui, area);
    ui_rect row = ui_inset(area, 3, 3);
    float total = 0;
    for (int i = 0; i < count; i++) {
        total += tab_weight(ui, labels[i]);
    }
    float width = row.w;
    int before = *selected;
    for (int i = 0; i < count; i++) {
        if (choice(ui, ui_cut_left(&row, width * tab_weight(ui, labels[i]) / total), labels[i],
                   i == before)) {
            *selected = i;
        }
    }
    return *selected != before;
}

static bool arrow(ui_context *ui, ui_rect area, const char *label, bool onward) {
    phrase_text name = TR(onward ? "app:stepOn" : "app:stepBack", WITH(label, label ? label : ""));
    ui_state state =
        ui_interact(ui, (ui_widget){.label = name.text, .area = area, .pointer_only = true, .repeats = true});
    ui_draw_themed(ui, ui_inset(area, 3, 3), CHOSEN);
    ui_icon(ui, onward ? "forward" : "back", ui_centered(area, 18, 18), state.hover ? UI_GOLD : UI_TEXT);
    return state.clicked;
}

int ui_stepper(ui_context *ui, ui_rect area, const char *label, const char *value) {
    ui_state state = ui_interact(ui, (ui_widget){.label = label, .area = area});
    draw_track(ui, area);
    ui_focus_ring(ui, state, area, UI_ROUND);
    int step = state.focused ? ui_take_sideways(ui) + state.clicked : 0;
    step -= arrow(ui, ui_cut_left(&area, area.h), label, false);
    step += arrow(ui, ui_cut_right(&area, area.h), label, true);
    ui_text(ui, area, value, UI_STYLE(.size = 14.5F, .bold = true, .align = UI_CENTER, .shrink = true));
    if (step != 0) {
        ui_click(ui);
    }
    return step;
}

bool ui_slider(ui_context *ui, ui_rect area, const char *label, float *value, float step) {
    ui_state state = ui_interact(ui, (ui_widget){.label = label, .area = area});
    ui_rect track = ui_centered(area, area.w - 2 * KNOB_RADIUS, 8);
    float before = *value;
    int way = state.focused ? ui_take_sideways(ui) : 0;
    if (way != 0) {
        *value = ui_unit(*value + step * (float)way);
    } else if ((state.held || (state.clicked && ui->input.moment.released)) && track.w > 0) {
        ui->drag_taken = true;
        *value = ui_unit((ui->input.at.x - track.x) / track.w);
    }
    ui_progress(ui, track, *value, 0);
    ui_point center = {track.x + track.w * ui_unit(*value), ui_center(track).y};
    ui_rect knob = ui_around(center, 2 * KNOB_RADIUS, 2 * KNOB_RADIUS);
    ui_box(ui, knob,
           (ui_box_style){.radius = UI_ROUND,
                          .top = 0xfff3b8ff,
                          .bottom = 0xf6a81fff,
                          .glow = state.hover ? 0xffd25e90 : 0x00000070,
                          .glow_size = 6});
    ui_focus_ring(ui, state, knob, UI_ROUND);
    return *value != before;
}

bool ui_list_row(ui_context *ui, ui_rect area, const char *label, bool highlighted) {
    ui_state state = ui_interact(ui, (ui_widget){.label = label, .area = area});
    if (highlighted) {
        ui_highlight(ui, area);
    }
    ui_fill(ui, area, 11, ui_fade(UI_WHITE, state.hover ? 0.12F : 0.04F));
    // Inside the row, where a list's clip cannot cut it.
    ui_focus_ring(ui, state, ui_inset(area, 4, 4), 7);
    if (state.clicked) {
        ui_click(ui);
    }
    return state.clicked;
}

static ui_answer ask(ui_context *ui, const char *title, const char *text, const char *yes, const char *no,
                     ui_answer usual) {
    const float padding = 24;
    ui_text_style style = {.size = 15, .color = UI_SOFT, .align = UI_CENTER};
    float width = fminf(440, ui->screen.w - padding);
    float trim = 4 * padding + 2 * UI_BUTTON_HEIGHT;
    while (style.size > 10 &&
           ui_paragraph_height(ui, width - 2 * padding, text, style) + trim > ui->screen.h) {
        style.size--;
    }
    float text_height = ui_paragraph_height(ui, width - 2 * padding, text, style);
    ui_rect panel = ui_centered(ui->screen, width, text_height + trim);
    ui_begin_modal(ui);
    ui_panel(ui, panel);
    ui_rect room = ui_inset(panel, padding, padding);
    ui_title(ui, ui_cut_top(&room, UI_BUTTON_HEIGHT), title);
    ui_paragraph(ui, ui_offset(room, 0, padding / 2), text, style);
    ui_rect buttons = ui_cut_bottom(&room, UI_BUTTON_HEIGHT);
    bool refused = (usual == UI_NO ? ui_primary : ui_button)(
                       ui, yes ? ui_column(buttons, 0, 2, 14) : ui_centered(buttons, 190, buttons.h), no) ||
                   ui_back(ui);
    bool agreed = yes && (usual == UI_YES ? ui_primary : ui_button)(ui, ui_column(buttons, 1, 2, 14), yes);
    ui_end_modal(ui);
    if (refused) {
        return UI_NO;
    }
    return agreed ? UI_YES : UI_UNANSWERED;
}

ui_answer ui_confirm(ui_context *ui, const char *title, const char *text, const char *yes, const char *no) {
    return ask(ui, title, text, yes, no, UI_YES);
}

ui_answer ui_confirm_loss(ui_context *ui, const char *title, const char *text, const char *yes,
                          const char *no) {
    return ask(ui, title, text, yes, no, UI_NO);
}

bool ui_tell(ui_context *ui, const char *title, const char *text, const char *close) {
    return ask(ui, title, text, NULL, close, UI_NO) != UI_UNANSWERED;
}
