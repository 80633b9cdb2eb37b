// What is going on: who searches, a duel to watch, and the public rooms.

#include "client/sdl/app/catalog.h"
#include "client/sdl/race/activity.h"
#include "client/sdl/race/parts.h"
#include "client/sdl/race/session.h"
#include "client/sdl/records/parts.h"

static const float SHEET_HEIGHT = 560;
static const float CAPTION_HEIGHT = 28;
static const float ROW_HEIGHT = 56;

typedef struct live_row {
    const char *icon;
    phrase_text title;
    phrase_text facts;
    phrase_text name; // The button's, in full.
    ui_button_style button;
} live_row;

static ui_rect next_row(ui_rect *area) {
    ui_rect row = ui_cut_top(area, ROW_HEIGHT);
    ui_cut_top(area, RACE_ROW_GAP);
    return row;
}

// Returns whether its button was pressed.
static bool draw_row(ui_context *ui, ui_rect *area, const live_row *what) {
    ui_rect row = next_row(area);
    race_row_ground(ui, row, false);
    row = ui_inset(row, 10, 8);
    ui_icon(ui, what->icon, ui_centered(ui_cut_left(&row, 26), 22, 22), RACE_MACHINE_COLOR);
    ui_rect button = ui_inset(ui_cut_right(&row, 84), 0, 2);
    row = ui_inset(row, 10, 0);
    ui_text(ui, ui_cut_top(&row, 22), what->title.text, UI_STYLE(.size = 15, .bold = true, .shrink = true));
    ui_text(ui, row, what->facts.text, RECORDS_HINT(.shrink = true));
    return ui_button_ex(ui, button, what->name.text, what->button);
}

static void draw_vacancy(ui_context *ui, ui_rect *area, const char *words) {
    ui_rect row = next_row(area);
    ui_box(ui, row, (ui_box_style){.radius = 14, .top = 0x08031c20U, .border = UI_LINE});
    race_hint(ui, ui_inset(row, 10, 0), words);
}

static void draw_heading(ui_context *ui, ui_rect *area, const char *words) {
    ui_text(ui, ui_cut_top(area, CAPTION_HEIGHT), words,
            UI_STYLE(.size = 11, .bold = true, .caps = true, .color = UI_SOFT));
}

static phrase_text duellist(const cJSON *who) {
    phrase_text name = phrase_name(message_text(who, FIELD(name)));
    return race_machine_label(who)[0] ? phrase_of("%s (%s)", name.text, race_machine_label(who)) : name;
}

static void draw_duel(desktop_app *app, ui_rect *area, const cJSON *duel) {
    draw_heading(app->ui, area, tr("race:liveDuel"));
    if (!view_kind_of(message_text(duel, FIELD(game))) || !duel) {
        draw_vacancy(app->ui, area, tr("race:noDuel"));
        return;
    }
    live_row row = {"swords",
                    phrase_of("%s  %s  %s", duellist(message_item(duel, FIELD(players, 0))).text,
                              tr("race:versus"), duellist(message_item(duel, FIELD(players, 1))).text),
                    records_run_title(duel),
                    phrase_of("%s", tr("race:watchDuel")),
                    {.kind = UI_BUTTON_GOLD, .caption = tr("race:watch")}};
    if (draw_row(app->ui, area, &row)) {
        race_visit_room(app, message_text(duel, FIELD(code)), true);
    }
}

static void draw_queue(desktop_app *app, ui_rect *area, const cJSON *queue) {
    const view_kind *game = view_kind_of(message_text(queue, FIELD(game)));
    phrase_text title = records_run_title(queue);
    live_row row = {"bolt",
                    title,
                    TR("race:searchers", WITH(count, message_int(queue, FIELD(count)))),
                    TR("race:takeOnAt", WITH(mode, title.text)),
                    {.caption = tr("race:takeOn"), .disabled = !game}};
    if (draw_row(app->ui, area, &row)) {
        app_go(app, SCREEN_QUEUE, message_text(queue, FIELD(mode)));
        app_set_game(app, game);
    }
}

static void draw_room(desktop_app *app, ui_rect *area, const cJSON *room) {
    int players = message_int(room, FIELD(players));
    int seats = message_int(room, FIELD(seats));
    int best_of = message_int(room, FIELD(bestOf));
    bool racing = !message_is(room, FIELD(phase), "lobby");
    bool watch = racing || players >= seats;
    phrase_text host = phrase_name(message_text(room, FIELD(hostName)));
    live_row row = {"friends",
                    host,
                    records_run_title(room),
                    TR(watch ? "race:watchRoomOf" : "race:joinRoomOf", WITH(name, host.text)),
                    {.caption = tr(watch ? "race:watch" : "race:join")}};
    race_list_add(&row.facts, best_of > 1 ? TR("race:bestOf", WITH(count, best_of)).text : "");
    race_list_add(&row.facts,
                  TR(racing ? "race:racing" : "race:seated", WITH(count, players), WITH(seats, seats)).text);
    if (draw_row(app->ui, area, &row)) {
        race_visit_room(app, message_text(room, FIELD(code)), watch);
    }
}

static float body_height(const cJSON *activity) {
    int queues = message_count(activity, FIELD(searching));
    int rooms = message_count(activity, FIELD(rooms));
    return (float)(1 + queues + (rooms ? rooms : 1)) * (ROW_HEIGHT + RACE_ROW_GAP) +
           (queues ? 3.0F : 2.0F) * CAPTION_HEIGHT;
}

static void draw_body(desktop_app *app, ui_rect area, const cJSON *activity) {
    draw_duel(app, &area, message_item(activity, FIELD(duel)));
    if (message_count(activity, FIELD(searching)) > 0) {
        draw_heading(app->ui, &area, tr("race:lookingForRival"));
    }
    MESSAGE_EACH (queue, activity, FIELD(searching)) {
        draw_queue(app, &area, queue);
    }
    draw_heading(app->ui, &area, tr("race:publicRooms"));
    if (message_count(activity, FIELD(rooms)) == 0) {
        draw_vacancy(app->ui, &area, tr("race:noRooms"));
    }
    MESSAGE_EACH (room, activity, FIELD(rooms)) {
        draw_room(app, &area, room);
    }
}

static void draw_ways(desktop_app *app, ui_rect row) {
    if (ui_button_ex(app->ui, ui_column(row, 0, 2, 8), tr("common:quickRace"), UI_BUTTON(.icon = "bolt"))) {
        app_go(app, SCREEN_QUEUE, NULL);
    }
    if (ui_button_ex(app->ui, ui_column(row, 1, 2, 8), tr("race:newPublicRoom"),
                     UI_BUTTON(.icon = "friends"))) {
        race_open_public_room(app);
    }
}

static void enter(desktop_app *app, void *state, const char *argument) {
    (void)app;
    (void)state;
    (void)argument;
    race_refresh_activity();
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    ui_rect area = app_sheet(app, bounds, tr("race:live"), RACE_SHEET_WIDTH + 40, SHEET_HEIGHT, NULL);
    const cJSON *activity = race_activity(app);
    if (!activity) {
        app_waiting(app, area,
                    model_status(app->model) == MODEL_ONLINE ? NULL : model_status_text(app->model));
        return;
    }
    race_draw_live_line(app->ui, ui_cut_top(&area, RACE_PULSE_HEIGHT), race_headcount(activity).text);
    ui_rect ways = ui_cut_bottom(&area, UI_BUTTON_HEIGHT);
    ui_cut_bottom(&area, 8);
    draw_body(app, ui_inset(ui_begin_scroll(app->ui, area, state, body_height(activity)), 3, 0), activity);
    ui_end_scroll(app->ui);
    draw_ways(app, ways);
}

const app_screen live_screen = {
    .title = "race:live", .state_size = sizeof(ui_scroll), .enter = enter, .frame = frame};
