#include "client/sdl/player/form.h"

#include "client/sdl/core/text.h"

ui_rect form_row(ui_context *ui, ui_rect *area, const char *label, const char *hint, ui_color hint_color) {
    ui_rect part = ui_cut_top(area, FORM_HEIGHT);
    ui_text(ui, ui_cut_top(&part, 22), label,
            UI_STYLE(.size = 11, .bold = true, .caps = true, .color = UI_SOFT));
    ui_rect row = ui_cut_top(&part, UI_BUTTON_HEIGHT);
    ui_paragraph(ui, ui_offset(part, 0, 5), hint, UI_STYLE(.size = 12, .color = hint_color));
    return row;
}

bool form_draw(ui_context *ui, ui_rect *area, const form_words *words, text_form *form) {
    ui_color outcome = form->failed ? UI_DANGER : UI_GOOD;
    bool noted = form->note[0];
    ui_rect row =
        form_row(ui, area, words->label, noted ? form->note : words->hint, noted ? outcome : UI_SOFT);
    ui_rect button = ui_cut_right(&row, 110);
    ui_cut_right(&row, 8);
    if (words->is_locked) {
        form->text[0] = '\0';
        form_locked(ui, row, words->placeholder);
        return (words->is_chief ? ui_primary : ui_button)(ui, button, words->button);
    }
    ui_rect eye = ui_cut_right(&row, words->is_secret ? 44 : 0);
    ui_field_event event = (words->is_secret && !form->uncovered ? ui_masked_field : ui_field)(
        ui, row, words->label, words->placeholder, form->text, sizeof form->text);
    if (words->is_secret &&
        ui_button_ex(ui, ui_centered(ui_offset(eye, 4, 0), 36, 36),
                     tr(form->uncovered ? "desktop:hideTyped" : "desktop:showTyped"),
                     UI_BUTTON(.kind = UI_BUTTON_ROUND, .icon = form->uncovered ? "veil" : "eye"))) {
        form->uncovered = !form->uncovered;
        ui_animate(ui);
    }
    if (event == UI_FIELD_CHANGED) {
        form->note[0] = '\0';
    }
    return (words->is_chief ? ui_primary : ui_button)(ui, button, words->button) ||
           event == UI_FIELD_SUBMITTED;
}

void form_note(text_form *form, const char *note, bool failed) {
    SDL_utf8strlcpy(form->note, note, sizeof form->note);
    form->failed = failed;
}

void form_value(ui_context *ui, ui_rect row, const char *text) {
    ui_well(ui, row);
    ui_text(ui, ui_inset(row, 12, 0), text,
            UI_STYLE(.size = 15, .bold = true, .color = UI_GOLD, .shrink = true));
}

void form_locked(ui_context *ui, ui_rect row, const char *text) {
    ui_well(ui, row);
    ui_icon(ui, "lock", ui_centered(ui_cut_right(&row, 40), 18, 18), UI_SOFT);
    ui_cut_left(&row, 12);
    ui_text(ui, row, text, UI_STYLE(.shrink = true));
}
