// The campaign as a path of stops that winds up the screen, beside the chosen level's card.
#include <math.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/play/flow.h"
#include "common/engine/campaign.h"

enum {
    LEG_HEIGHT = 92,
    CARD_HEIGHT = 270,
    POSTER_HEIGHT = 200,
    STOP_SIZE = 54,
    ROAD_POINTS = 13,
    REGION_LEVELS = 4, // Neighbouring stops share a colour.
};

typedef struct campaign_state {
    int request;
    phrase_text trouble;
    cJSON *levels[LEVELS_MAX];
    int count;
    int reached;
    int chosen;
    bool seek;        // The chosen stop is to be brought into view.
    float map_height; // At which it last was: a window that is resized must not lose it.
    ui_scroll scroll;
} campaign_state;

static void ask(desktop_app *app, campaign_state *self) {
    self->trouble = (phrase_text){0};
    self->request = model_request(app->model, "progress", "game:s from:i", app->game->game, self->count + 1);
}

static void enter(desktop_app *app, void *state, const char *argument) {
    (void)argument;
    ask(app, state);
}

static void leave(desktop_app *app, void *state) {
    (void)app;
    campaign_state *self = state;
    for (int i = 0; i < self->count; i++) {
        cJSON_Delete(self->levels[i]);
    }
}

static void choose(campaign_state *self, int level) {
    self->chosen = SDL_clamp(level, 1, self->count);
    self->seek = true;
}

// 0 for none.
static int paused_level(const desktop_app *app) {
    return message_int(model_paused_run(app->model, app->game->game), FIELD(level));
}

static void take_page(desktop_app *app, campaign_state *self, const cJSON *page) {
    int had = self->count;
    MESSAGE_EACH (level, page, FIELD(levels)) {
        if (self->count < LEVELS_MAX) {
            self->levels[self->count++] = cJSON_Duplicate(level, true);
        }
    }
    self->reached = message_int(page, FIELD(reached));
    if (self->count > had && self->count < message_int(page, FIELD(total))) {
        ask(app, self);
    } else if (self->count > 0) {
        choose(self, paused_level(app) ? paused_level(app) : self->reached);
    } else {
        self->trouble = phrase_of("%s", tr("progress:noCampaign"));
    }
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    campaign_state *self = state;
    if (text_equal(type, "welcome") && self->trouble.text[0]) {
        ask(app, self);
    } else if (model_answers(message, self->request) && text_equal(type, "error")) {
        self->trouble = phrase_of("%s", message_text(message, FIELD(message)));
    } else if (model_answers(message, self->request)) {
        take_page(app, self, message);
    }
}

// `level` may lie between two.
static ui_point place_of(ui_rect trail, float level) {
    return (ui_point){trail.x + trail.w * (0.5F + 0.27F * sinf((level - 1) * 1.05F)),
                      trail.y + trail.h - LEG_HEIGHT * (level - 0.3F)};
}

static void draw_road(ui_context *ui, ui_rect trail, int level, bool walked) {
    ui_point points[ROAD_POINTS];
    for (int i = 0; i < ROAD_POINTS; i++) {
        points[i] = place_of(trail, (float)level + (float)i / (ROAD_POINTS - 1));
    }
    ui_polyline(ui, points, ROAD_POINTS, 20, ui_themed(ui, 0x2d1a6bffU));
    for (int i = 1; i < ROAD_POINTS; i++) {
        ui_circle(ui, points[i], 2.2F, walked ? UI_GOLD : ui_fade(UI_SOFT, 0.5F));
    }
}

static phrase_text level_title(int level) {
    return TR("common:levelNumber", WITH(level, level));
}

static void draw_stop(desktop_app *app, campaign_state *self, ui_point center, int level) {
    ui_context *ui = app->ui;
    bool jewelled = catalog_is_front(app->game);
    static const char *const jewels[] = {"gems/green.svg", "gems/blue.svg",   "gems/purple.svg",
                                         "gems/red.svg",   "gems/orange.svg", "gems/yellow.svg"};
    static const ui_color colors[] = {0x22c55effU, 0x2f8cffffU, 0xa64dffffU,
                                      0xf0314dffU, 0xff8a1fffU, 0xe6b400ffU};
    size_t region = (size_t)(level - 1) / REGION_LEVELS % COUNT_OF(jewels);
    bool locked = level > self->reached;
    ui_rect face = ui_around(center, STOP_SIZE, STOP_SIZE);
    if (level == self->chosen) {
        ui_glow(ui, center, STOP_SIZE * 1.1F, ui_fade(UI_GOLD, 0.7F));
    }
    ui_color open = jewelled ? colors[region] : ui_mix(app->game->accent, ui_themed(ui, UI_VIOLET), 0.4F);
    ui_color color = locked ? ui_themed(ui, 0x4a3b80ffU) : open;
    ui_box(ui, face,
           (ui_box_style){.radius = STOP_SIZE / 2.0F,
                          .top = ui_mix(color, UI_WHITE, 0.3F),
                          .bottom = ui_mix(color, ui_themed(ui, UI_NIGHT), 0.45F),
                          .border = locked ? ui_themed(ui, UI_LINE) : UI_GOLD,
                          .border_width = 3});
    ui_textf(ui, face,
             UI_STYLE(.size = 20, .bold = true, .align = UI_CENTER, .color = locked ? UI_SOFT : UI_WHITE,
                      .outline = ui_fade(UI_NIGHT, 0.7F)),
             "%d", level);
    ui_point below = {center.x, center.y + STOP_SIZE * 0.6F};
    if (locked) {
        ui_icon(ui, "lock", ui_around(below, 16, 16), UI_SOFT);
    } else {
        ui_stars(ui, ui_around(below, 60, 20), message_int(self->levels[level - 1], FIELD(stars)), STARS_MAX);
    }
    if (level == paused_level(app)) {
        ui_point corner = {face.x + face.w - 4, face.y + 4};
        ui_circle(ui, corner, 12, UI_GOLD);
        ui_icon(ui, "pause", ui_around(corner, 14, 14), UI_INK);
    }
    if (jewelled && level % 3 == 2) {
        ui_point aside = {center.x + (sinf((float)(level - 1) * 1.05F) > 0 ? -130.0F : 130.0F), center.y};
        ui_image_ex(ui, jewels[region], ui_around(aside, 30, 30), ui_fade(UI_WHITE, 0.6F), 14);
    }
    if (ui_hotspot(ui, face, level_title(level).text, STOP_SIZE / 2.0F).clicked) {
        self->chosen = level;
        ui_clear_focus(ui);
    }
}

static void draw_total(ui_context *ui, const campaign_state *self, ui_rect area) {
    int earned = 0;
    for (int i = 0; i < self->count; i++) {
        earned += SDL_clamp(message_int(self->levels[i], FIELD(stars)), 0, STARS_MAX);
    }
    ui_rect pill = {area.x + 8, area.y + 8, 118, 30};
    ui_glass(ui, pill);
    ui_stars(ui, ui_inset(ui_cut_left(&pill, 36), 6, 5), 1, 1);
    ui_textf(ui, pill, UI_STYLE(.size = 14, .bold = true, .shrink = true), "%d / %d", earned,
             STARS_MAX * self->count);
}

static void draw_map(desktop_app *app, campaign_state *self, ui_rect area) {
    ui_context *ui = app->ui;
    float height = SDL_max(area.h, LEG_HEIGHT * ((float)self->count + 0.4F));
    if (self->seek || area.h != self->map_height) {
        float middle = place_of((ui_rect){.h = height}, (float)self->chosen).y;
        self->scroll.offset = ui_clamp(middle - area.h / 2, 0, height - area.h);
        self->seek = false;
        self->map_height = area.h;
    }
    ui_well(ui, area);
    ui_rect trail = ui_begin_scroll(ui, area, &self->scroll, height);
    for (int level = 1; level <= self->count; level++) {
        ui_point center = place_of(trail, (float)level);
        if (!ui_visible(ui, ui_around(center, STOP_SIZE, 2.5F * LEG_HEIGHT))) {
            continue;
        }
        if (level < self->count) {
            draw_road(ui, trail, level, level < self->reached);
        }
        draw_stop(app, self, center, level);
    }
    ui_end_scroll(ui);
    draw_total(ui, self, area);
}

static void draw_figures(desktop_app *app, const cJSON *level, ui_rect row) {
    view_stat facts[VIEW_STATS_MAX] = {0};
    int count = app->game->facts ? (int)app->game->facts(message_item(level, FIELD(rules)), facts) : 0;
    for (int i = 0; i < count; i++) {
        ui_stat(app->ui, ui_column(row, i, count + 1, 8), facts[i].label, facts[i].value);
    }
    int64_t best = message_long(level, FIELD(best));
    ui_stat(app->ui, ui_column(row, count, count + 1, 8), tr("common:best"),
            best ? format_number(best).text : "–");
}

static void draw_play(desktop_app *app, const campaign_state *self, ui_rect area) {
    bool paused = self->chosen == paused_level(app);
    bool locked = self->chosen > self->reached && !paused;
    const char *open = paused ? "common:resume" : "common:play";
    if (!ui_button_ex(app->ui, area, tr(locked ? "progress:locked" : open),
                      UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = locked ? "lock" : "play", .disabled = locked,
                                .is_default = true))) {
        return;
    }
    if (paused) {
        play_resume(app, app->game->game);
    } else {
        play_start(app, "campaign", self->chosen);
    }
}

static void draw_card(desktop_app *app, const campaign_state *self, ui_rect card) {
    ui_context *ui = app->ui;
    const cJSON *level = self->levels[self->chosen - 1];
    ui_rect heading = ui_cut_top(&card, 44);
    ui_stars(ui, ui_inset(ui_cut_right(&heading, 96), 0, 7), message_int(level, FIELD(stars)), STARS_MAX);
    ui_text(ui, heading, level_title(self->chosen).text, UI_STYLE(.size = 26, .bold = true, .gold = true));
    ui_rect buttons = ui_cut_bottom(&card, 48);
    draw_figures(app, level, ui_inset(ui_cut_bottom(&card, 76), 0, 10));
    ui_push_clip(ui, card);
    ui_paragraph(ui, card, translate(message_text(level, FIELD(description))),
                 UI_STYLE(.size = 14, .color = UI_SOFT));
    ui_pop_clip(ui);
    ui_rect help = ui_cut_right(&buttons, 58);
    bool online = model_offers(app->model, "follow");
    ui_rect scores = ui_cut_right(&buttons, online ? 58 : 0);
    draw_play(app, self, buttons);
    if (online && ui_button_ex(ui, ui_cut_right(&scores, 48), tr("common:leaderboard"),
                               UI_BUTTON(.kind = UI_BUTTON_ROUND, .icon = "trophy"))) {
        app_go(app, SCREEN_LEADERBOARD, phrase_of("campaign/%d", self->chosen).text);
    }
    if (ui_button_ex(ui, ui_cut_right(&help, 48), tr("common:help"),
                     UI_BUTTON(.kind = UI_BUTTON_ROUND, .icon = "help"))) {
        app_go(app, SCREEN_HELP, NULL);
    }
}

// The game's picture, where there is height for it. Returns the room for the level's card.
static ui_rect draw_poster(desktop_app *app, ui_rect side) {
    float poster = side.h >= CARD_HEIGHT + POSTER_HEIGHT ? POSTER_HEIGHT : 0;
    ui_rect column = ui_offset(ui_centered(side, 300, CARD_HEIGHT + poster), 6, 0);
    catalog_draw_picture(app->ui, app->game, ui_inset(ui_cut_top(&column, poster), 0, 8), 14);
    return column;
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    campaign_state *self = state;
    bool upright = ui_portrait(app->ui);
    ui_rect area = app_sheet(app, bounds, catalog_mode_title(app->game->game, "campaign").text,
                             upright ? 520 : 820, 860, NULL);
    if (!self->chosen) {
        app_waiting(app, area, self->trouble.text);
        return;
    }
    int step = ui_take(app->ui, UI_ACTION_UP) - ui_take(app->ui, UI_ACTION_DOWN);
    if (step) {
        ui_clear_focus(app->ui);
        choose(self, self->chosen + step);
    }
    draw_card(app, self, upright ? ui_cut_bottom(&area, 220) : draw_poster(app, ui_cut_right(&area, 320)));
    draw_map(app, self, ui_inset(area, 0, 4));
}

const app_screen campaign_screen = {
    "common:campaign", sizeof(campaign_state), enter, on_message, frame, leave};
