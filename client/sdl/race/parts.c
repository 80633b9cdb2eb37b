#include "client/sdl/race/parts.h"

#include <math.h>

#include "client/sdl/records/parts.h"
#include "common/engine/base.h"
#include "common/games/games.h"

enum {
    LIGHTS_MAX = 5
};

static const float CHIP_GAP = 4;
static const float LIGHT_WIDTH = 16;
static const ui_text_style CHIP_STYLE = {.size = 11, .bold = true, .align = UI_CENTER, .shrink = true};
static const ui_text_style ENTRANT_STYLE = {.size = 19, .bold = true};

bool race_is_battle(const cJSON *race) {
    const game_def *game = games_find(message_text(race, FIELD(game)));
    const game_mode *mode = game ? games_find_mode(game, message_text(race, FIELD(mode))) : NULL;
    return mode && mode->kind == MODE_BATTLE;
}

bool race_has_house_bot(const cJSON *room) {
    MESSAGE_EACH (seat, room, FIELD(players)) {
        if (message_has(seat, FIELD(house))) {
            return true;
        }
    }
    return false;
}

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

static int series_wins(const cJSON *series, const char *player_id) {
    return message_int(message_item(series, FIELD(wins)), player_id);
}

static int light_count(const cJSON *series, const char *player_id) {
    int needed = (message_int(series, FIELD(bestOf)) + 1) / 2;
    return (int)min_i64(LIGHTS_MAX, max_i64(0, max_i64(needed, series_wins(series, player_id))));
}

float race_lights_width(const cJSON *series, const char *player_id) {
    return LIGHT_WIDTH * (float)light_count(series, player_id);
}

static void draw_light(ui_context *ui, ui_point center, bool lit) {
    if (lit) {
        ui_glow(ui, center, 11, ui_fade(UI_GOLD, 0.6F));
        ui_circle(ui, center, 6, UI_GOLD);
    } else {
        ui_ring(ui, center, 5.5F, 1.3F, 1, UI_SOFT);
    }
}

void race_tag_wins(ui_context *ui, ui_rect *line, const cJSON *series, const char *player_id, int tally) {
    if (!series) {
        race_tag(ui, line, tally > 0 ? TR("race:wins", WITH(count, tally)).text : "", UI_GOLD);
        return;
    }
    int count = light_count(series, player_id);
    int wins = series_wins(series, player_id);
    if (race_lights_width(series, player_id) > line->w) {
        return;
    }
    ui_rect lights = ui_cut_left(line, race_lights_width(series, player_id));
    ui_cut_left(line, CHIP_GAP);
    ui_describe(ui, TR("race:seriesWins", WITH(count, wins)).text, lights);
    for (int index = 0; index < count; index++) {
        draw_light(ui, ui_center(ui_column(lights, index, count, 0)), index < wins);
    }
}

static float entrant_chips_width(ui_context *ui, const cJSON *who) {
    float width = race_chip_width(ui, race_machine_label(who)) +
                  race_chip_width(ui, race_rating(who, FIELD(rating)).text);
    return width > 0 ? width + 4 * CHIP_GAP : 0;
}

float race_entrant_width(ui_context *ui, const cJSON *who) {
    return ui_text_width(ui, message_text(who, FIELD(name)), ENTRANT_STYLE) + 1 +
           entrant_chips_width(ui, who);
}

void race_entrant(ui_context *ui, ui_rect area, const cJSON *who) {
    ui_rect name = ui_centered(area, race_entrant_width(ui, who), area.h);
    ui_rect chips = ui_cut_right(&name, entrant_chips_width(ui, who));
    ui_text(ui, name, message_text(who, FIELD(name)), ENTRANT_STYLE);
    ui_cut_left(&chips, 2 * CHIP_GAP);
    race_tag(ui, &chips, race_machine_label(who), RACE_MACHINE_COLOR);
    race_tag(ui, &chips, race_rating(who, FIELD(rating)).text, UI_SOFT);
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

void race_stakes(ui_context *ui, ui_rect area, const char *title, const char *kind, const char *counts) {
    const float gap = 10;
    phrase_text what = phrase_of("%s · %s", title, tr(kind));
    ui_text_style strong = {.size = 13, .bold = true, .color = UI_GOLD, .shrink = true};
    ui_text_style soft = {.size = 13, .color = UI_SOFT, .shrink = true};
    float first = ui_text_width(ui, what.text, strong) + 1;
    float both = first + ui_text_width(ui, tr(counts), soft) + 1;
    ui_rect line = ui_centered(area, both + gap, area.h);
    ui_text(ui, ui_cut_left(&line, (line.w - gap) * first / both), what.text, strong);
    ui_cut_left(&line, gap);
    ui_text(ui, line, tr(counts), soft);
}

void race_room_stakes(ui_context *ui, ui_rect area, const cJSON *race) {
    phrase_text title = records_run_title(race);
    if (message_has(race, FIELD(tournamentCode))) {
        bool warms_up = race_has_house_bot(race);
        race_stakes(ui, area, title.text, warms_up ? "tournament:warmUp" : "tournament:format.arena",
                    warms_up ? "tournament:warmUpCounts" : "tournament:counts");
    } else if (message_flag(race, FIELD(rated))) {
        race_stakes(ui, area, title.text, "play:kind.rated", "play:counts.rating");
    } else if (race_unrated_key(race)) {
        race_stakes(ui, area, title.text, "race:unratedDuel", race_unrated_key(race));
    } else {
        race_stakes(ui, area, title.text, "play:kind.friendly", "play:counts.nothing");
    }
}
