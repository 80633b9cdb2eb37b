// Sound, motion, hints, emotes, the window, and Falling Blocks' keys.
#include <math.h>

#include "client/sdl/app/settings.h"
#include "client/sdl/core/text.h"
#include "client/sdl/player/settings_keys.h"
#include "common/engine/base.h"

enum {
    ROW_HEIGHT = 44,
    CAPTION_HEIGHT = 30,
    KEYS_HEIGHT = 36 * BINDING_MOVES,
    GENERAL_HEIGHT = CAPTION_HEIGHT + 6 * ROW_HEIGHT,
    BLOCKS_HEIGHT = CAPTION_HEIGHT + KEYS_HEIGHT + 3 * ROW_HEIGHT,
    NOTE_HEIGHT = 38,
    TWO_COLUMNS_WIDTH_MIN = 660,
};

typedef struct settings_state {
    ui_scroll scroll;
    key_editor editor;
} settings_state;

// Cuts a row off `area`, writes the label, and returns the room for its control.
static ui_rect labelled_row(ui_context *ui, ui_rect *area, const char *label) {
    ui_rect row = ui_inset(ui_cut_top(area, ROW_HEIGHT), 0, 4);
    ui_text(ui, ui_inset(ui_cut_left(&row, 0.3F * row.w), 1, 0), label, UI_STYLE(.size = 14, .shrink = true));
    return row;
}

// Returns whether the number changed.
static bool draw_slider(desktop_app *app, ui_rect *area, preference_id id) {
    const preference_number number = ui_preferences(app->ui)->numbers[id];
    const char *label = tr(tr_key("player:number.", number.key));
    ui_rect row = labelled_row(app->ui, area, label);
    ui_text(app->ui, ui_cut_right(&row, 66), TR(number.unit, WITH(value, number.value)).text,
            UI_STYLE(.size = 14, .bold = true, .align = UI_RIGHT));
    float range = (float)(number.most - number.least);
    float share = (float)(number.value - number.least) / range;
    bool moved = ui_slider(app->ui, row, label, &share, (float)number.step / range);
    int value = number.least + number.step * (int)lroundf(share * range / (float)number.step);
    if (!moved || value == number.value) {
        return false;
    }
    settings_change(app, number.key, cJSON_CreateNumber(value));
    return true;
}

// Returns whether it was switched.
static bool draw_switch(ui_context *ui, ui_rect *area, const char *label, const char *off_words,
                        const char *on_words, bool on) {
    int selected = on;
    return ui_tabs(ui, labelled_row(ui, area, label), (const char *[]){off_words, on_words}, 2, &selected);
}

// To the nearest of the usual widths that way, if there is one.
static void step_window(desktop_app *app, int way) {
    static const SDL_Point sizes[] = {{800, 520},  {1024, 640},  {1280, 760},
                                      {1600, 900}, {1920, 1080}, {2560, 1440}};
    int width = ui_window_size(app->ui).x;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        SDL_Point size = sizes[way > 0 ? i : COUNT_OF(sizes) - 1 - i];
        if ((size.x - width) * way > 0) {
            ui_set_fullscreen(app->ui, false);
            ui_set_window_size(app->ui, size);
            settings_remember_window(app);
            return;
        }
    }
}

static void draw_general(desktop_app *app, ui_rect area) {
    ui_context *ui = app->ui;
    const user_preferences *now = ui_preferences(ui);
    ui_caption(ui, ui_cut_top(&area, CAPTION_HEIGHT), tr("player:soundAndPicture"));
    if (draw_slider(app, &area, PREFERENCE_VOLUME)) {
        settings_change(app, "muted", cJSON_CreateFalse());
        sound_play(app->sound, "select", 0);
    }
    if (draw_switch(ui, &area, tr("player:motion"), tr("player:fullMotion"), tr("player:reducedMotion"),
                    now->reduced_motion)) {
        settings_change(app, "reducedMotion", cJSON_CreateBool(!now->reduced_motion));
    }
    if (draw_switch(ui, &area, tr("player:hints"), tr("player:off"), tr("player:on"), now->hints)) {
        settings_change(app, "hints", cJSON_CreateBool(!now->hints));
    }
    if (draw_switch(ui, &area, tr("race:othersEmotes"), tr("race:emotesMuted"), tr("race:emotesShown"),
                    now->emotes)) {
        settings_change(app, "emotes", cJSON_CreateBool(!now->emotes));
    }
    if (draw_switch(ui, &area, tr("player:showIn"), tr("player:window"), tr("player:fullScreen"),
                    ui_fullscreen(ui))) {
        ui_set_fullscreen(ui, !ui_fullscreen(ui));
    }
    SDL_Point size = ui_window_size(ui);
    step_window(app, ui_stepper(ui, labelled_row(ui, &area, tr("player:windowSize")), tr("player:windowSize"),
                                phrase_of("%d × %d", size.x, size.y).text));
}

static void draw_blocks(desktop_app *app, key_editor *editor, ui_rect area) {
    ui_caption(app->ui, ui_cut_top(&area, CAPTION_HEIGHT), tr("player:blocksKeys"));
    key_editor_draw(editor, app->ui, ui_cut_top(&area, KEYS_HEIGHT));
    draw_slider(app, &area, PREFERENCE_REPEAT_DELAY_MS);
    draw_slider(app, &area, PREFERENCE_REPEAT_MS);
    if (ui_button(app->ui, ui_inset(labelled_row(app->ui, &area, NULL), 0, 1), tr("player:resetKeys"))) {
        *editor = (key_editor){0};
        settings_change(app, "keys", NULL);
        settings_change(app, "repeatDelayMs", NULL);
        settings_change(app, "repeatMs", NULL);
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    settings_state *self = state;
    key_editor_listen(&self->editor, app);
    ui_rect area = app_sheet(app, bounds, tr("common:settings"), 860, 550, NULL);
    bool wide = area.w >= TWO_COLUMNS_WIDTH_MIN;
    ui_rect note = ui_cut_bottom(&area, NOTE_HEIGHT);
    ui_paragraph(app->ui, ui_offset(wide ? ui_column(note, 1, 2, 28) : note, 0, 6),
                 key_editor_note(&self->editor),
                 UI_STYLE(.size = 12.5F, .color = UI_SOFT, .align = UI_CENTER));
    float height = (float)(BLOCKS_HEIGHT + (wide ? 0 : GENERAL_HEIGHT));
    area = ui_inset(ui_begin_scroll(app->ui, area, &self->scroll, height), 6, 0);
    draw_general(app, wide ? ui_column(area, 0, 2, 28) : ui_cut_top(&area, GENERAL_HEIGHT));
    draw_blocks(app, &self->editor, wide ? ui_column(area, 1, 2, 28) : area);
    ui_end_scroll(app->ui);
}

const app_screen settings_screen = {
    .title = "common:settings", .state_size = sizeof(settings_state), .frame = frame};
