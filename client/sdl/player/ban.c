// Why the player is banned, until when, and whom to ask.
#include <stdio.h>

#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/player/download.h"
#include "client/sdl/player/operator.h"

static const float WIDTH = 540;
static const float GAP = 12;
static const float BUTTONS_HEIGHT = (2 * UI_BUTTON_HEIGHT) + 16;
static const ui_text_style PROSE = {.size = 16, .align = UI_CENTER};

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    (void)state;
    (void)message;
    if (text_equal(type, "welcome") && app_current(app) == SCREEN_BAN) {
        app_home(app, SCREEN_NONE, NULL);
    }
}

static phrase_text term_of(const cJSON *ban) {
    phrase_text until = format_date(message_text(ban, FIELD(until)), FORMAT_DATED_MOMENT);
    return until.text[0] ? TR("server:banUntil", WITH(time, until.text))
                         : phrase_of("%s", ban ? tr("server:banLasting") : "");
}

// A reason may be longer than a phrase, so it is put into its sentence afterwards.
static void word_reason(const cJSON *ban, char *text, size_t size) {
    phrase_text sentence = TR("server:banReason", WITH(reason, "\t"));
    const char *blank = SDL_strchr(sentence.text, '\t');
    text[0] = '\0';
    if (message_has(ban, FIELD(reason))) {
        snprintf(text, size, "%.*s%s%s", (int)(blank - sentence.text), sentence.text,
                 message_text(ban, FIELD(reason)), blank + 1);
    }
}

static void draw_buttons(desktop_app *app, ui_rect area) {
    ui_context *ui = app->ui;
    ui_rect upper = ui_cut_top(&area, UI_BUTTON_HEIGHT);
    ui_rect lower = ui_cut_bottom(&area, UI_BUTTON_HEIGHT);
    if (ui_button_ex(ui, ui_column(upper, 0, 2, 8), tr("common:tryAgain"), UI_BUTTON(.icon = "restart"))) {
        model_reconnect(app->model);
    }
    download_button(app, ui_column(upper, 1, 2, 8));
    if (ui_button_ex(ui, ui_column(lower, 0, 2, 8), tr("app:changeServer"), UI_BUTTON(.icon = "server"))) {
        app_replace(app, SCREEN_SERVER, NULL);
    }
    if (ui_button_ex(ui, ui_column(lower, 1, 2, 8), tr("common:playOffline"), UI_BUTTON(.icon = "play"))) {
        model_go_offline(app->model);
        app_home(app, SCREEN_NONE, NULL);
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    ui_context *ui = app->ui;
    const cJSON *details = model_server_details(app->model);
    char reason[4 * PHRASE_SIZE];
    word_reason(model_ban(app->model), reason, sizeof reason);
    bool banned = model_status(app->model) == MODEL_BANNED;
    phrase_text term =
        banned ? term_of(model_ban(app->model)) : phrase_of("%s", model_status_text(app->model));
    float width = SDL_min(WIDTH, bounds.w - 20) - 32;
    float reason_height = reason[0] ? ui_paragraph_height(ui, width, reason, PROSE) + GAP : 0;
    float term_height = ui_paragraph_height(ui, width, term.text, PROSE) + GAP + 4;
    float height = reason_height + term_height + operator_height(ui, details, width);
    ui_rect area = app_sheet(app, bounds, tr("app:bannedTitle"), WIDTH, height + BUTTONS_HEIGHT + 100, NULL);
    ui_rect buttons = ui_inset(ui_cut_bottom(&area, BUTTONS_HEIGHT + 8), 0, 6);
    area = ui_begin_scroll(ui, area, state, height);
    if (reason[0]) {
        ui_paragraph(ui, ui_cut_top(&area, reason_height), reason, PROSE);
    }
    ui_paragraph(ui, ui_cut_top(&area, term_height), term.text,
                 UI_STYLE(.size = PROSE.size, .color = UI_SOFT, .align = UI_CENTER));
    operator_draw(app, details, &area);
    ui_end_scroll(ui);
    draw_buttons(app, buttons);
}

const app_screen ban_screen = {"player:server", sizeof(ui_scroll), NULL, on_message, frame, NULL};
