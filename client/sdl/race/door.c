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
    phrase_text code = race_barred()->room_code;
    race_join_room(app, code.text, true);
}

static void retry(desktop_app *app) {
    phrase_text code = race_barred()->room_code;
    if (code.text[0]) {
        race_join_room(app, code.text, false);
    } else {
        race_open_room(app);
    }
}

static void leave_and_join(desktop_app *app) {
    race_leave(app);
    retry(app);
}

static void resume(desktop_app *app) {
    app_home(app, model_is_playing(app->model) ? SCREEN_GAME : SCREEN_NONE, NULL);
}

static const way_on CREATE = {"friends", "New room", race_open_room};
static const way_on CODE = {"keys", "Enter a code", enter_code};
static const way_on QUICK = {"bolt", "Quick race", find_rival};
static const way_on WATCH = {"eye", "Watch", watch};
static const way_on RETRY = {"restart", "Try again", retry};
static const way_on SWAP = {"friends", "Leave and join", leave_and_join};
static const way_on RESUME = {"play", "Back to my game", resume};

static const door_case *case_for(const char *cause) {
    static const door_case CASES[] = {
        {"no_room", "No such room", "This room has closed, or its code was mistyped.", {&CREATE, &CODE}},
        {"room_full", "No seat just now", NULL, {&WATCH, &RETRY, &CREATE}},
        {"busy",
         "You’re in a game",
         "Joining this room ends the game you are playing. A race that you leave is lost.",
         {&SWAP, &RESUME}},
        {"removed", "Out of the room", NULL, {&CREATE, &QUICK}},
        {"closed", "Room closed", NULL, {&CREATE, &QUICK}},
        {"",
         "Out of the room",
         "The room closed, or your place lapsed while you were away.",
         {&CREATE, &CODE}},
    };
    static const door_case OTHER = {NULL, "Couldn’t join", NULL, {&RETRY, &CREATE, &CODE}};
    for (size_t index = 0; index < sizeof CASES / sizeof *CASES; index++) {
        if (strcmp(cause, CASES[index].cause) == 0) {
            return &CASES[index];
        }
    }
    return &OTHER;
}

static void offer(desktop_app *app, ui_rect area, const way_on *way, ui_button_kind kind) {
    if (race_button(app->ui, area, way->label, UI_BUTTON(.kind = kind, .icon = way->icon))) {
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
    const door_case *shut = case_for(race_barred()->cause.text);
    bool entering = race_is_entering(app);
    bool back = false;
    ui_rect area = app_sheet(app, bounds, entering ? "Joining…" : shut->title, RACE_SHEET_WIDTH,
                             190 + RACE_SHEET_TRIM, &back);
    if (entering) {
        ui_spinner(app->ui, ui_centered(area, 40, 40));
    } else {
        ui_cut_top(&area, 8);
        race_prose(app->ui, &area, shut->words ? shut->words : race_barred()->words.text);
        draw_ways(app, area, shut);
    }
    if (back && entering && !model_is_playing(app->model)) {
        race_go_home(app);
    } else if (back) {
        resume(app);
    }
}
