// A short code, and its QR code, that let another device in. Neither exists until it is asked for.
#include <string.h>

#include "client/sdl/app/app.h"
#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/records/fetch.h"

enum {
    QUIET_MODULES = 4
};

static const float QR_SIDE = 230;

typedef struct link_view {
    records_fetch link;
    int64_t ends_ms;
    bool hidden;
} link_view;

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    link_view *self = state;
    if (fetch_take(&self->link, message)) {
        self->ends_ms = ui_now_ms(app->ui) + message_int(message, FIELD(expiresInMs));
    } else if (text_equal(type, "gone") || model_status(app->model) == MODEL_REPLACED) {
        // The other device has used it, and taken the player over.
        fetch_reset(&self->link, 0);
    }
}

// Every module is the same whole number of pixels, or a camera may misread it.
static void draw_qr(ui_context *ui, ui_rect area, const cJSON *rows) {
    int count = cJSON_GetArraySize(rows);
    int pitch = (int)(area.w * ui_scale(ui)) / (count + (2 * QUIET_MODULES));
    int left = (int)(ui_center(area).x * ui_scale(ui)) - (pitch * count / 2);
    SDL_Rect module = {0, (int)(ui_center(area).y * ui_scale(ui)) - (pitch * count / 2), pitch, pitch};
    ui_fill(ui, area, 14, UI_WHITE);
    ui_describe(ui, tr("account:linkQr"), area);
    SDL_SetRenderDrawColor(ui_renderer(ui), 0, 0, 0, SDL_ALPHA_OPAQUE);
    MESSAGE_EACH (row, rows, "") {
        const char *bits = message_text(row, "");
        for (int x = 0; x < count && bits[x]; x++) {
            module.x = left + (x * pitch);
            if (bits[x] == '1') {
                SDL_RenderFillRect(ui_renderer(ui), &module);
            }
        }
        module.y += pitch;
    }
}

static void draw_picture(desktop_app *app, const link_view *self, ui_rect area, bool shown) {
    const cJSON *rows = message_item(self->link.body, FIELD(qr));
    float side = SDL_min(QR_SIDE, SDL_min(area.w, area.h));
    area = ui_centered(area, side, side);
    if (shown && message_first(rows, "")) {
        draw_qr(app->ui, area, rows);
        return;
    }
    ui_well(app->ui, area);
    if (self->link.id) {
        app_waiting(app, area, NULL);
    } else {
        ui_icon(app->ui, shown ? "link" : "veil", ui_centered(area, 56, 56), ui_fade(UI_SOFT, 0.6F));
    }
}

static void draw_time(ui_context *ui, const link_view *self, ui_rect area, int64_t left_ms) {
    ui_text_style style = {.size = 14, .color = UI_DANGER, .align = UI_CENTER};
    if (self->link.failure) {
        ui_paragraph(ui, area, message_text(self->link.failure, FIELD(message)), style);
    } else if (left_ms > 0) {
        style.color = UI_SOFT;
        ui_progress(ui, ui_centered(ui_cut_top(&area, 12), 220, 8),
                    (float)left_ms / (float)message_int(self->link.body, FIELD(expiresInMs)), 0);
        ui_text(ui, ui_cut_top(&area, 26),
                TR("account:linkLeft", WITH(time, format_minutes(format_seconds_left(left_ms)).text)).text,
                style);
        ui_wake_at(ui, ui_now_ms(ui) + ((left_ms - 1) % 1000) + 1);
    } else if (self->link.body) {
        ui_text(ui, area, tr("account:linkExpired"), style);
    }
}

static void draw_buttons(desktop_app *app, link_view *self, ui_rect row, bool live) {
    ui_context *ui = app->ui;
    if (!live) {
        ui_button_style style = {.kind = UI_BUTTON_GOLD,
                                 .is_default = true,
                                 .disabled = self->link.id || model_status(app->model) != MODEL_ONLINE};
        if (ui_button_ex(ui, ui_centered(row, 200, row.h),
                         tr(self->link.body ? "account:newCode" : "player:show"), style)) {
            fetch_reset(&self->link, model_link_device(app->model));
            self->hidden = false;
        }
        return;
    }
    if (ui_button(ui, ui_column(row, 0, 2, 8), tr(self->hidden ? "player:show" : "account:hide"))) {
        self->hidden = !self->hidden;
        ui_animate(ui);
    }
    if (ui_button(ui, ui_column(row, 1, 2, 8), tr("records:copyLink"))) {
        char link[MODEL_LINK_SIZE];
        app_copy(app, model_link(app->model, "link", message_text(self->link.body, FIELD(code)), link),
                 tr("records:linkCopied"));
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    link_view *self = state;
    ui_context *ui = app->ui;
    bool upright = ui_portrait(ui);
    int64_t left_ms = self->link.body ? self->ends_ms - ui_now_ms(ui) : 0;
    const char *code = message_text(self->link.body, FIELD(code));
    bool shown = left_ms > 0 && !self->hidden && strlen(code) == strlen("ABCDEFGHJ");
    ui_rect area = app_sheet(app, bounds, tr("account:link"), upright ? 420 : 640, upright ? 590 : 350, NULL);
    draw_picture(app, self, upright ? ui_cut_top(&area, area.h - 264) : ui_cut_left(&area, QR_SIDE + 20),
                 shown);
    (upright ? ui_cut_top : ui_cut_left)(&area, 12);
    ui_rect buttons = ui_inset(ui_cut_bottom(&area, UI_BUTTON_HEIGHT + 16), 8, 8);
    ui_rect time = ui_cut_bottom(&area, 40);
    ui_text(ui, ui_cut_bottom(&area, 52),
            shown ? phrase_of("%.3s-%.3s-%.3s", code, code + 3, code + 6).text : "•••-•••-•••",
            UI_STYLE(.size = 34, .gold = true, .align = UI_CENTER, .shrink = true));
    ui_caption(ui, ui_cut_bottom(&area, 18), tr("account:linkCode"));
    ui_paragraph(ui, ui_offset(area, 0, upright ? 0 : 14), tr("account:linkHint"),
                 UI_STYLE(.size = 14, .align = UI_CENTER));
    draw_time(ui, self, time, left_ms);
    draw_buttons(app, self, buttons, left_ms > 0);
}

static void leave(desktop_app *app, void *state) {
    (void)app;
    fetch_reset(&((link_view *)state)->link, 0);
}

const app_screen link_screen = {"account:link", sizeof(link_view), NULL, on_message, frame, leave};
