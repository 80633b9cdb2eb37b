// One tournament, from before it starts until its podium. One that the player is not in is read over HTTP, so
// that a look at it doesn't take the connection away from their own.

#include "client/sdl/race/room.h"
#include "client/sdl/tournament/card.h"
#include "client/sdl/tournament/session.h"
#include "client/sdl/tournament/table.h"

enum {
    LOOK_EVERY_MS = 4000
};

static const float CARD_WIDTH = 340;
static const float FACTS_HEIGHT = 22;

typedef struct tournament_view {
    char code[MODEL_ID_SIZE];
    records_table table;
    tournament_card card;
    int64_t read_ms; // When the table's top came.
    bool has_asked_to_follow;
    int64_t sounded_second;
} tournament_view;

static bool is_followed(const desktop_app *app, const tournament_view *self) {
    return message_is(model_tournament(app->model), FIELD(code), self->code);
}

static tournament_stance stance_of(const desktop_app *app, const tournament_view *self) {
    if (is_followed(app, self)) {
        const cJSON *tournament = model_tournament(app->model);
        return (tournament_stance){tournament, message_item(tournament, FIELD(mine)),
                                   message_flag(tournament, FIELD(entered)),
                                   model_tournament_next_ms(app->model)};
    }
    int64_t in_ms = message_whole(self->table.top.body, FIELD(nextInMs), -1);
    return (tournament_stance){self->table.top.body, table_own_row(app, &self->table), false,
                               in_ms < 0 ? -1 : max_i64(0, self->read_ms + in_ms - model_now_ms())};
}

static void enter(desktop_app *app, void *state, const char *argument) {
    tournament_view *self = state;
    text_copy(self->code, sizeof self->code, argument);
    table_open(&self->table, (table_source){&tournament_table, .id = self->code});
    if (is_followed(app, self)) {
        table_set_top(app, &self->table, model_tournament(app->model));
    }
}

static bool has_moved_on(const cJSON *before, const cJSON *now) {
    return message_flag(now, FIELD(entered)) != message_flag(before, FIELD(entered)) ||
           !message_is(now, FIELD(phase), message_text(before, FIELD(phase))) ||
           !text_equal(message_text(now, FIELD(step)), message_text(before, FIELD(step)));
}

// Only the socket can tell whether a player with a row is still entered.
static void take_up_entry(desktop_app *app, tournament_view *self) {
    self->has_asked_to_follow = self->has_asked_to_follow || is_followed(app, self);
    if (!self->has_asked_to_follow && table_own_row(app, &self->table) && !model_is_entered(app->model) &&
        !model_room(app->model) && !message_is(self->table.top.body, FIELD(phase), "finished")) {
        self->has_asked_to_follow = true;
        model_follow_tournament(app->model, self->code);
    }
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    tournament_view *self = state;
    tournament_card_message(&self->card, message);
    if (text_equal(type, "tournament") && has_moved_on(self->table.top.body, message)) {
        self->table.refresh_due_ms = 0;
    } else if (text_equal(type, "left")) {
        self->table.is_due = self->has_asked_to_follow = true;
    } else if (text_equal(type, "welcome")) {
        self->has_asked_to_follow = false;
        fetch_reset(&self->table.own, 0);
    } else if (text_equal(type, "countdown")) {
        self->sounded_second = 0;
    }
    if (table_message(app, &self->table, type, message)) {
        self->read_ms = model_now_ms();
    }
    if (text_equal(type, "http")) {
        take_up_entry(app, self);
    }
}

static void keep_looking(desktop_app *app, tournament_view *self) {
    records_table *table = &self->table;
    if (is_followed(app, self) || ui_is_hidden(app->ui) || !model_is_ready(app->model) || table->top.id ||
        message_is(table->top.body, FIELD(phase), "finished")) {
        return;
    }
    table->is_due |= ui_now_ms(app->ui) >= table->asked_ms + LOOK_EVERY_MS;
    ui_wake_at(app->ui, table->asked_ms + LOOK_EVERY_MS);
}

static phrase_text facts_of(const cJSON *tournament) {
    phrase_text facts = phrase_of("%s", message_text(tournament, FIELD(code)));
    race_list_add(&facts, TR("records:playerCount", WITH(count, message_int(tournament, FIELD(total)))).text);
    if (message_has(tournament, FIELD(clubName))) {
        race_list_add(&facts, phrase_name(message_text(tournament, FIELD(clubName))).text);
    }
    if (message_has(tournament, FIELD(hostName))) {
        race_list_add(&facts, TR("tournament:organisedBy",
                                 WITH(name, phrase_name(message_text(tournament, FIELD(hostName))).text))
                                  .text);
    }
    return facts;
}

static void draw_countdown(desktop_app *app, tournament_view *self, const cJSON *tournament, ui_rect bounds) {
    ui_rect dial = race_draw_dial(app, bounds, &self->sounded_second);
    ui_title(app->ui, (ui_rect){bounds.x, dial.y - 62, bounds.w, 44}, tournament_round(tournament).text);
    race_stakes(app->ui, (ui_rect){bounds.x, dial.y + dial.h + 20, bounds.w, RACE_STAKES_HEIGHT},
                records_run_title(tournament).text, "tournament:one", "tournament:counts");
}

// An arena would call the player straight back, so they leave it. Elsewhere they keep their place.
static void step_out(desktop_app *app, const tournament_view *self, const tournament_stance *stance) {
    if (is_followed(app, self) && model_is_entered(app->model)) {
        bool leaves = tournament_is_arena(stance->tournament) &&
                      message_is(stance->tournament, FIELD(phase), "playing");
        app_toast(app, tr(leaves ? "tournament:withdrawn" : "tournament:stillEntered"));
        if (leaves) {
            model_leave_tournament(app->model);
        }
    }
    if (!model_is_playing(app->model)) {
        model_leave_run(app->model);
    }
    app_back(app);
}

static void draw_sheet(desktop_app *app, tournament_view *self, const tournament_stance *stance,
                       ui_rect bounds) {
    ui_context *ui = app->ui;
    bool back = false;
    bool upright = ui_portrait(ui);
    ui_rect area = app_sheet(app, bounds, tournament_title(stance->tournament).text, upright ? 560 : 880,
                             upright ? 900 : 640, &back);
    ui_text(ui, ui_cut_top(&area, FACTS_HEIGHT), tournament_terms(stance->tournament).text,
            UI_STYLE(.size = 14, .bold = true, .align = UI_CENTER, .shrink = true));
    race_hint(ui, ui_cut_top(&area, FACTS_HEIGHT), facts_of(stance->tournament).text);
    ui_cut_top(&area, 12);
    ui_rect card = upright ? ui_cut_top(&area, tournament_card_height(app, &self->card, stance, area.w))
                           : ui_cut_left(&area, SDL_min(CARD_WIDTH, area.w / 2));
    (upright ? ui_cut_top : ui_cut_left)(&area, upright ? 8 : 16);
    tournament_card_draw(app, &self->card, stance, card);
    if (back) {
        step_out(app, self, stance);
    }
    // Last, since it may drop the page that the stance is read from.
    table_frame(app, &self->table, area);
}

static void draw_absence(desktop_app *app, tournament_view *self, ui_rect bounds) {
    ui_rect area = app_sheet(app, bounds, tr("tournament:one"), RACE_SHEET_WIDTH, 380, NULL);
    const cJSON *failure = self->table.top.failure;
    if (!message_is(failure, FIELD(code), "no_tournament") &&
        !message_is(failure, FIELD(code), "not_found")) {
        keep_looking(app, self);
        table_frame(app, &self->table, area);
        return;
    }
    ui_rect way = records_absence(app->ui, area, tr("tournament:missing"), tr("tournament:missingWhy"));
    if (race_button(app->ui, way, tr("race:enterCode"), UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = "keys"))) {
        app_home(app, SCREEN_TOURNAMENTS, NULL);
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    tournament_view *self = state;
    tournament_stance stance = stance_of(app, self);
    if (!stance.tournament) {
        draw_absence(app, self, bounds);
        return;
    }
    app_set_game(app, view_kind_of(message_text(stance.tournament, FIELD(game))));
    if (model_is_playing(app->model) &&
        message_is(model_started(app->model), FIELD(tournamentCode), self->code)) {
        app_replace(app, SCREEN_GAME, NULL);
    } else if (stance.entered && !model_room(app->model) && model_countdown_ms(app->model) >= 0) {
        draw_countdown(app, self, stance.tournament, bounds);
    } else {
        keep_looking(app, self);
        draw_sheet(app, self, &stance, bounds);
    }
}

static void leave(desktop_app *app, void *state) {
    (void)app;
    table_close(&((tournament_view *)state)->table);
}

const app_screen tournament_screen = {
    "tournament:one", sizeof(tournament_view), enter, on_message, frame, leave};
