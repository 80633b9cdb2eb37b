#include "client/sdl/player/settings_keys.h"

#include "client/sdl/app/settings.h"
#include "client/sdl/core/text.h"

static void assign(key_editor *editor, desktop_app *app, SDL_Scancode key) {
    key_bindings keys = ui_preferences(app->ui)->keys;
    const key_binding *chosen = &keys.moves[editor->move];
    const key_binding *holder = bindings_of_key(&keys, key);
    const key_binding *owner = holder ? holder : chosen;
    bool done = bindings_put(&keys, editor->move, editor->slot, key);
    *editor = (key_editor){0};
    if (!done) {
        editor->note = TR("player:lastKey", WITH(move, owner->label));
        return;
    }
    settings_change(app, "keys", bindings_write(&keys));
    if (owner != chosen) {
        editor->note =
            TR("player:keyTraded", WITH(move, owner->label), WITH(keys, bindings_keys_of(owner).text));
    }
}

void key_editor_listen(key_editor *editor, desktop_app *app) {
    SDL_Scancode key = editor->waiting ? ui_take_any_key(app->ui) : SDL_SCANCODE_UNKNOWN;
    if (key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_TAB) {
        *editor = (key_editor){0};
    } else if (key == SDL_SCANCODE_BACKSPACE || key == SDL_SCANCODE_DELETE) {
        assign(editor, app, SDL_SCANCODE_UNKNOWN);
    } else if (key_is_bindable(key)) {
        assign(editor, app, key);
    } else if (key) {
        editor->note = phrase_of("%s", tr("player:keyReserved"));
    }
}

static void draw_slot(key_editor *editor, ui_context *ui, ui_rect area, int move, int slot) {
    const key_binding *binding = &ui_preferences(ui)->keys.moves[move];
    bool waiting = editor->waiting && editor->move == move && editor->slot == slot;
    ui_state state =
        ui_hotspot(ui, area, TR("player:slot", WITH(move, binding->label), WITH(number, slot + 1)).text, 9);
    ui_color edge = waiting || state.hover ? UI_GOLD : ui_themed(ui, UI_LINE);
    ui_box(ui, area, (ui_box_style){.radius = 9, .top = ui_themed(ui, UI_WELL), .border = edge});
    ui_text(ui, ui_inset(area, 3, 0), waiting ? "…" : key_label(binding->keys[slot]).text,
            UI_STYLE(.size = 13, .bold = true, .align = UI_CENTER, .shrink = true));
    if (state.clicked) {
        *editor = (key_editor){.waiting = !waiting, .move = move, .slot = slot};
    }
}

void key_editor_draw(key_editor *editor, ui_context *ui, ui_rect area) {
    for (int move = 0; move < BINDING_MOVES; move++) {
        ui_rect row = ui_row(area, move, BINDING_MOVES, 5);
        ui_text(ui, ui_cut_left(&row, 0.3F * row.w), ui_preferences(ui)->keys.moves[move].label,
                UI_STYLE(.size = 14, .shrink = true));
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            draw_slot(editor, ui, ui_column(row, slot, BINDING_SLOTS, 5), move, slot);
        }
    }
}

const char *key_editor_note(const key_editor *editor) {
    if (editor->note.text[0]) {
        return editor->note.text;
    }
    return editor->waiting ? tr("player:pressKey") : tr("player:chooseSlot");
}
