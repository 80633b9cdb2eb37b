#include "client/sdl/race/emotes.h"

#include <math.h>

#include "client/sdl/app/settings.h"
#include "client/sdl/core/text.h"
#include "client/sdl/race/choices.h"
#include "client/sdl/race/field.h"
#include "common/engine/base.h"

enum {
    POP_MS = 260
};

static const SDL_Scancode OPENING_KEY = SDL_SCANCODE_T;
static const float CELL_WIDTH_MIN = 62;
static const float CELL_WIDTH_MAX = 104;
static const float CELL_HEIGHT = 54;
static const float TRAY_EDGE = 4;

typedef struct emote_bubble {
    char player_id[MODEL_ID_SIZE];
    char emote[MODEL_ID_SIZE];
    bool own;
    int64_t at_ms;
} emote_bubble;

static struct {
    emote_bubble bubbles[RACERS_MAX];
    int request_id;
    bool open;
    bool takes_focus;
    screen_id opened_on;
    ui_rect button, tray; // Where they were last drawn.
} emotes;

bool race_may_emote(const desktop_app *app) {
    return model_my_seat(app->model) && model_offers(app->model, "emotes");
}

static void set_open(desktop_app *app, bool open) {
    emotes.open = open;
    emotes.takes_focus = open;
    emotes.opened_on = app_current(app);
    ui_clear_focus(app->ui);
    ui_animate(app->ui);
}

static void send_emote(desktop_app *app, const char *emote) {
    emotes.request_id = model_request(app->model, "emote", "emote:s", emote);
    set_open(app, false);
}

void race_emotes_listen(desktop_app *app) {
    ui_context *ui = app->ui;
    emotes.open = emotes.open && race_may_emote(app) && emotes.opened_on == app_current(app);
    if (!race_may_emote(app)) {
        return;
    }
    bool key_is_free = !bindings_of_key(&ui_preferences(ui)->keys, OPENING_KEY);
    if ((key_is_free && ui_key_at(ui, OPENING_KEY)) || ui_take_pad(ui, SDL_CONTROLLER_BUTTON_BACK)) {
        set_open(app, !emotes.open);
    }
    if (!emotes.open) {
        return;
    }
    const char *emote = message_text(race_choices(), phrase_of("emotes.%d", ui_take_digit(ui) - 1).text);
    ui_pointer pointer = ui_claim_pointer(ui, ui_screen(ui));
    bool elsewhere = !ui_contains(emotes.tray, pointer.at) && !ui_contains(emotes.button, pointer.at);
    if (emote[0]) {
        send_emote(app, emote);
    } else if (ui_back(ui) || (pointer.pressed && elsewhere)) {
        set_open(app, false);
    }
}

void race_emotes_button(desktop_app *app, ui_rect bounds, ui_button_kind kind) {
    ui_button_style style = {.kind = kind, .icon = ui_preferences(app->ui)->emotes ? "smile" : "hushed"};
    emotes.button = bounds;
    if (race_may_emote(app) && ui_button_ex(app->ui, bounds, tr("race:emotes"), style)) {
        set_open(app, !emotes.open);
    }
}

static void draw_face(ui_context *ui, const char *emote, ui_rect area) {
    ui_image(ui, phrase_of("emotes/%s.svg", emote).text, area);
}

// Leaves `cell` as the room for its picture. Returns whether it was pressed.
static bool draw_cell(ui_context *ui, ui_rect *cell, const char *label) {
    ui_state state = ui_hotspot(ui, ui_inset(*cell, 2, 2), label, 10);
    ui_fill(ui, *cell, 12, state.hover ? UI_LINE : 0);
    *cell = ui_inset(*cell, 2, 3);
    ui_text(ui, ui_cut_bottom(cell, 15), label,
            UI_STYLE(.size = 10, .bold = true, .align = UI_CENTER, .shrink = true));
    *cell = ui_centered(*cell, cell->h, cell->h);
    return state.clicked;
}

static void draw_mute_switch(desktop_app *app, ui_rect cell) {
    bool shown = ui_preferences(app->ui)->emotes;
    if (draw_cell(app->ui, &cell, tr(shown ? "race:muteEmotes" : "race:unmuteEmotes"))) {
        settings_change(app, "emotes", cJSON_CreateBool(!shown));
    }
    ui_icon(app->ui, shown ? "hushed" : "smile", ui_inset(cell, 3, 3), UI_SOFT);
}

void race_emotes_tray(desktop_app *app, ui_rect bounds) {
    if (!emotes.open) {
        return;
    }
    int count = message_count(race_choices(), "emotes") + 1;
    int columns = count;
    while (columns > 2 && (float)columns * CELL_WIDTH_MIN > bounds.w - 2 * TRAY_EDGE) {
        columns /= 2;
    }
    int rows = (count + columns - 1) / columns;
    ui_rect foot = ui_cut_bottom(&bounds, (float)rows * CELL_HEIGHT + 2 * TRAY_EDGE);
    emotes.tray = ui_centered(foot, (float)columns * CELL_WIDTH_MAX, foot.h);
    ui_box(app->ui, emotes.tray,
           (ui_box_style){15, ui_themed(app->ui, 0x3a1f86ffU), ui_themed(app->ui, 0x1f0f52ffU),
                          ui_fade(UI_GOLD, 0.6F), .glow = 0x040012b0U, .glow_size = 12});
    if (emotes.takes_focus) {
        emotes.takes_focus = false;
        ui_focus_next(app->ui);
    }
    ui_rect grid = ui_inset(emotes.tray, TRAY_EDGE, TRAY_EDGE);
    for (int index = 0; index < count; index++) {
        ui_rect cell = ui_column(ui_row(grid, index / columns, rows, 0), index % columns, columns, 0);
        const char *emote = message_text(race_choices(), phrase_of("emotes.%d", index).text);
        if (!emote[0]) {
            draw_mute_switch(app, cell);
            continue;
        }
        if (draw_cell(app->ui, &cell, tr(tr_key("race:emote.", emote)))) {
            send_emote(app, emote);
        }
        draw_face(app->ui, emote, cell);
    }
}

// The player's own, or else the oldest.
static emote_bubble *bubble_for(const char *player_id) {
    emote_bubble *oldest = emotes.bubbles;
    for (emote_bubble *bubble = emotes.bubbles; bubble < emotes.bubbles + RACERS_MAX; bubble++) {
        if (text_equal(bubble->player_id, player_id)) {
            return bubble;
        }
        oldest = bubble->at_ms < oldest->at_ms ? bubble : oldest;
    }
    return oldest;
}

void race_emote_bubble(ui_context *ui, ui_rect area, const char *player_id) {
    const emote_bubble *bubble = bubble_for(player_id);
    int64_t age_ms = ui_now_ms(ui) - bubble->at_ms;
    int64_t left_ms = message_int(race_choices(), "emoteShownMs") - age_ms;
    bool heard = bubble->own || ui_preferences(ui)->emotes;
    if (!player_id[0] || !text_equal(bubble->player_id, player_id) || left_ms <= 0 || !heard) {
        return;
    }
    const char *words = tr(tr_key("race:emote.", bubble->emote));
    ui_text_style style = {.size = 14, .bold = true, .color = 0x2b1060ffU};
    float width = RACE_BUBBLE_HEIGHT + ui_text_width(ui, words, style) + 14;
    bool has_words = width <= area.w;
    float grown = ui_motion_share(ui, ui_clamp((float)age_ms / POP_MS, 0, 1));
    ui_rect top = ui_cut_top(&area, RACE_BUBBLE_HEIGHT);
    ui_rect pill =
        ui_offset(ui_cut_right(&top, has_words ? width : RACE_BUBBLE_HEIGHT), 0, 8 * powf(1 - grown, 3));
    ui_box(ui, pill, (ui_box_style){pill.h / 2, UI_WHITE, .glow = 0x04001299U, .glow_size = 8});
    draw_face(ui, bubble->emote, ui_inset(ui_cut_left(&pill, RACE_BUBBLE_HEIGHT + 2), 3, 3));
    if (has_words) {
        ui_text(ui, pill, words, style);
    }
    ui_wake_at(ui, ui_now_ms(ui) + (grown < 1 ? 0 : left_ms));
}

static void take_emote(desktop_app *app, const cJSON *message) {
    const char *player_id = message_text(message, FIELD(playerId));
    bool own = text_equal(player_id, model_player_id(app->model));
    bool at_the_room = app_current(app) == SCREEN_ROOM || app_current(app) == SCREEN_GAME;
    if (!tr_key("race:emote.", message_text(message, FIELD(emote))) || !at_the_room ||
        !(own || ui_preferences(app->ui)->emotes)) {
        return;
    }
    emote_bubble *bubble = bubble_for(player_id);
    *bubble = (emote_bubble){.own = own, .at_ms = ui_now_ms(app->ui)};
    text_copy(bubble->player_id, MODEL_ID_SIZE, player_id);
    text_copy(bubble->emote, MODEL_ID_SIZE, message_text(message, FIELD(emote)));
    sound_play(app->sound, "emote", 0);
}

void race_emotes_observe(desktop_app *app, const char *type, const cJSON *message) {
    if (text_equal(type, "emoted")) {
        take_emote(app, message);
    } else if (model_answers(message, emotes.request_id)) {
        app_toast(app, message_text(message, FIELD(message)));
    } else if (text_equal(type, "countdown") || text_equal(type, "left")) {
        emotes.open = false;
    }
}
