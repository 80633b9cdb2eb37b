#include "client/sdl/player/form.h"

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
    ui_field_event event = ui_field(ui, row, words->label, words->placeholder, form->text, sizeof form->text);
    if (event == UI_FIELD_CHANGED) {
        form->note[0] = '\0';
    }
    return (words->is_chief ? ui_primary : ui_button)(ui, button, words->button) || event == UI_FIELD_SUBMITTED;
}

void form_note(text_form *form, const char *note, bool failed) {
    SDL_utf8strlcpy(form->note, note, sizeof form->note);
    form->failed = failed;
}
