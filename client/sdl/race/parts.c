#include "client/sdl/race/parts.h"

#include <math.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/race/session.h"

static const float CHIP_GAP = 4;
static const float READY_WIDTH = 208;
static const float START_WIDTH = 112;
static const ui_text_style CHIP_STYLE = {.size = 11, .bold = true, .align = UI_CENTER, .shrink = true};
static const ui_text_style ENTRANT_STYLE = {.size = 19, .bold = true};

float race_chip_width(ui_context *ui, const char *text) {
    return text[0] ? ui_text_width(ui, text, CHIP_STYLE) + 14 : 0;
}

void race_chip(ui_context *ui, ui_rect area, const char *text, ui_color color) {
    if (!text[0]) {
        return;
    }
    ui_text_style style = CHIP_STYLE;
    style.color = color;
    ui_rect pill = ui_centered(area, area.w, 18);
    ui_fill(ui, pill, pill.h / 2, ui_fade(color, 0.15F));
    ui_text(ui, pill, text, style);
}

void race_tag(ui_context *ui, ui_rect *line, const char *text, ui_color color) {
    float width = race_chip_width(ui, text);
    if (width > 0 && width <= line->w) {
        race_chip(ui, ui_cut_left(line, width), text, color);
        ui_cut_left(line, CHIP_GAP);
    }
}

void race_tag_wins(ui_context *ui, ui_rect *line, const cJSON *seat) {
    if (message_int(seat, "wins") > 0) {
        race_tag(ui, line, race_counted(message_int(seat, "wins"), "win").text, UI_GOLD);
    }
}

static float entrant_chips_width(ui_context *ui, const cJSON *who) {
    float width = race_chip_width(ui, race_machine_label(who).text) +
                  race_chip_width(ui, race_rating(who, "rating").text);
    return width > 0 ? width + 4 * CHIP_GAP : 0;
}

float race_entrant_width(ui_context *ui, const cJSON *who) {
    return ui_text_width(ui, message_text(who, "name"), ENTRANT_STYLE) + 1 + entrant_chips_width(ui, who);
}

void race_entrant(ui_context *ui, ui_rect area, const cJSON *who) {
    ui_rect name = ui_centered(area, race_entrant_width(ui, who), area.h);
    ui_rect chips = ui_cut_right(&name, entrant_chips_width(ui, who));
    ui_text(ui, name, message_text(who, "name"), ENTRANT_STYLE);
    ui_cut_left(&chips, 2 * CHIP_GAP);
    race_tag(ui, &chips, race_machine_label(who).text, RACE_MACHINE_COLOR);
    race_tag(ui, &chips, race_rating(who, "rating").text, UI_SOFT);
}

void race_hint(ui_context *ui, ui_rect area, const char *text) {
    ui_text(ui, area, text, UI_STYLE(.size = 13, .color = UI_SOFT, .align = UI_CENTER, .shrink = true));
}

void race_prose(ui_context *ui, ui_rect *area, const char *text) {
    ui_cut_top(area, ui_paragraph(ui, *area, text, UI_STYLE(.align = UI_CENTER)) + 16);
}

bool race_button(ui_context *ui, ui_rect area, const char *label, ui_button_style style) {
    float width = ui_text_width(ui, label, UI_STYLE(.size = 17, .bold = true)) + 84;
    style.is_default = style.kind == UI_BUTTON_GOLD;
    return ui_button_ex(ui, ui_centered(area, fmaxf(width, 184), area.h), label, style);
}

void race_row_ground(ui_context *ui, ui_rect area, bool own) {
    if (own) {
        ui_highlight(ui, area);
    } else {
        ui_fill(ui, area, 14, ui_themed(ui, UI_WELL));
    }
}

static void draw_stakes(ui_context *ui, ui_rect area, const char *mode, const char *kind,
                        const char *counts) {
    const float gap = 10;
    phrase_text what = phrase_of("%s · %s", mode, kind);
    ui_text_style strong = {.size = 13, .bold = true, .color = UI_GOLD, .shrink = true};
    ui_text_style soft = {.size = 13, .color = UI_SOFT, .shrink = true};
    float first = ui_text_width(ui, what.text, strong) + 1;
    float both = first + ui_text_width(ui, counts, soft) + 1;
    ui_rect line = ui_centered(area, both + gap, area.h);
    ui_text(ui, ui_cut_left(&line, (line.w - gap) * first / both), what.text, strong);
    ui_cut_left(&line, gap);
    ui_text(ui, line, counts, soft);
}

void race_stakes(ui_context *ui, ui_rect area, const char *mode, const char *kind, bool rated) {
    draw_stakes(ui, area, mode, kind, rated ? "Counts for rating" : "No high score or rating");
}

phrase_text race_terms(const cJSON *race) {
    phrase_text mode = catalog_mode_title(message_text(race, "game"), message_text(race, "mode"));
    bool has_level = message_is(race, "mode", "campaign") && message_int(race, "level") > 0;
    return has_level ? phrase_of("%s · Level %d", mode.text, message_int(race, "level")) : mode;
}

void race_room_stakes(ui_context *ui, ui_rect area, const cJSON *race) {
    bool rated = message_flag(race, "rated");
    if (!rated && message_flag(race, "paired")) {
        draw_stakes(ui, area, race_terms(race).text, "Unrated duel", RACE_DUELS_SPENT);
    } else {
        race_stakes(ui, area, race_terms(race).text, rated ? "Rated duel" : "Friendly race", rated);
    }
}

static void offer_readiness(desktop_app *app, ui_rect button, const char *label) {
    const cJSON *room = model_room(app->model);
    const cJSON *seat = race_my_seat(app);
    bool ready = message_flag(seat, "ready");
    bool vacancy =
        !message_flag(room, "paired") && message_count(room, "players") < message_int(room, "seats");
    ui_button_style style = {.kind = ready ? UI_BUTTON_VIOLET : UI_BUTTON_GOLD, .is_default = true};
    style.disabled = !ready && !view_kind_of(message_text(room, "game"));
    if (seat && ui_button_ex(app->ui, button, ready ? "Not ready" : label, style)) {
        race_expect(model_request(app->model, "ready", "ready:b", !ready));
    } else if (!seat && vacancy && ui_button_ex(app->ui, button, "Take a seat", style)) {
        race_set_watching(app, false);
    }
}

void race_ready(desktop_app *app, ui_rect area, const char *label) {
    const cJSON *room = model_room(app->model);
    const char *my_id = model_player_id(app->model);
    bool may_start = race_may_start_now(room, my_id) && view_kind_of(message_text(room, "game"));
    race_hint(app->ui, ui_cut_bottom(&area, 24),
              phrase_of("%s%s%s", race_my_seat(app) ? "" : "You are watching. ",
                        race_waiting_for(room, my_id).text,
                        may_start ? " Start now, and the unready watch." : "")
                  .text);
    ui_rect button =
        ui_centered(area, may_start ? fminf(READY_WIDTH, area.w - 2 * START_WIDTH) : READY_WIDTH, 48);
    offer_readiness(app, button, label);
    // Beside the other, which so stays where it is.
    ui_rect beside = {button.x + button.w + 10, button.y + 2, START_WIDTH - 10, UI_BUTTON_HEIGHT};
    if (may_start && ui_button(app->ui, beside, "Start now")) {
        race_expect(model_request(app->model, "start_race", ""));
    }
}
