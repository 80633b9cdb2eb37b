// The room's screen: which face it shows, and every board of a race for those who are not playing.

#include "client/sdl/race/room.h"

#include <string.h>

#include "client/sdl/race/emotes.h"
#include "client/sdl/review/parts.h"

static phrase_text watching_notes(desktop_app *app) {
    phrase_text notes = race_series_line(model_room(app->model));
    int delay_seconds = message_int(model_watching(app->model), FIELD(delayMs)) / 1000;
    int watchers = message_int(model_room(app->model), FIELD(watchers));
    if (model_my_seat(app->model)) {
        race_list_add(&notes, tr("race:standingsToCome"));
    }
    if (race_room_boards()->field.by_time) {
        race_list_add(&notes, tr("race:firstToTarget"));
    }
    if (delay_seconds > 0) {
        race_list_add(&notes, TR("race:shownLate", WITH(count, delay_seconds)).text);
    }
    if (watchers > 0) {
        race_list_add(&notes, TR("race:watchers", WITH(count, watchers)).text);
    }
    return notes;
}

static void draw_racers_tools(desktop_app *app, race_room_view *view, ui_rect row) {
    bool host = message_is(model_room(app->model), FIELD(hostId), model_player_id(app->model));
    const cJSON *over = model_over(app->model);
    bool reviewed =
        review_is_offered(app, message_text(over, FIELD(game))) && message_has(over, FIELD(runId));
    int count = 1 + host + reviewed;
    row = ui_centered(ui_inset(row, 22, 0), 140 * (float)count, 34);
    row = ui_offset(row, 22, 0);
    race_emotes_button(app, (ui_rect){row.x - 44, row.y, row.h, row.h}, UI_BUTTON_ROUND);
    view->ending |= host && ui_button_ex(app->ui, ui_column(row, 0, count, 10), tr("race:endRace"),
                                         UI_BUTTON(.kind = UI_BUTTON_SMALL, .icon = "flag"));
    if (reviewed) {
        review_button(app, ui_column(row, host, count, 10), UI_BUTTON_SMALL,
                      message_text(over, FIELD(runId)));
    }
    bool in_arena = message_has(model_room(app->model), FIELD(tournamentCode));
    if (ui_button_ex(app->ui, ui_column(row, count - 1, count, 10),
                     tr(in_arena ? "race:standings" : "race:leaveRoom"),
                     UI_BUTTON(.kind = UI_BUTTON_SMALL))) {
        race_go_home(app);
    }
}

static void confirm_ending(desktop_app *app, race_room_view *view) {
    ui_answer answer = ui_confirm_loss(app->ui, tr("race:endRaceQuestion"), tr("race:endRaceCost"),
                                       tr("race:endRaceYes"), tr("race:endRaceNo"));
    view->ending = answer == UI_UNANSWERED;
    if (answer == UI_YES) {
        race_expect(model_request(app->model, "end_race", ""));
    }
}

static void draw_watching(desktop_app *app, race_room_view *view, ui_rect bounds) {
    ui_context *ui = app->ui;
    bool raced = model_my_seat(app->model) != NULL;
    ui_rect area = ui_inset(bounds, 14, 12);
    ui_rect header = ui_cut_top(&area, 44);
    bool leaving = ui_button_ex(ui, ui_cut_left(&header, 44), raced ? tr("common:back") : tr("race:leave"),
                                UI_BUTTON(.kind = UI_BUTTON_ROUND, .icon = "back"));
    app_mute_button(app, ui_cut_right(&header, 44), false);
    ui_title(ui, header, raced ? tr("race:youFinished") : tr("race:watching"));
    race_room_stakes(ui, ui_cut_top(&area, RACE_STAKES_HEIGHT), model_room(app->model));
    race_hint(ui, ui_cut_bottom(&area, 22), watching_notes(app).text);
    ui_rect tools = ui_cut_bottom(&area, raced ? 42 : 0);
    race_boards_draw_gallery(race_room_boards(), ui, ui_inset(area, 0, 4));
    if (raced) {
        draw_racers_tools(app, view, tools);
        race_emotes_tray(app, area);
    }
    if (leaving || ui_back(ui)) {
        (raced ? race_step_out : race_go_home)(app);
    }
    if (view->ending) {
        confirm_ending(app, view);
    }
}

static void enter(desktop_app *app, void *state, const char *argument) {
    race_room_view *view = state;
    view->arena = phrase_of("%s", message_text(model_started(app->model), FIELD(tournamentCode)));
    char code[MODEL_ID_SIZE];
    if (argument && argument[0]) {
        race_join_room(app, model_read_room_code(argument, code) ? code : argument, false);
    }
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    (void)app;
    race_room_view *view = state;
    if (model_answers(message, view->levels_request_id)) {
        view->level_count = message_int(message, FIELD(total));
    } else if (strcmp(type, "welcome") == 0) {
        view->levels_request_id = 0;
    } else if (strcmp(type, "countdown") == 0) {
        view->sounded_second = 0;
        view->ending = false;
    }
}

static bool is_at_door(desktop_app *app) {
    const char *cause = message_text(model_barred(app->model), FIELD(code));
    // Racers who leave at once must not snatch the standings from those who watched.
    if (strcmp(cause, "closed") == 0 && model_standings(app->model)) {
        return false;
    }
    return !model_room(app->model) || model_is_entering(app->model) || cause[0];
}

// An arena's room has no door or lobby: its table is where the player waits.
static bool is_between_duels(desktop_app *app, const race_room_view *view) {
    const cJSON *room = model_room(app->model);
    bool is_idle = !room || (message_is(room, FIELD(phase), "lobby") && !model_standings(app->model));
    return view->arena.text[0] && is_idle && !model_is_entering(app->model) && !model_barred(app->model);
}

// A finale or a knockout is seen to its end before the standings.
static bool is_seeing_out(desktop_app *app, const race_room_view *view) {
    return view->watched && model_standings(app->model) && !race_boards_settled(race_room_boards());
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    race_room_view *view = state;
    bool seeing_out = is_seeing_out(app, view);
    view->watched = false;
    const cJSON *room = model_room(app->model);
    if (room && !model_is_entering(app->model)) {
        app_set_game(app, view_kind_of(message_text(room, FIELD(game))));
    }
    bool racing = model_is_playing(app->model) && message_has(model_started(app->model), FIELD(roomCode));
    race_emotes_listen(app);
    if (room) {
        view->arena = phrase_of("%s", message_text(room, FIELD(tournamentCode)));
    }
    if (is_between_duels(app, view)) {
        app_replace(app, SCREEN_TOURNAMENT, view->arena.text);
        ui_animate(app->ui);
    } else if (is_at_door(app)) {
        race_draw_door(app, bounds);
    } else if (racing) {
        app_replace(app, SCREEN_GAME, NULL);
    } else if (message_is(room, FIELD(phase), "countdown")) {
        race_draw_countdown(app, state, bounds);
    } else if (model_standings(app->model) && !seeing_out) {
        race_draw_standings(app, state, bounds);
    } else if (message_is(room, FIELD(phase), "playing") || seeing_out) {
        view->watched = true;
        draw_watching(app, state, bounds);
    } else {
        race_draw_lobby(app, state, bounds);
    }
}

static void leave(desktop_app *app, void *state) {
    (void)state;
    model_unbar(app->model);
}

const app_screen room_screen = {"race:room", sizeof(race_room_view), enter, on_message, frame, leave};
