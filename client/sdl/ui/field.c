// A one-line text field.
#include <stdio.h>
#include <string.h>

#include "client/sdl/core/direction.h"
#include "client/sdl/ui/context.h"

enum {
    BLINK_MS = 530,
    // After this the caret stays lit, and the screen is still.
    BLINKS_MAX = 10,
};

#define PADDING 13.0F
#define CARET_HEIGHT 20.0F

static const ui_text_style STYLE = {.size = 16};

static void select_all(ui_edit *edit) {
    ui_edit_move(edit, UI_MOVE_HOME, false);
    ui_edit_move(edit, UI_MOVE_END, true);
}

static bool paste(ui_edit *edit) {
    char *text = SDL_GetClipboardText();
    bool changed = text && ui_edit_insert(edit, text);
    SDL_free(text);
    return changed;
}

static bool copy_selection(const ui_edit *edit) {
    char text[UI_LINE_BYTES_MAX];
    size_t start = ui_edit_start(edit);
    snprintf(text, sizeof text, "%.*s", (int)(ui_edit_end(edit) - start), edit->text + start);
    return text[0] != '\0' && SDL_SetClipboardText(text) == 0;
}

static bool run_shortcut(ui_edit *edit, SDL_Keycode key) {
    if (key == SDLK_a) {
        select_all(edit);
    } else if ((key == SDLK_c || key == SDLK_x) && copy_selection(edit)) {
        return key == SDLK_x && ui_edit_erase(edit, UI_MOVE_LEFT);
    }
    return key == SDLK_v && paste(edit);
}

// Returns whether the text changed.
static bool press_key(ui_context *ui, ui_edit *edit) {
    SDL_Keycode key = ui->input.moment.key;
    bool control = (ui->input.moment.modifiers & (KMOD_CTRL | KMOD_GUI)) != 0;
    ui_motion back = control ? UI_MOVE_WORD_LEFT : UI_MOVE_LEFT;
    ui_motion forth = control ? UI_MOVE_WORD_RIGHT : UI_MOVE_RIGHT;
    switch (key) {
    case SDLK_LEFT:
    case SDLK_RIGHT:
        ui_take_sideways(ui);
        ui_edit_move(edit, (key == SDLK_LEFT) == direction_is_leftward(edit->text) ? forth : back,
                     ui_shift_held(ui));
        return false;
    case SDLK_HOME:
    case SDLK_END:
        ui_edit_move(edit, key == SDLK_HOME ? UI_MOVE_HOME : UI_MOVE_END, ui_shift_held(ui));
        return false;
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
        return ui_edit_erase(edit, key == SDLK_BACKSPACE ? back : forth);
    case SDLK_INSERT:
        return ui_shift_held(ui) && paste(edit);
    default:
        return control && run_shortcut(edit, key);
    }
}

static ui_passage passage_of(const ui_context *ui, const char *text) {
    return ui_passage_of(text, (ui_face){.size = ui_pixels(ui, STYLE.size)}, UI_FIT_NONE, 0);
}

static float caret_offset(ui_context *ui, const char *text, size_t at) {
    ui_passage passage = passage_of(ui, text);
    return ui_fonts_caret(ui->fonts, &passage, at) / ui->scale;
}

static size_t place_at(ui_context *ui, const char *text, float x) {
    size_t nearest = 0;
    for (size_t at = 0; text[at] != '\0';) {
        at = ui_utf8_next(text, at);
        if (fabsf(caret_offset(ui, text, at) - x) < fabsf(caret_offset(ui, text, nearest) - x)) {
            nearest = at;
        }
    }
    return nearest;
}

static void follow_pointer(ui_context *ui, ui_rect line, const char *face) {
    ui_edit *edit = &ui->editor.edit;
    const ui_input *input = &ui->input;
    ui->drag_taken = true;
    if (input->moment.pressed && input->moment.clicks > 1) {
        select_all(edit);
    } else if (input->moment.pressed || fabsf(input->at.x - input->origin.x) > 2) {
        edit->caret = place_at(ui, face, input->at.x - line.x + ui->editor.shift);
        edit->anchor = input->moment.pressed ? edit->caret : edit->anchor;
    }
}

static void draw_caret(ui_context *ui, ui_rect caret) {
    int64_t blinks = (ui->now_ms - ui->editor.touched_ms) / BLINK_MS;
    if (blinks < BLINKS_MAX) {
        ui_wake_at(ui, ui->editor.touched_ms + (blinks + 1) * BLINK_MS);
    }
    if (blinks % 2 == 0 || blinks >= BLINKS_MAX) {
        ui_fill(ui, caret, 0, UI_GOLD);
    }
    float scale = ui->window_scale;
    SDL_SetTextInputRect(
        &(SDL_Rect){(int)(caret.x * scale), (int)(caret.y * scale), 1, (int)(caret.h * scale)});
}

// Fills the parts of `band` that the text between two places is drawn across.
static void mark(ui_context *ui, ui_rect band, const char *text, size_t start, size_t end, ui_color color) {
    ui_passage passage = passage_of(ui, text);
    ui_span spans[UI_SPANS_MAX];
    int count = ui_fonts_spans(ui->fonts, &passage, start, end, spans);
    for (int i = 0; i < count; i++) {
        float width = (spans[i].right - spans[i].left) / ui->scale;
        ui_fill(ui, (ui_rect){band.x + spans[i].left / ui->scale, band.y, width, band.h}, 0, color);
    }
}

// An input method's unfinished text is shown underlined at the caret.
static void draw_editing(ui_context *ui, ui_rect line, const char *face) {
    const ui_edit *edit = &ui->editor.edit;
    char shown[UI_LINE_BYTES_MAX];
    snprintf(shown, sizeof shown, "%.*s%s%s", (int)edit->caret, face, ui->input.composition,
             face + edit->caret);
    size_t caret = SDL_min(edit->caret + strlen(ui->input.composition), strlen(shown));
    float caret_x = caret_offset(ui, shown, caret);
    float width = ui_text_width(ui, shown, STYLE);
    ui->editor.shift = ui_clamp(ui_clamp(ui->editor.shift, caret_x - line.w, caret_x), 0, width - line.w);
    ui_push_clip(ui, ui_inset(line, -3, -8));
    line = (ui_rect){line.x - ui->editor.shift, line.y, width, line.h};
    mark(ui, line, shown, ui_edit_start(edit), ui_edit_end(edit), UI_VIOLET);
    mark(ui, (ui_rect){line.x, line.y + line.h - 1, line.w, 1}, shown, edit->caret, caret, UI_TEXT);
    ui_text(ui, line, shown, STYLE);
    draw_caret(ui, (ui_rect){line.x + caret_x, line.y, 1.5F, line.h});
    ui_pop_clip(ui);
}

static bool edit_text(ui_context *ui, char *text, size_t size) {
    ui_editor *editor = &ui->editor;
    const ui_moment *moment = &ui->input.moment;
    if (editor->id != ui->focus.id) {
        *editor = (ui_editor){.id = ui->focus.id, .edit = {.caret = size}, .touched_ms = ui->now_ms};
    }
    ui_edit_attach(&editor->edit, text, size);
    if (moment->key || moment->pressed || moment->typed[0] != '\0') {
        editor->touched_ms = ui->now_ms;
    }
    return ui_edit_insert(&editor->edit, moment->typed) || press_key(ui, &editor->edit);
}

// A mask has a star for each byte, so that a place in it is the same place in the text.
static ui_field_event run_field(ui_context *ui, ui_rect area, const char *label, const char *placeholder,
                                char *text, size_t size, bool masked) {
    ui_state state = ui_interact(ui, (ui_widget){.label = label, .area = area, .repeats = true});
    if (state.held && !state.focused) {
        ui->focus = ui->held;
        state.focused = true;
    }
    ui_typing typing = state.focused ? UI_FIELD_FOCUSED : UI_FIELD_SHOWN;
    ui->scene.typing = SDL_max(ui->scene.typing, typing);
    bool changed = state.focused && edit_text(ui, text, size);
    ui_rect line = ui_centered(area, area.w - 2 * PADDING, CARET_HEIGHT);
    char mask[UI_LINE_BYTES_MAX] = {0};
    memset(mask, '*', SDL_min(strlen(text), sizeof mask - 1));
    const char *face = masked ? mask : text;
    if (state.held) {
        follow_pointer(ui, line, face);
    }
    ui_box(ui, area,
           (ui_box_style){.radius = 13,
                          .top = 0x04011499,
                          .bottom = UI_WELL,
                          .border = state.focused ? UI_GOLD : UI_LINE,
                          .border_width = state.focused ? 2 : 1});
    if (text[0] == '\0' && ui->input.composition[0] == '\0') {
        ui_text(ui, line, placeholder, UI_STYLE(.color = 0x8a7cb8ff));
    }
    if (state.focused) {
        draw_editing(ui, line, face);
    } else {
        ui_text(ui, line, face, STYLE);
    }
    if (state.clicked && !ui->input.moment.released) {
        return UI_FIELD_SUBMITTED;
    }
    return changed ? UI_FIELD_CHANGED : UI_FIELD_IDLE;
}

ui_field_event ui_field(ui_context *ui, ui_rect area, const char *label, const char *placeholder, char *text,
                        size_t size) {
    return run_field(ui, area, label, placeholder, text, size, false);
}

ui_field_event ui_masked_field(ui_context *ui, ui_rect area, const char *label, const char *placeholder,
                               char *text, size_t size) {
    return run_field(ui, area, label, placeholder, text, SDL_min(size, (size_t)UI_LINE_BYTES_MAX), true);
}
