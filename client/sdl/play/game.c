// A game in progress: the game's own view, with the HUD around it and the result over it.
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/core/text.h"
#include "client/sdl/games/match3/tug.h"
#include "client/sdl/games/scores.h"
#include "client/sdl/games/view.h"
#include "client/sdl/play/flow.h"
#include "client/sdl/play/hud.h"
#include "client/sdl/play/pause.h"
#include "client/sdl/play/result.h"
#include "client/sdl/play/words.h"
#include "client/sdl/race/emotes.h"
#include "client/sdl/race/race.h"
#include "client/sdl/race/session.h"
#include "client/sdl/tournament/live.h"

enum {
    LAST_LOOK_MS = 600, // A race's last board stays on show, so that a late click lands on nothing.
    FAREWELL_MS = 1100, // The tutorial's parting line.
    CLOCK_STEP_MS = 250,
    PING_EVERY_MS = 5000,
    CHASE_FETCHED = 100,
    TOOL_GAP = 5,
};

typedef struct game_table {
    cJSON *started; // A copy, so that the board stays on show while the next game is asked for.
    cJSON *top_scores;
    game_view *view;
    play_tally tally;
    tug_bar tug;
    play_card card;
    int64_t clock_ms;
    int64_t next_ping_ms;
    int64_t settled_ms; // When all came to rest after the end, or 0.
    int scores_request;
    bool resigning;
    bool paused;
    bool had_keyboard;
    bool is_hidden;
} game_table;

static bool is_in_tournament(const game_table *table) {
    return message_has(table->started, FIELD(tournamentCode));
}

static bool is_race(const game_table *table) {
    return message_has(table->started, FIELD(roomCode)) || is_in_tournament(table);
}

static bool is_tutorial(const game_table *table) {
    return message_count(table->started, FIELD(tutorial)) > 0;
}

// For a knockout; 0 outside a battle.
static int64_t lead_of(const game_table *table) {
    return message_whole(table->started, FIELD(rules, lead), 0);
}

static bool has_chase(const desktop_app *app, const game_table *table) {
    return !is_tutorial(table) && !is_race(table) && !play_is_offline(app);
}

static void leave(desktop_app *app, void *state) {
    (void)app;
    game_table *table = state;
    if (table->view) {
        view_destroy(table->view);
    }
    cJSON_Delete(table->started);
    cJSON_Delete(table->top_scores);
    *table = (game_table){0};
}

static int fetch_top_scores(client_model *model, const cJSON *started) {
    const char *game = message_text(started, FIELD(game));
    if (message_is(started, FIELD(mode), "campaign")) {
        return model_get(model, "leaderboards/%s/campaign?limit=%d&level=%d", game, CHASE_FETCHED,
                         message_int(started, FIELD(level)));
    }
    return model_get(model, "leaderboards/%s/%s?limit=%d&period=%s", game, message_text(started, FIELD(mode)),
                     CHASE_FETCHED, message_has(started, FIELD(date)) ? "day" : "all");
}

static void enter(desktop_app *app, void *state, const char *argument) {
    (void)argument;
    game_table *table = state;
    table->started = cJSON_Duplicate(model_started(app->model), true);
    view_options options = {.game = message_text(table->started, FIELD(game)),
                            .sound = app->sound,
                            .rules_version = message_int(table->started, FIELD(rulesVersion)),
                            .rules = message_item(table->started, FIELD(rules))};
    table->view = view_create(&options);
    if (!table->view) {
        return;
    }
    app_set_game(app, view_kind_of(options.game));
    const cJSON *latest = model_state(app->model);
    table->tug.sound = app->sound;
    table->paused = model_is_paused(app->model);
    bool over = model_over(app->model) != NULL;
    view_show(table->view, latest, !over && !message_flag(table->started, FIELD(resumed)));
    view_read_notes(table->view, model_run_notes(app->model));
    tally_reset(&table->tally, options.rules, latest);
    table->tally.is_of_no_level = !message_has(table->started, FIELD(level));
    table->clock_ms = over ? message_long(latest, FIELD(readyMs)) : model_clock_ms(app->model);
    tally_set_clock(&table->tally, table->clock_ms);
    if (has_chase(app, table)) {
        table->scores_request = fetch_top_scores(app->model, table->started);
    }
    play_ask_for_day(app, table->started);
    if (over && !is_race(table) && !is_tutorial(table)) {
        play_open_card(app, &table->card, false);
    }
}

static void keep_notes(desktop_app *app, const game_table *table) {
    char notes[VIEW_NOTES_SIZE];
    view_write_notes(table->view, notes);
    if (message_is(model_started(app->model), FIELD(runId), message_text(table->started, FIELD(runId)))) {
        model_set_run_notes(app->model, notes);
    }
}

static void take_news(desktop_app *app, game_table *table, const char *type, const cJSON *news) {
    if (strcmp(type, "moved") == 0) {
        view_play(table->view, news, 1);
        keep_notes(app, table);
    } else if (strcmp(type, "update") == 0) {
        view_update(table->view, message_item(news, FIELD(state)));
    }
    if (table->paused && !model_is_paused(app->model)) {
        table->paused = false;
        sound_play(app->sound, "go", 0);
    }
}

static void take_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    game_table *table = state;
    if ((strcmp(type, "started") == 0 || message_flag(message, FIELD(stalled))) &&
        model_started(app->model)) {
        leave(app, table);
        enter(app, table, "");
        ui_clear_focus(app->ui);
    } else if (table->view && message_is(message, FIELD(runId), message_text(table->started, FIELD(runId)))) {
        take_news(app, table, type, message);
    } else if (model_answers(message, table->scores_request) && message_count(message, "body.entries") > 0) {
        table->top_scores = cJSON_Duplicate(message_item(message, "body.entries"), true);
    } else if (table->view && model_refuses_moves(app->model, message)) {
        view_refuse(table->view);
        if (message_is(message, FIELD(code), "rate_limited")) {
            app_toast(app, message_text(message, FIELD(message)));
        }
    }
}

static void follow_board(desktop_app *app, game_table *table) {
    play_tally *tally = &table->tally;
    const cJSON *latest = model_state(app->model);
    int64_t now_ms = ui_now_ms(app->ui);
    if (!app->game->classic_table) {
        tally_follow(tally, view_state(table->view), view_score(table->view), now_ms);
        if (score_is_time_trial(app->game->game, message_text(table->started, FIELD(mode)))) {
            tally->count_from = tally->count_to;
        }
        return;
    }
    tally_count_to(tally, view_score(table->view), now_ms);
    // A level with a goal begins with its fresh board, not with the points that earn it.
    bool all_counted =
        !tally->has_goals && latest && view_score(table->view) == message_long(latest, FIELD(score));
    if (tally_reach(tally, all_counted ? latest : view_state(table->view), now_ms)) {
        sound_play(app->sound, "levelUp", 0);
    }
    view_hold_new_level(table->view, tally_is_counting(tally, now_ms));
}

static void follow_clock(desktop_app *app, game_table *table) {
    play_tally *tally = &table->tally;
    bool live = model_is_playing(app->model);
    // A goal that is met stops its level's clock, though the board is still catching up.
    bool level_won =
        tally->goal != TALLY_NONE && message_int(model_state(app->model), FIELD(level)) > tally->level;
    tally->running = live && !level_won && (tally->deadline_ms != TALLY_NONE || !app->game->classic_table);
    if (live) {
        table->clock_ms = max_i64(table->clock_ms, model_clock_ms(app->model));
    }
    if (message_is(model_over(app->model), FIELD(reason), "time")) {
        tally_set_clock(tally, INT64_MAX);
    }
    if (!tally->running) {
        return;
    }
    if (tally_set_clock(tally, table->clock_ms)) {
        sound_play(app->sound, "tick", 0);
    }
    int64_t step_ms =
        tally->deadline_ms == TALLY_NONE ? 1000 - (table->clock_ms % 1000) : tally->left_ms % CLOCK_STEP_MS;
    ui_wake_at(app->ui, ui_now_ms(app->ui) + (step_ms > 0 ? step_ms : CLOCK_STEP_MS));
}

static void keep_ping_fresh(desktop_app *app, game_table *table) {
    if (!model_is_playing(app->model) || model_status(app->model) != MODEL_ONLINE) {
        return;
    }
    if (ui_now_ms(app->ui) >= table->next_ping_ms) {
        table->next_ping_ms = ui_now_ms(app->ui) + PING_EVERY_MS;
        model_request(app->model, "ping", "");
    }
    ui_wake_at(app->ui, table->next_ping_ms);
}

static void draw_wait(ui_context *ui, ui_rect board) {
    ui_rect line = ui_centered(ui_inset(board, 12, 0), 360, 52);
    ui_panel(ui, line);
    ui_text(ui, ui_inset(line, 14, 0), tr("play:waitingForOthers"),
            UI_STYLE(.size = 15, .align = UI_CENTER, .bold = true, .shrink = true));
}

static void play_board(desktop_app *app, game_table *table, ui_rect bounds) {
    bool ready = model_is_ready(app->model) && !model_is_paused(app->model);
    const char *guide =
        message_text(table->started, phrase_of("tutorial.%" PRId64 ".move", table->tally.ply).text);
    view_guide(table->view, *guide ? guide : NULL);
    view_set_input(table->view, ready && model_is_playing(app->model) && !table->resigning);
    view_frame(table->view, app->ui, bounds, table->clock_ms);
    keep_notes(app, table);
    if (view_is_settled(table->view)) {
        const char *hint = message_text(view_state(table->view), FIELD(hint));
        ui_describe(app->ui, phrase_of("hint %s", *guide ? guide : hint).text, bounds);
    }
    for (timed_move move; model_can_move(app->model) && view_take_move(table->view, &move);) {
        model_move(app->model, move.text, move.at_ms);
    }
    if (!ready) {
        ui_fill(app->ui, bounds, fminf(bounds.w, bounds.h) / 20, ui_fade(UI_NIGHT, 0.55F));
    }
    if (model_is_ready(app->model) && model_is_paused(app->model)) {
        draw_wait(app->ui, bounds);
    }
}

static void draw_tools(desktop_app *app, game_table *table, ui_rect row) {
    bool solo = !is_race(table) && !is_tutorial(table);
    // The day has one ranked try, so there is no starting it again.
    bool restart = solo && !(message_is(table->started, FIELD(mode), "daily") &&
                             message_flag(table->started, FIELD(ranked)));
    bool pausable = message_flag(table->started, FIELD(pausable));
    bool emotes = is_race(table) && race_may_emote(app);
    int count = 1 + !is_tutorial(table) + pausable + restart + emotes;
    bool captioned = row.h >= UI_TOOL_SIZE;
    ui_button_kind kind = captioned ? UI_BUTTON_TOOL : UI_BUTTON_ROUND;
    row = ui_centered(row, (float)count * 86, row.h);
    ui_rect first = ui_column(row, 0, count, TOOL_GAP);
    bool front = catalog_is_front(app->game);
    if (solo && ui_button_ex(app->ui, first, tr(front ? "common:menu" : "common:arcade"),
                             UI_BUTTON(.kind = kind, .icon = front ? "home" : "arcade"))) {
        play_offer_leaving(app);
    }
    if (pausable &&
        ui_button_ex(app->ui, ui_column(row, 1, count, TOOL_GAP), tr("common:pause"),
                     UI_BUTTON(.kind = kind, .icon = "pause", .disabled = !model_can_pause(app->model)))) {
        model_pause(app->model);
        ui_clear_focus(app->ui);
    }
    if (is_race(table) &&
        ui_button_ex(app->ui, first, tr("play:resign"), UI_BUTTON(.kind = kind, .icon = "flag"))) {
        table->resigning = true;
    }
    if (restart && ui_button_ex(app->ui, ui_column(row, count - 2, count, TOOL_GAP), tr("common:restart"),
                                UI_BUTTON(.kind = kind, .icon = "restart"))) {
        play_offer_restart(app);
    }
    if (emotes) {
        race_emotes_button(app, ui_column(row, count - 2, count, TOOL_GAP), kind);
    }
    app_mute_button(app, ui_column(row, count - 1, count, TOOL_GAP), captioned);
}

static const char *rival_name(const desktop_app *app, const game_table *table) {
    MESSAGE_EACH (racer, table->started, FIELD(racers)) {
        if (!message_is(racer, FIELD(playerId), model_player_id(app->model))) {
            return message_text(racer, FIELD(name));
        }
    }
    return tr("battle:rival");
}

// The player's side follows their board, and the rival's is the latest that is known.
static void draw_tug(desktop_app *app, game_table *table, ui_rect area) {
    const cJSON *latest = model_state(app->model) ? model_state(app->model) : view_state(table->view);
    tug_draw(app->ui, &table->tug, area, (tug_side){tr("common:you"), view_score(table->view)},
             (tug_side){rival_name(app, table), message_long(latest, FIELD(rivalScore))}, lead_of(table));
}

static void draw_wings(desktop_app *app, game_table *table, const play_layout *layout) {
    int64_t score = tally_score(&table->tally, ui_now_ms(app->ui));
    play_draw_brand(app, layout, table->started);
    // A move is counted as soon as it is answered; a game's own figures wait for its board.
    const cJSON *latest = app->game->classic_table ? model_state(app->model) : NULL;
    play_draw_hud(app, layout, &table->tally, latest ? latest : view_state(table->view),
                  message_item(table->started, FIELD(rules)));
    if (layout->tug.w > 0) {
        draw_tug(app, table, layout->tug);
    }
    if (layout->chase.w > 0) {
        bool is_stale = play_day_has_passed(table->started, model_day(app->model));
        play_draw_chase(app->ui, layout, table->started, is_stale ? NULL : table->top_scores, score);
    }
    if (layout->rivals.w > 0 && model_is_in_round(app->model)) {
        tournament_draw_round(app, layout->rivals, score);
    } else if (layout->rivals.w > 0) {
        race_draw_rivals(app, layout->rivals, score, table->clock_ms);
    }
    if (!table->card.open && !table->resigning && ui_back(app->ui)) {
        ui_focus_next(app->ui);
    }
    if (is_tutorial(table) && play_draw_coach(app->ui, layout, table->started, table->tally.ply)) {
        play_leave_tutorial(app);
    }
    draw_tools(app, table, layout->tools);
    if (is_race(table)) {
        race_emotes_tray(app, layout->rivals);
    }
}

static const char *resigning_cost(const game_table *table) {
    if (message_flag(table->started, FIELD(warmUp))) {
        return tr("tournament:warmUpCounts");
    }
    if (is_in_tournament(table)) {
        return tr(message_has(table->started, FIELD(roomCode)) ? "tournament:resignArenaCost"
                                                               : "tournament:resignCost");
    }
    const race_field *field = &race_room_boards()->field;
    int resigned = 0;
    for (int i = 0; i < field->count; i++) {
        resigned += message_is(field->racers[i].state, FIELD(over), "resigned");
    }
    return play_resigning_cost(message_flag(table->started, FIELD(rated)), field->count - 1, resigned);
}

static void confirm_resigning(desktop_app *app, game_table *table) {
    table->resigning = table->resigning && model_is_playing(app->model);
    if (!table->resigning) {
        return;
    }
    ui_answer answer = ui_confirm_loss(app->ui, tr("play:resigning.question"), resigning_cost(table),
                                       tr("play:resigning.yes"), tr("play:resigning.no"));
    if (answer == UI_UNANSWERED) {
        return;
    }
    table->resigning = false;
    ui_clear_focus(app->ui);
    if (answer == UI_YES) {
        model_resign(app->model);
    }
}

static bool has_lingered(desktop_app *app, const game_table *table, int64_t for_ms) {
    ui_wake_at(app->ui, table->settled_ms + for_ms);
    return ui_now_ms(app->ui) >= table->settled_ms + for_ms;
}

static void leave_race(desktop_app *app, const game_table *table) {
    if (is_in_tournament(table) && !model_room(app->model)) {
        app_replace(app, SCREEN_TOURNAMENT, message_text(table->started, FIELD(tournamentCode)));
    } else {
        app_replace(app, SCREEN_ROOM, NULL);
    }
}

// Neither a race nor a tutorial has a result card.
static void follow_ending(desktop_app *app, game_table *table) {
    const cJSON *over = model_over(app->model);
    if (!over || table->card.open || !view_is_settled(table->view)) {
        return;
    }
    bool won = message_is(over, FIELD(reason), "won");
    if (table->settled_ms == 0) {
        table->settled_ms = ui_now_ms(app->ui);
        if (is_tutorial(table) && won && lead_of(table) == 0) {
            sound_play(app->sound, "win", 0);
        }
    }
    if (is_race(table)) {
        if (has_lingered(app, table, LAST_LOOK_MS)) {
            leave_race(app, table);
        }
    } else if (!is_tutorial(table)) {
        if (!tally_is_counting(&table->tally, ui_now_ms(app->ui))) {
            play_open_card(app, &table->card, true);
        }
    } else if (!won) {
        // One that ended with nobody there must not start a game's clock.
        play_leave(app, SCREEN_NONE);
    } else if (has_lingered(app, table, FAREWELL_MS)) {
        play_leave_tutorial(app);
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    game_table *table = state;
    if (!table->view || (!model_started(app->model) && !play_is_starting(app))) {
        if (model_started(app->model)) {
            app_toast(app, tr("play:cantShow"));
        }
        play_leave(app, model_room(app->model) ? SCREEN_ROOM : SCREEN_NONE);
        if (is_in_tournament(table)) {
            leave_race(app, table);
        }
        return;
    }
    const cJSON *rules = message_item(table->started, FIELD(rules));
    play_parts parts = {.tutorial = is_tutorial(table),
                        .brief = *message_text(table->started, FIELD(description)) != '\0',
                        .rivals = race_has_rivals(app) || model_is_in_round(app->model),
                        .chase = has_chase(app, table),
                        .pausable = message_flag(table->started, FIELD(pausable)),
                        .tug = lead_of(table) > 0,
                        .heat = message_int(rules, FIELD(heatStep)) > 0,
                        .levelless = play_is_levelless(app->game->game, rules),
                        .whole_stage = !app->game->classic_table};
    play_layout layout = play_lay_out(bounds, parts);
    if (is_race(table)) {
        race_emotes_listen(app);
    }
    play_watch_for_pause(app, &table->had_keyboard);
    follow_clock(app, table);
    keep_ping_fresh(app, table);
    // Nor is the board of a paused run shown on its way out.
    table->is_hidden = model_is_put_aside(app->model) || (table->is_hidden && !model_started(app->model));
    if (!table->is_hidden) {
        play_board(app, table, layout.board);
    } else if (model_started(app->model)) {
        play_draw_paused(app, layout.board);
    }
    follow_board(app, table);
    draw_wings(app, table, &layout);
    confirm_resigning(app, table);
    follow_ending(app, table);
    if (table->card.open && model_over(app->model)) {
        play_draw_card(app, &table->card, bounds);
    }
}

const app_screen game_screen = {NULL, sizeof(game_table), enter, take_message, frame, leave};
