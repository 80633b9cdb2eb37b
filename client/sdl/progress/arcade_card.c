#include "client/sdl/progress/arcade_card.h"

#include <math.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/play/flow.h"

static const float RADIUS = 20;
static const float PADDING = 8;
static const float PICTURE_HEIGHT_MAX = 190;
static const float TITLE_HEIGHT = 40;
static const float SUMMARY_HEIGHT = 58;
static const float PROGRESS_HEIGHT = 46;
static const float WAYS_HEIGHT = 58;
static const float CLICK_SLIP_MAX = 8; // A longer one is a drag, which scrolls.

typedef struct card_way {
    const char *icon;
    const char *caption;
    const char *feature; // What the server must offer, if anything.
    screen_id screen;
} card_way;

static const card_way WAYS[] = {
    {"map", "progress:levels", "progress", SCREEN_CAMPAIGN},
    {"bolt", "progress:race", "queue", SCREEN_QUEUE},
    {"friends", "progress:friends", "rooms", SCREEN_FRIENDS},
    {"trophy", "progress:scores", "follow", SCREEN_LEADERBOARD},
    {"help", "common:help", NULL, SCREEN_HELP},
};

static float picture_height(float width) {
    return fminf((width - (2 * PADDING)) / 1.6F, PICTURE_HEIGHT_MAX);
}

float arcade_card_height(float width) {
    return picture_height(width) + TITLE_HEIGHT + SUMMARY_HEIGHT + PROGRESS_HEIGHT + UI_BUTTON_HEIGHT +
           WAYS_HEIGHT + (3 * PADDING);
}

static void draw_ground(ui_context *ui, const view_kind *kind, ui_rect area, bool lit) {
    ui_color accent = kind ? kind->accent : UI_SOFT;
    ui_backdrop look = kind ? kind->backdrop : (ui_backdrop){0};
    ui_box(ui, area,
           (ui_box_style){.radius = RADIUS,
                          .top = ui_recolor(0x452798ffU, look),
                          .bottom = ui_recolor(0x170b3fffU, look),
                          .border = ui_fade(accent, lit ? 1 : 0.5F),
                          .border_width = 1.5F,
                          .glow = lit ? ui_fade(accent, 0.4F) : 0x04001299U,
                          .glow_size = 16});
}

static void draw_words(ui_context *ui, const cJSON *game, ui_color accent, ui_rect *area) {
    ui_text(ui, ui_cut_top(area, TITLE_HEIGHT), translate(message_text(game, FIELD(title))),
            UI_STYLE(.size = 22, .color = accent, .bold = true, .shrink = true));
    const char *summary = translate(message_text(game, FIELD(summary)));
    ui_rect room = ui_cut_top(area, SUMMARY_HEIGHT);
    ui_text_style style = {.size = 13, .color = ui_fade(UI_TEXT, 0.82F)};
    if (ui_paragraph_height(ui, room.w, summary, style) > room.h) {
        style.size = 10.5F;
    }
    ui_push_clip(ui, room);
    ui_paragraph(ui, room, summary, style);
    ui_pop_clip(ui);
}

static void draw_progress(ui_context *ui, const cJSON *game, ui_color accent, ui_rect area) {
    int levels = message_int(game, FIELD(levels));
    int won = message_int(game, FIELD(won));
    int stars = message_int(game, FIELD(stars));
    ui_describe(
        ui,
        phrase_of("%s: %d of %d won, %d stars", message_text(game, FIELD(title)), won, levels, stars).text,
        area);
    ui_rect line = ui_cut_top(&area, 24);
    ui_text_style style = {.size = 12.5F, .bold = true, .align = UI_RIGHT};
    ui_cut_right(&line, ui_text(ui, line, format_number(stars).text, style) + 3);
    ui_stars(ui, ui_centered(ui_cut_right(&line, 18), 17, 17), stars > 0, 1);
    ui_text(ui, line, TR("progress:levelsWon", WITH(won, won), WITH(count, levels)).text,
            UI_STYLE(.size = 12.5F, .shrink = true));
    ui_progress(ui, ui_cut_top(&area, 9), levels > 0 ? (float)won / (float)levels : 0, accent);
}

static void draw_way(desktop_app *app, const view_kind *kind, const card_way *way, ui_rect area) {
    ui_context *ui = app->ui;
    phrase_text name =
        TR("progress:linkOf", WITH(link, tr(way->caption)), WITH(game, catalog_title(kind->game)));
    ui_state use = ui_hotspot(ui, area, name.text, 10);
    ui_color color = use.hover || use.focused ? kind->accent : ui_fade(UI_TEXT, 0.85F);
    if (use.hover) {
        ui_fill(ui, area, 10, ui_fade(UI_WHITE, 0.08F));
    }
    area = ui_inset(area, 0, 4);
    ui_text(ui, ui_cut_bottom(&area, 15), tr(way->caption),
            UI_STYLE(.size = area.w < 48 ? 9.5F : 11.5F, .color = color, .align = UI_CENTER, .shrink = true));
    ui_icon(ui, way->icon, ui_centered(area, 21, 21), color);
    if (use.clicked) {
        app_go(app, way->screen, NULL);
        app_set_game(app, kind);
    }
}

static void draw_ways(desktop_app *app, const view_kind *kind, ui_rect row) {
    const card_way *offered[COUNT_OF(WAYS)];
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        if (!WAYS[i].feature || model_offers(app->model, WAYS[i].feature)) {
            offered[count++] = &WAYS[i];
        }
    }
    for (int i = 0; i < count; i++) {
        draw_way(app, kind, offered[i], ui_column(row, i, count, 0));
    }
}

static bool is_clicked(ui_context *ui, ui_rect area) {
    ui_pointer pointer = ui_claim_pointer(ui, area);
    return pointer.released &&
           hypotf(pointer.at.x - pointer.origin.x, pointer.at.y - pointer.origin.y) < CLICK_SLIP_MAX;
}

// Those that Play doesn't start, as chips on the picture. The front door's are on the menu.
static void draw_other_modes(desktop_app *app, const view_kind *kind, ui_rect picture) {
    const game_def *game = catalog_rules_of(kind);
    picture = ui_inset(picture, 6, 6);
    ui_rect row = ui_cut_top(&picture, 34);
    for (size_t i = 1; !catalog_is_front(kind) && i < game->mode_count; i++) {
        const game_mode *mode = &game->modes[i];
        bool daily = mode->kind == MODE_DAILY;
        if (daily && !model_offers(app->model, "daily")) {
            continue;
        }
        phrase_text name =
            TR("progress:linkOf", WITH(link, translate(mode->title)), WITH(game, catalog_title(game->id)));
        ui_button_style style = {
            .kind = UI_BUTTON_SMALL, .icon = daily ? "calendar" : "flag", .caption = translate(mode->title)};
        if (!ui_button_ex(app->ui, ui_cut_left(&row, 96), name.text, style)) {
            ui_cut_left(&row, 6);
        } else if (daily) {
            app_go(app, SCREEN_DAILY, NULL);
            app_set_game(app, kind);
        } else {
            play_start_game(app, game->id, mode->id, 0);
        }
    }
}

// A paused run comes before a new one. The picture does as the button does.
static void draw_play(desktop_app *app, const cJSON *game, ui_rect button, ui_rect picture) {
    const char *id = message_text(game, FIELD(id));
    const cJSON *paused = model_paused_run(app->model, id);
    text_blank level = WITH(level, message_int(paused, FIELD(level)));
    phrase_text label =
        TR(paused ? "progress:resumeLevelOf" : "progress:playGame", level, WITH(game, catalog_title(id)));
    phrase_text caption = TR(paused ? "play:resumeLevel" : "common:play", level);
    bool pressed = ui_button_ex(
        app->ui, button, label.text,
        UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = paused ? NULL : "play", .caption = caption.text));
    draw_other_modes(app, view_kind_of(id), picture);
    if (!pressed && !is_clicked(app->ui, picture)) {
        return;
    }
    if (paused) {
        play_resume(app, id);
    } else {
        play_start_game(app, id, message_text(game, FIELD(modes, 0, id)), 0);
    }
}

static void draw_stranger(ui_context *ui, const cJSON *game, ui_rect picture, ui_rect area) {
    ui_well(ui, picture);
    ui_icon(ui, "arcade", ui_centered(picture, 56, 56), ui_fade(UI_SOFT, 0.6F));
    draw_words(ui, game, UI_SOFT, &area);
    // Only so that keys and a controller can scroll by it.
    ui_hotspot(ui, area, translate(message_text(game, FIELD(title))), 12);
    app_note(ui, area, tr("progress:needsNewer"));
}

void arcade_draw_card(desktop_app *app, const cJSON *game, ui_rect area) {
    ui_context *ui = app->ui;
    const view_kind *kind = view_kind_of(message_text(game, FIELD(id)));
    float height = picture_height(area.w);
    draw_ground(ui, kind, area, kind && ui_claim_pointer(ui, area).hover);
    area = ui_inset(area, PADDING, PADDING);
    ui_rect picture = ui_cut_top(&area, height);
    ui_rect body = ui_inset(area, 6, 0);
    if (!kind) {
        draw_stranger(ui, game, picture, body);
        return;
    }
    catalog_draw_picture(ui, kind, picture, RADIUS - PADDING + 1);
    draw_words(ui, game, kind->accent, &body);
    draw_progress(ui, game, kind->accent, ui_cut_top(&body, PROGRESS_HEIGHT));
    draw_play(app, game, ui_cut_top(&body, UI_BUTTON_HEIGHT), picture);
    draw_ways(app, kind, ui_cut_bottom(&area, WAYS_HEIGHT - PADDING));
}
