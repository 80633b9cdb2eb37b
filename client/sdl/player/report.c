#include "client/sdl/player/report.h"

#include <stdio.h>
#include <string.h>

#include "client/sdl/core/text.h"
#include "client/sdl/player/form.h"

enum {
    DETAILS_CHARACTERS_MAX = 450, // With a ready reason before them, within the server's 500.
    REASON_OTHER = 3,
    REASON_COUNT,
};

static const char *const REASONS[REASON_COUNT] = {"report:reason.cheating", "report:reason.name",
                                                  "report:reason.conduct", "report:reason.other"};

typedef struct report_view {
    char argument[SCREEN_ARGUMENT_SIZE]; // The next three point into it.
    const char *player_id, *run_id, *name;
    int reason; // -1 until one is chosen.
    text_form details;
    int request;
} report_view;

bool report_is_offered(const desktop_app *app, const char *player_id, const cJSON *record) {
    return model_offers(app->model, "reports") && *player_id && !message_has(record, FIELD(house)) &&
           !text_equal(player_id, model_player_id(app->model));
}

void report_open(desktop_app *app, const char *player_id, const char *run_id, const char *name) {
    app_go(app, SCREEN_REPORT, phrase_of("%s/%s/%s", player_id, run_id, name).text);
}

void report_flag(desktop_app *app, ui_rect area, const cJSON *who, const char *run_id) {
    if (!report_is_offered(app, message_text(who, FIELD(playerId)), who)) {
        return;
    }
    const char *name = message_text(who, FIELD(name));
    area = ui_centered(area, REPORT_FLAG_SIZE, REPORT_FLAG_SIZE);
    ui_state use =
        ui_hotspot(app->ui, area, TR("report:player", WITH(name, name)).text, REPORT_FLAG_SIZE / 2);
    ui_icon(app->ui, "flag", ui_centered(area, 16, 16), use.hover ? UI_DANGER : ui_fade(UI_SOFT, 0.65F));
    if (use.clicked) {
        report_open(app, message_text(who, FIELD(playerId)), run_id, name);
    }
}

static void enter(desktop_app *app, void *state, const char *argument) {
    (void)app;
    report_view *self = state;
    char *rest = self->argument;
    SDL_utf8strlcpy(rest, argument, sizeof self->argument);
    self->player_id = strsep(&rest, "/");
    self->run_id = strsep(&rest, "/");
    self->name = rest ? rest : "";
    self->reason = -1;
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    report_view *self = state;
    if (!model_answers(message, self->request)) {
        return;
    }
    if (text_equal(type, "error")) {
        form_note(&self->details, message_text(message, FIELD(message)), true);
    } else {
        app_toast(app, tr("report:sent"));
        app_back(app);
    }
}

static void send_report(desktop_app *app, report_view *self) {
    const char *details = self->details.text + strspn(self->details.text, " ");
    if (self->reason < 0 || (self->reason == REASON_OTHER && !*details)) {
        form_note(&self->details, tr(self->reason < 0 ? "desktop:chooseReason" : "error:text_empty"), true);
        ui_animate(app->ui);
        return;
    }
    char reason[PHRASE_SIZE + sizeof self->details.text];
    snprintf(reason, sizeof reason, "%s%s%s", tr(REASONS[self->reason]), *details ? ": " : "", details);
    self->request = model_request(app->model, "report", "playerId:s runId:s reason:s", self->player_id,
                                  self->run_id && *self->run_id ? self->run_id : NULL, reason);
}

static void draw_reasons(ui_context *ui, report_view *self, ui_rect area) {
    for (int i = 0; i < REASON_COUNT; i++) {
        ui_rect cell = ui_column(ui_row(area, i / 2, 2, 8), i % 2, 2, 8);
        if (ui_list_row(ui, cell, tr(REASONS[i]), self->reason == i)) {
            self->reason = i;
            self->details.note[0] = '\0';
            ui_animate(ui);
        }
        cell = ui_inset(cell, 8, 0);
        ui_point dot = ui_center(ui_cut_left(&cell, 26));
        ui_ring(ui, dot, 8, 1.5F, 1, self->reason == i ? UI_GOLD : UI_SOFT);
        if (self->reason == i) {
            ui_circle(ui, dot, 4, UI_GOLD);
        }
        ui_text(ui, ui_inset(cell, 4, 0), tr(REASONS[i]),
                UI_STYLE(.size = 14.5F, .bold = true, .shrink = true));
    }
}

static void limit_characters(char *text, int most) {
    for (int count = 0; *text; text++) {
        bool continues = ((unsigned char)*text & 0xC0) == 0x80;
        if (!continues && count++ == most) {
            *text = '\0';
            return;
        }
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    report_view *self = state;
    ui_context *ui = app->ui;
    text_form *details = &self->details;
    ui_rect area = app_sheet(app, bounds, TR("report:player", WITH(name, phrase_name(self->name).text)).text,
                             520, 376, NULL);
    ui_text(ui, ui_cut_top(&area, 22), tr("report:why"),
            UI_STYLE(.size = 11, .bold = true, .caps = true, .color = UI_SOFT));
    draw_reasons(ui, self, ui_cut_top(&area, 96));
    ui_cut_top(&area, 12);
    ui_rect row =
        form_row(ui, &area, tr("report:details"), details->note[0] ? details->note : tr("report:hint"),
                 details->note[0] ? UI_DANGER : UI_SOFT);
    ui_field_event event = ui_field(ui, row, tr("report:details"), "", details->text, sizeof details->text);
    if (event == UI_FIELD_CHANGED) {
        details->note[0] = '\0';
        limit_characters(details->text, DETAILS_CHARACTERS_MAX);
    }
    ui_button_style style = {
        .kind = UI_BUTTON_GOLD, .icon = "flag", .disabled = model_is_pending(app->model, self->request)};
    if (ui_button_ex(ui, ui_centered(area, 220, UI_BUTTON_HEIGHT), tr("report:send"), style) ||
        (event == UI_FIELD_SUBMITTED && !style.disabled)) {
        send_report(app, self);
    }
}

const app_screen report_screen = {"report:open", sizeof(report_view), enter, on_message, frame, NULL};
