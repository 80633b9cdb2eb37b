#include "client/sdl/app/announcements.h"

#include <string.h>

#include "client/sdl/core/text.h"

enum {
    ANNOUNCEMENT_SIZE = (4 * 500) + 1,
    WAITING_MAX = 4,
    // One that was in sight for this long before a game does not come back after it.
    READ_MS = 5000,
    GLIMPSE_SIZE = 120, // About two lines.
};

static const float STRIP_WIDTH = 860;
static const float LINES_HEIGHT_MAX = 40;
static const ui_text_style STYLE = {.size = 14};

static struct {
    char waiting[WAITING_MAX][ANNOUNCEMENT_SIZE]; // The first is the one on show.
    int count;
    bool has_news;          // The last has come since the last frame.
    int64_t shown_since_ms; // 0 while it is not.
    char opened[ANNOUNCEMENT_SIZE];
} board;

static void drop_first(void) {
    board.count--;
    board.shown_since_ms = 0;
    memmove(board.waiting[0], board.waiting[1], (size_t)board.count * ANNOUNCEMENT_SIZE);
}

void announcements_observe(const desktop_app *app, const char *type, const cJSON *message) {
    const char *text = message_text(message, FIELD(text));
    if (text_equal(type, "notice") && *text && !message_flag(message, FIELD(standing))) {
        if (board.count == WAITING_MAX) {
            drop_first();
        }
        SDL_utf8strlcpy(board.waiting[board.count++], text, ANNOUNCEMENT_SIZE);
        board.has_news = true;
    } else if (text_equal(type, "status") &&
               (model_status(app->model) == MODEL_OFFLINE || model_status(app->model) == MODEL_CONNECTING)) {
        board.count = 0; // They were another server's.
        board.shown_since_ms = 0;
    }
}

// Returns whether it was dismissed.
static bool draw_strip(desktop_app *app, ui_rect *bounds, const char *text, bool passing) {
    ui_context *ui = app->ui;
    float trim = passing ? 92 : 58;
    float width = SDL_min(SDL_min(STRIP_WIDTH, bounds->w - 16) - trim, ui_text_width(ui, text, STYLE) + 2);
    float lines = ui_paragraph_height(ui, width, text, STYLE);
    bool fits = lines <= LINES_HEIGHT_MAX;
    float height = (fits ? lines : 19) + 16;
    ui_rect strip = ui_cut_top(bounds, height + 6);
    strip = ui_centered(ui_cut_bottom(&strip, height), width + trim, height);
    (passing ? ui_panel : ui_glass)(ui, strip);
    ui_rect room = ui_inset(strip, 14, 8);
    ui_rect close = ui_around(ui_center(ui_cut_right(&room, passing ? 34 : 0)), 28, 28);
    ui_icon(ui, "server", ui_centered(ui_cut_left(&room, 18), 18, 18), UI_GOLD);
    ui_cut_left(&room, 11);
    if (fits) {
        ui_paragraph(ui, (ui_rect){room.x, room.y, width, room.h}, text, STYLE);
    } else {
        ui_state use = ui_hotspot(ui, ui_inset(room, -4, -4), tr("server:notice"), 8);
        ui_icon(ui, "forward", ui_centered(ui_cut_right(&room, 20), 12, 12), UI_GOLD);
        ui_text(ui, room, text, UI_STYLE(.size = STYLE.size, .color = use.hover ? UI_GOLD : 0));
        if (use.clicked) {
            SDL_utf8strlcpy(board.opened, text, sizeof board.opened);
            ui_clear_focus(ui);
        }
    }
    return passing && ui_button_ex(ui, ui_offset(close, 8, 0), tr("server:dismiss"),
                                   UI_BUTTON(.kind = UI_BUTTON_ROUND, .icon = "close"));
}

// A strip would move the board under the player's hand.
static bool is_in_game(const desktop_app *app) {
    return (app_current(app) == SCREEN_GAME && model_is_playing(app->model)) ||
           model_countdown_ms(app->model) >= 0;
}

// It may be a warning that cannot wait for a long game to end.
static void toast_news(desktop_app *app) {
    char glimpse[GLIMPSE_SIZE];
    const char *text = board.waiting[board.count - 1];
    size_t length = SDL_utf8strlcpy(glimpse, text, sizeof glimpse);
    app_toast(app, phrase_of("%s%s", glimpse, text[length] ? "…" : "").text);
}

void announcements_draw_passing(desktop_app *app, ui_rect *bounds) {
    int64_t now_ms = ui_now_ms(app->ui);
    if (board.has_news && board.count > 0 && is_in_game(app)) {
        toast_news(app);
    }
    board.has_news = false;
    if (is_in_game(app)) {
        if (board.shown_since_ms && now_ms - board.shown_since_ms >= READ_MS) {
            drop_first();
        }
        board.shown_since_ms = 0;
        board.opened[0] = '\0';
    } else if (board.count > 0) {
        board.shown_since_ms = board.shown_since_ms ? board.shown_since_ms : now_ms;
        if (draw_strip(app, bounds, board.waiting[0], true)) {
            drop_first();
            ui_clear_focus(app->ui);
            ui_animate(app->ui);
        }
    }
}

void announcements_draw_standing(desktop_app *app, ui_rect *bounds) {
    if (*model_standing_notice(app->model)) {
        draw_strip(app, bounds, model_standing_notice(app->model), false);
    }
}

void announcements_draw_opened(desktop_app *app) {
    if (board.opened[0] && ui_tell(app->ui, tr("server:notice"), board.opened, tr("tournament:close"))) {
        board.opened[0] = '\0';
        ui_clear_focus(app->ui);
    }
}
