#include <string.h>

#include "client/sdl/race/room.h"

enum {
    WAYS_MAX = 3
};

typedef struct way_on {
    const char *icon;
    const char *label;
    void (*take)(desktop_app *app);
} way_on;

typedef struct door_case {
    const char *cause;
    const char *title;
    const char *words; // Null for the refusal's own.
    const way_on *ways[WAYS_MAX];
} door_case;

static void enter_code(desktop_app *app) {
    app_replace(app, SCREEN_FRIENDS, NULL);
}

static void find_rival(desktop_app *app) {
    app_replace(app, SCREEN_QUEUE, NULL);
}

static void watch(desktop_app *app) {
    phrase_text code = phrase_of("%s", message_text(model_barred(app->model), FIELD(roomCode)));
    race_join_room(app, code.text, true);
}

static void retry(desktop_app *app) {
    phrase_text code = phrase_of("%s", message_text(model_barred(app->model), FIELD(roomCode)));
    if (code.text[0]) {
        race_join_room(app, code.text, false);
    } else {
        race_open_room(app);
    }
}

static void leave_and_join(desktop_app *app) {
    model_leave_room(app->model);
    retry(app);
}

static void resume(desktop_app *app) {
    app_home(app, model_is_playing(app->model) ? SCREEN_GAME : SCREEN_NONE, NULL);
}

static const way_on CREATE = {"friends", "race:newRoom", race_open_room};
static const way_on CODE = {"keys", "race:enterCode", enter_code};
static const way_on QUICK = {"bolt", "common:quickRace", find_rival};
static const way_on WATCH = {"eye", "race:watch", watch};
static const way_on RETRY = {"restart", "common:tryAgain", retry};
static const way_on SWAP = {"friends", "race:leaveAndJoin", leave_and_join};
static const way_on RESUME = {"play", "race:backToMyGame", resume};

static const door_case *case_for(const char *cause) {
    static const door_case CASES[] = {
        {"no_room", "race:door.noRoom", "race:door.noRoomWhy", {&CREATE, &CODE}},
        {"room_full", "race:door.full", NULL, {&WATCH, &RETRY, &CREATE}},
        {"busy", "race:door.busy", "race:door.busyWhy", {&SWAP, &RESUME}},
        {"removed", "race:door.out", NULL, {&CREATE, &QUICK}},
        {"closed", "race:door.closed", NULL, {&CREATE, &QUICK}},
        {"", "race:door.out", "race:door.lapsedWhy", {&CREATE, &CODE}},
    };
    static const door_case OTHER = {NULL, "race:door.failed", NULL, {&RETRY, &CREATE, &CODE}};
    for (size_t index = 0; index < sizeof CASES / sizeof *CASES; index++) {
        if (strcmp(cause, CASES[index].cause) == 0) {
            return &CASES[index];
        }
    }
    return &OTHER;
}

static void offer(desktop_app *app, ui_rect area, const way_on *way, ui_button_kind kind) {
    if (race_button(app->ui, area, tr(way->label), UI_BUTTON(.kind = kind, .icon = way->icon))) {
        way->take(app);
    }
}

static void draw_ways(desktop_app *app, ui_rect area, const door_case *shut) {
    int others = shut->ways[2] ? 2 : 1;
    ui_rect row = ui_centered(ui_cut_bottom(&area, UI_BUTTON_HEIGHT + 8), 376, UI_BUTTON_HEIGHT);
    offer(app, ui_centered(area, area.w, 48), shut->ways[0], UI_BUTTON_GOLD);
    for (int index = 0; index < others; index++) {
        offer(app, ui_column(row, index, others, 8), shut->ways[index + 1], UI_BUTTON_VIOLET);
    }
}

void race_draw_door(desktop_app *app, ui_rect bounds) {
    const door_case *shut = case_for(message_text(model_barred(app->model), FIELD(code)));
    bool entering = model_is_entering(app->model);
    bool back = false;
    ui_rect area = app_sheet(app, bounds, tr(entering ? "race:joining" : shut->title), RACE_SHEET_WIDTH,
                             190 + RACE_SHEET_TRIM, &back);
    if (entering) {
        ui_spinner(app->ui, ui_centered(area, 40, 40));
    } else {
        ui_cut_top(&area, 8);
        race_prose(app->ui, &area,
                   shut->words ? tr(shut->words) : message_text(model_barred(app->model), FIELD(message)));
        draw_ways(app, area, shut);
    }
    if (back && entering && !model_is_playing(app->model)) {
        race_go_home(app);
    } else if (back) {
        resume(app);
    }
}
