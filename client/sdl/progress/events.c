// The telemetry panel: the player's own recent events.
#include "client/sdl/app/catalog.h"
#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/games/scores.h"
#include "client/sdl/records/fetch.h"
#include "common/engine/base.h"

enum {
    EVENTS_SHOWN = 100,
    ROW_HEIGHT = 54,
};

typedef struct events_state {
    records_fetch events;
    ui_scroll scroll;
} events_state;

static void enter(desktop_app *app, void *state, const char *argument) {
    (void)argument;
    ((events_state *)state)->events.id = model_request(app->model, "events", "limit:i", EVENTS_SHOWN);
}

static void leave(desktop_app *app, void *state) {
    (void)app;
    fetch_reset(&((events_state *)state)->events, 0);
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    events_state *self = state;
    if (!fetch_take(&self->events, message) && text_equal(type, "welcome") && !self->events.id) {
        enter(app, state, NULL);
    }
}

static void draw_mark(ui_context *ui, const cJSON *event, ui_rect area) {
    bool started = message_is(event, FIELD(eventName), "Level_Start");
    bool failed = message_is(event, FIELD(eventName), "Level_Fail");
    ui_color color = started ? UI_CYAN : UI_GOOD;
    const char *icon = started ? "play" : "check";
    ui_ring(ui, ui_center(area), 15, 1.5F, 1, failed ? UI_DANGER : color);
    ui_icon(ui, failed ? "close" : icon, ui_centered(area, 15, 15), failed ? UI_DANGER : color);
}

static void draw_event(desktop_app *app, const cJSON *event, ui_rect row) {
    ui_context *ui = app->ui;
    if (ui_list_row(ui, row, tr("progress:events.copy"), false)) {
        char *text = cJSON_PrintUnformatted(event);
        app_copy(app, text, tr("progress:events.copied"));
        cJSON_free(text);
    }
    row = ui_inset(row, 8, 6);
    draw_mark(ui, event, ui_cut_left(&row, 44));
    ui_rect figures = ui_cut_right(&row, 90);
    const char *game = message_text(event, FIELD(gameId));
    const char *mode = message_text(event, FIELD(metadata, mode));
    ui_text(ui, ui_row(figures, 0, 2, 0), score_format(game, mode, message_long(event, FIELD(score))).text,
            UI_STYLE(.size = 15, .bold = true, .color = UI_GOLD, .align = UI_RIGHT));
    ui_text(ui, ui_row(figures, 1, 2, 0),
            format_age(message_text(event, FIELD(timestamp)), model_unix_ms()).text,
            UI_STYLE(.size = 12, .color = UI_SOFT, .align = UI_RIGHT));
    ui_text(ui, ui_row(row, 0, 2, 0), message_text(event, FIELD(eventName)),
            UI_STYLE(.size = 15, .bold = true));
    const char *description = translate(message_text(event, FIELD(metadata, description)));
    ui_textf(ui, ui_row(row, 1, 2, 0), UI_STYLE(.size = 12, .color = UI_SOFT), "%s · %s%s%s",
             catalog_mode_title(game, mode).text,
             TR("common:levelNumber", WITH(level, message_int(event, FIELD(level)))).text,
             description[0] ? " · " : "", description);
}

static void draw_list(desktop_app *app, events_state *self, ui_rect area) {
    int count = SDL_min(message_count(self->events.body, FIELD(events)), EVENTS_SHOWN);
    ui_well(app->ui, area);
    ui_rect list = ui_begin_scroll(app->ui, area, &self->scroll, (float)(count * ROW_HEIGHT));
    const cJSON *event = message_first(self->events.body, FIELD(events));
    for (int i = 0; i < count; i++, event = event->next) {
        draw_event(app, event, ui_cut_top(&list, ROW_HEIGHT));
    }
    ui_end_scroll(app->ui);
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    events_state *self = state;
    ui_rect area = app_sheet(app, bounds, tr("progress:yourEvents"), 640, 860, NULL);
    bool offline = model_status(app->model) == MODEL_OFFLINE;
    const char *promise = tr(offline ? "progress:events.promiseOffline" : "progress:events.promise");
    ui_cut_top(&area, ui_paragraph(app->ui, area, promise, UI_STYLE(.size = 13, .color = UI_SOFT)) + 10);
    if (message_count(self->events.body, FIELD(events)) > 0) {
        draw_list(app, self, area);
    } else if (self->events.body) {
        app_note(app->ui, area,
                 phrase_of("%s\n%s", tr("progress:events.none"), tr("progress:events.invitation")).text);
    } else {
        app_waiting(app, area, message_text(self->events.failure, FIELD(message)));
    }
}

const app_screen events_screen = {
    "progress:yourEvents", sizeof(events_state), enter, on_message, frame, leave};
