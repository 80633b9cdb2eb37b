// The menu. A click anywhere that isn't another control starts a game.
#include <math.h>

#include "client/sdl/app/announcements.h"
#include "client/sdl/app/browser.h"
#include "client/sdl/app/catalog.h"
#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/play/flow.h"
#include "client/sdl/play/hud.h"
#include "client/sdl/race/activity.h"
#include "client/sdl/records/streak.h"
#include "client/sdl/tournament/live.h"
#include "common/games/games.h"

enum {
    WAYS_MAX = 10,
    DAY_GAP_MS = 1000, // A server whose day is late in turning must not be asked without a pause.
    TOOLS_MAX = 5,
    RAYS = 18,
};

static const float RADIANS_A_DEGREE = 0.01745329F;
static const float BRAND_HEIGHT_MIN = 100;

// A way to play, or a tool.
typedef struct menu_entry {
    const char *icon;
    const char *label;
    const char *subtitle;
    screen_id screen;
    const char *mode; // What it starts, if it leads to no screen.
} menu_entry;

typedef struct menu {
    int64_t day_ends_ms; // 0 while that is not known.
} menu;

// Until a welcome comes, the likely answer is given.
static bool offers(const desktop_app *app, const char *feature) {
    return !model_welcome(app->model) || model_offers(app->model, feature);
}

static const char *mode_name(const desktop_app *app, const char *mode) {
    return catalog_mode_name(app->game->game, mode);
}

// The front door's daily board, or null.
static const cJSON *today(const desktop_app *app) {
    const cJSON *day = model_day(app->model);
    return message_is(day, FIELD(game), app->game->game) ? day : NULL;
}

static phrase_text today_line(const cJSON *day) {
    if (message_has(day, FIELD(mine))) {
        return phrase_of("%s · %s", format_number(message_long(day, FIELD(mine, score))).text,
                         TR("play:place", WITH(rank, message_long(day, FIELD(mine, rank)))).text);
    }
    return phrase_of("%s", tr(message_flag(day, FIELD(tried)) ? "records:tryUsed" : "play:way.dailyLine"));
}

static void ask_for_today(desktop_app *app, menu *self) {
    self->day_ends_ms = 0;
    if (model_is_ready(app->model) && model_offers(app->model, "daily")) {
        model_request(app->model, "daily", "game:s", app->game->game);
    }
}

static void enter(desktop_app *app, void *state, const char *argument) {
    (void)argument;
    ask_for_today(app, state);
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    menu *self = state;
    if (text_equal(type, "welcome") || text_equal(type, "over")) {
        ask_for_today(app, self);
    } else if (text_equal(type, "daily")) {
        self->day_ends_ms =
            ui_now_ms(app->ui) + max_i64(0, message_long(message, FIELD(nextInMs))) + DAY_GAP_MS;
    }
}

static void watch_for_midnight(desktop_app *app, menu *self) {
    if (self->day_ends_ms > ui_now_ms(app->ui)) {
        ui_wake_at(app->ui, self->day_ends_ms);
    } else if (self->day_ends_ms > 0) {
        ask_for_today(app, self);
    }
}

static void draw_drifting_gems(ui_context *ui, ui_rect bounds) {
    static const struct {
        const char *asset;
        float x, y, size, degrees; // The first three are shares of the screen.
    } gems[] = {
        {"gems/blue.svg", 0.06F, 0.78F, 0.13F, -20}, {"gems/orange.svg", 0.95F, 0.14F, 0.1F, 18},
        {"gems/purple.svg", 0.92F, 0.9F, 0.15F, 28}, {"gems/green.svg", 0.09F, 0.12F, 0.06F, -24},
        {"gems/red.svg", 0.86F, 0.56F, 0.04F, 10},   {"gems/yellow.svg", 0.15F, 0.47F, 0.034F, 20},
        {"gems/blue.svg", 0.72F, 0.05F, 0.026F, 24}, {"gems/red.svg", 0.26F, 0.95F, 0.03F, 0},
    };
    bool tall = ui_portrait(ui);
    for (size_t i = 0; i < (tall ? 4 : sizeof gems / sizeof *gems); i++) {
        float size = gems[i].size * fmaxf(bounds.w, bounds.h);
        float y = tall ? 0.5F + ((gems[i].y - 0.5F) * 1.2F) : gems[i].y;
        ui_point center = {bounds.x + (gems[i].x * bounds.w), bounds.y + (y * bounds.h)};
        ui_image_ex(ui, gems[i].asset, ui_around(center, size, size), ui_fade(UI_WHITE, 0.4F),
                    gems[i].degrees);
    }
}

static SDL_Vertex ray_corner(ui_context *ui, ui_point center, float radius, float degrees, uint8_t alpha) {
    float angle = degrees * RADIANS_A_DEGREE;
    SDL_FPoint at = {center.x + (radius * sinf(angle)), center.y - (radius * cosf(angle))};
    return (SDL_Vertex){.position = {at.x * ui_scale(ui), at.y * ui_scale(ui)},
                        .color = {0xd9, 0xb8, 0xff, alpha}};
}

// Light from behind the logo.
static void draw_rays(ui_context *ui, ui_point center, float radius) {
    SDL_SetRenderDrawBlendMode(ui_renderer(ui), SDL_BLENDMODE_BLEND);
    for (int ray = 0; ray < RAYS; ray++) {
        float degrees = (float)ray * 360 / RAYS;
        SDL_Vertex corners[] = {ray_corner(ui, center, 0, 0, 0x24),
                                ray_corner(ui, center, radius, degrees + 2, 0),
                                ray_corner(ui, center, radius, degrees + 11, 0)};
        SDL_RenderGeometry(ui_renderer(ui), NULL, corners, 3, NULL, 0);
    }
}

static void draw_brand(ui_context *ui, ui_rect area) {
    ui_rect tagline = ui_cut_bottom(&area, 22);
    draw_rays(ui, ui_center(area), 2.8F * area.h);
    ui_glow(ui, ui_center(area), 1.7F * area.h, 0xff96dc38U);
    ui_logo(ui, area, true);
    ui_text(ui, tagline, "G e m r a c e",
            UI_STYLE(.size = 12, .color = 0xe6d8ffffU, .align = UI_CENTER, .bold = true, .caps = true));
    for (int side = -1; side <= 1; side += 2) {
        ui_fill(ui, ui_offset(ui_centered(tagline, 48, 1), (float)side * 108, 0), 0, ui_fade(UI_GOLD, 0.6F));
    }
}

static void draw_hero(desktop_app *app, ui_rect area) {
    ui_rect line = ui_cut_bottom(&area, 20);
    ui_rect button = ui_centered(ui_cut_top(&area, area.h - 12), 300, area.h);
    if (ui_button_ex(app->ui, button, tr("play:start"),
                     UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = "play", .is_default = true))) {
        play_start(app, "classic", 0);
    }
    // Offline, a game starts too soon for a spinner to be of use.
    if (play_is_starting(app) && !play_is_offline(app)) {
        ui_spinner(app->ui, ui_around((ui_point){button.x + button.w + 22, ui_center(button).y}, 24, 24));
    }
    phrase_text ranked = phrase_of("%s · %s", tr("play:classicTerms"), tr("play:counts.highScore"));
    const char *summary = play_is_offline(app) ? tr("play:classicTerms") : ranked.text;
    float size = fminf(13.5F, line.w / 30);
    play_draw_pair(app->ui, line, mode_name(app, "classic"),
                   UI_STYLE(.size = size, .color = UI_GOLD, .bold = true), summary,
                   UI_STYLE(.size = size, .color = UI_SOFT));
}

static void draw_entry(desktop_app *app, ui_rect area, const menu_entry *entry, ui_button_kind kind) {
    bool pressed = ui_button_ex(app->ui, area, entry->label,
                                UI_BUTTON(.kind = kind, .icon = entry->icon, .subtitle = entry->subtitle));
    if (entry->screen == SCREEN_DAILY) {
        records_streak(app->ui, (ui_point){ui_center(area).x, area.y - 3}, today(app));
    }
    if (!pressed) {
        return;
    }
    if (entry->screen) {
        app_go(app, entry->screen, NULL);
    } else {
        play_start(app, entry->mode, 0);
    }
}

static int choose_ways(const desktop_app *app, const char *more_games, const char *day_line,
                       menu_entry ways[WAYS_MAX]) {
    const cJSON *room = model_room(app->model);
    int count = 0;
    ways[count++] = (menu_entry){"flame", mode_name(app, "blitz"), tr("play:way.blitzLine"), .mode = "blitz"};
    if (offers(app, "battle")) {
        ways[count++] = (menu_entry){"swords", mode_name(app, "battle"), tr("play:way.battleLine"),
                                     .screen = SCREEN_BATTLE};
    }
    if (offers(app, "daily")) {
        ways[count++] = (menu_entry){"calendar", mode_name(app, "daily"), day_line, .screen = SCREEN_DAILY};
    }
    ways[count++] =
        (menu_entry){"target", mode_name(app, "goals"), tr("play:way.goalsLine"), .mode = "goals"};
    if (offers(app, "progress")) {
        ways[count++] = (menu_entry){"map", tr("common:campaign"), tr("play:way.campaignLine"),
                                     .screen = SCREEN_CAMPAIGN};
    }
    if (offers(app, "queue")) {
        ways[count++] =
            (menu_entry){"bolt", tr("common:quickRace"), tr("play:way.quickLine"), .screen = SCREEN_QUEUE};
    }
    if (room) {
        ways[count++] = (menu_entry){"friends", tr("play:way.room"), message_text(room, FIELD(code)),
                                     .screen = SCREEN_ROOM};
    } else if (offers(app, "rooms")) {
        ways[count++] = (menu_entry){"friends", tr("common:playWithFriends"), tr("play:way.friendsLine"),
                                     .screen = SCREEN_FRIENDS};
    }
    if (!play_is_offline(app) && offers(app, "tournaments")) {
        ways[count++] = (menu_entry){"trophy", tr("tournament:title"), tr("tournament:wayLine"),
                                     .screen = SCREEN_TOURNAMENTS};
    }
    if (!play_is_offline(app) && offers(app, "clubs")) {
        ways[count++] = (menu_entry){"shield", tr("club:title"), tr("club:wayLine"), .screen = SCREEN_CLUBS};
    }
    ways[count++] = (menu_entry){"arcade", tr("common:arcade"), more_games, .screen = SCREEN_ARCADE};
    return count;
}

// The rows are as even as can be, and the shorter come first.
static void draw_ways(desktop_app *app, ui_rect area, const menu_entry *ways, int count, int rows) {
    for (int row = 0; row < rows; row++) {
        int in_row = count / (rows - row);
        for (int i = 0; i < in_row; i++) {
            draw_entry(app, ui_column(ui_row(area, row, rows, 12), i, in_row, 12), ways++, UI_BUTTON_TILE);
        }
        count -= in_row;
    }
}

static void draw_tools(desktop_app *app, ui_rect row) {
    const menu_entry tools[TOOLS_MAX] = {
        {"trophy", tr("common:leaderboard"), NULL, .screen = SCREEN_LEADERBOARD},
        {"player", tr("common:player"), NULL, .screen = SCREEN_PLAYER},
        {"help", tr("common:help"), NULL, .screen = SCREEN_HELP},
        {"server", tr("player:server"), NULL, .screen = SCREEN_SERVER},
        {"settings", tr("common:settings"), NULL, .screen = SCREEN_SETTINGS},
    };
    int first = play_is_offline(app) ? 2 : 0; // The first two need a server.
    // Upright there is no room for it, and the Server screen has it too.
    bool has_console = message_has(model_welcome(app->model), FIELD(role)) && !ui_portrait(app->ui);
    int count = TOOLS_MAX - first + has_console + 1;
    row = ui_centered(row, (float)count * 100, row.h);
    for (int i = first; i < TOOLS_MAX; i++) {
        draw_entry(app, ui_column(row, i - first, count, 0), &tools[i], UI_BUTTON_TOOL);
    }
    if (has_console &&
        ui_tool(app->ui, ui_column(row, count - 2, count, 0), "shield", tr("server:console"))) {
        app_open_console(app);
    }
    app_mute_button(app, ui_column(row, count - 1, count, 0), true);
}

static phrase_text greeting(const desktop_app *app) {
    int64_t best = model_best(app->model);
    if (!model_welcome(app->model) && !play_is_offline(app)) {
        return (phrase_text){0};
    }
    phrase_text who = TR(play_is_offline(app) ? "play:offlineNote" : "play:playingAs",
                         WITH(name, phrase_name(model_player_name(app->model)).text));
    const char *server = message_text(model_server_details(app->model), FIELD(name));
    who = *server ? phrase_of("%s · %s", phrase_name(server).text, who.text) : who;
    return best > 0 ? phrase_of("%s · %s", who.text, TR("play:best", WITH(score, best)).text) : who;
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    watch_for_midnight(app, state);
    draw_drifting_gems(app->ui, bounds);
    announcements_draw_standing(app, &bounds);
    menu_entry ways[WAYS_MAX];
    phrase_text more_games = TR("play:way.arcadeLine", WITH(count, (int64_t)game_count - 1));
    phrase_text day_line = today_line(today(app));
    int count = choose_ways(app, more_games.text, day_line.text, ways);
    int abreast = bounds.w < 560 ? 2 : bounds.w < 700 ? 3 : count > 8 && bounds.w >= 860 ? 5 : 4;
    int rows = (count + abreast - 1) / abreast;
    float gap = fminf(0.025F * bounds.h, 32);
    float hero_height = bounds.h < 700 ? 84 : 100;
    float pulse_height = offers(app, "activity") && !play_is_offline(app) ? (2 * RACE_PULSE_HEIGHT) + 6 : 0;
    float rest = hero_height + pulse_height + UI_TOOL_SIZE + 30 + (3 * gap);
    float pitch = bounds.h < 700 ? 62.0F : 72.0F;
    // Where the logo would have no room, the ways give up their subtitles.
    if (bounds.h - rest - ((float)rows * pitch) < BRAND_HEIGHT_MIN) {
        pitch = 46;
        for (int i = 0; i < count; i++) {
            ways[i].subtitle = NULL;
        }
    }
    float ways_height = ((float)rows * pitch) - 12;
    float fixed = rest + ways_height;
    float brand_height = fminf(fminf(0.3F * bounds.h, 0.5F * bounds.w), bounds.h - fixed - 24);
    float width = count > 6 ? 832.0F : 704.0F;
    ui_rect column = ui_centered(ui_inset(bounds, 12, 0), abreast > 4 ? 1000 : width, fixed + brand_height);
    draw_brand(app->ui, ui_cut_top(&column, brand_height));
    ui_cut_top(&column, gap);
    draw_hero(app, ui_cut_top(&column, hero_height));
    ui_rect controls = column;
    ui_cut_top(&column, gap);
    draw_ways(app, ui_cut_top(&column, ways_height), ways, count, rows);
    ui_rect pulse = ui_cut_top(&column, pulse_height);
    if (pulse_height > 0) {
        ui_cut_top(&pulse, 6);
        race_draw_pulse(app, ui_cut_top(&pulse, RACE_PULSE_HEIGHT));
        tournament_draw_announcement(app, pulse);
    }
    ui_cut_top(&column, gap);
    draw_tools(app, ui_cut_top(&column, UI_TOOL_SIZE));
    ui_text(app->ui, ui_cut_bottom(&column, 20), greeting(app).text,
            UI_STYLE(.size = 13.5F, .color = UI_SOFT, .align = UI_CENTER, .shrink = true));
    ui_pointer pointer = ui_claim_pointer(app->ui, bounds);
    if (pointer.released && !ui_contains(controls, pointer.origin)) {
        play_start(app, "classic", 0);
    }
}

const app_screen menu_screen = {NULL, sizeof(menu), enter, on_message, frame, NULL};
