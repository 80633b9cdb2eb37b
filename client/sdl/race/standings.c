// How a race ended, and the rematch.

#include <math.h>

#include "client/sdl/games/match3/tug.h"
#include "client/sdl/games/scores.h"
#include "client/sdl/play/copying.h"
#include "client/sdl/play/highlights.h"
#include "client/sdl/player/report.h"
#include "client/sdl/race/choices.h"
#include "client/sdl/race/emotes.h"
#include "client/sdl/race/room.h"
#include "client/sdl/records/parts.h"
#include "client/sdl/review/parts.h"
#include "client/sdl/tournament/live.h"

enum {
    LAG_WORTH_TELLING_MS = 50
};

static const float NOTE_HEIGHT = 24;
static const float STORY_HEIGHT = 30;
static const float LINK_HEIGHT = 30;
static const float WAYS_HEIGHT = 46;
static const ui_text_style NAME_STYLE = {.size = 15, .bold = true};

static float place_height(const ui_context *ui) {
    return ui_portrait(ui) ? 64 : 44;
}

// A time trial's score is its time already.
static bool is_timed(desktop_app *app, const cJSON *place) {
    const cJSON *standings = model_standings(app->model);
    return message_flag(standings, FIELD(byTime)) && message_is(place, FIELD(reason), "won") &&
           !score_is_time_trial(message_text(standings, FIELD(game)), message_text(standings, FIELD(mode)));
}

static void draw_tags(desktop_app *app, ui_rect line, const cJSON *place) {
    ui_context *ui = app->ui;
    const cJSON *seat =
        message_find(model_room(app->model), FIELD(players), FIELD(id), message_text(place, FIELD(playerId)));
    bool fell = message_int(place, FIELD(ratingAfter)) < message_int(place, FIELD(ratingBefore));
    bool resigned = message_is(place, FIELD(reason), "resigned") && message_int(place, FIELD(place)) > 1;
    bool eager = message_flag(seat, FIELD(ready)) && !message_has(seat, FIELD(house));
    race_tag(ui, &line,
             message_is(place, FIELD(playerId), model_player_id(app->model)) ? tr("common:you") : "",
             UI_GOLD);
    race_tag(ui, &line, race_machine_label(place), RACE_MACHINE_COLOR);
    int points = message_int(place, FIELD(points));
    race_tag(ui, &line, points > 0 ? TR("tournament:gained", WITH(count, points)).text : "", UI_GOOD);
    race_tag(ui, &line, race_rating_change(place).text, fell ? UI_DANGER : UI_GOOD);
    race_tag(ui, &line, seat && !message_flag(seat, FIELD(connected)) ? tr("race:away") : "", UI_DANGER);
    race_tag_wins(
        ui, &line, race_series(app), message_text(place, FIELD(playerId)),
        message_has(model_room(app->model), FIELD(tournamentCode)) ? 0 : message_int(seat, FIELD(wins)));
    race_tag(ui, &line, eager ? tr(race_series_goes_on(app) ? "race:ready" : "race:wantsRematch") : "",
             UI_GOOD);
    race_tag(ui, &line, message_flag(place, FIELD(forfeit)) ? tr("race:forfeit") : "", UI_DANGER);
    race_tag(ui, &line, resigned ? tr("race:over.resigned") : "", UI_SOFT);
    race_tag(ui, &line, message_is(place, FIELD(reason), "abandoned") ? tr("race:didNotFinish") : "",
             UI_SOFT);
    race_tag(ui, &line, seat ? "" : tr("race:left"), UI_SOFT);
    if (is_timed(app, place)) {
        race_tag(ui, &line, TR("common:points", WITH(count, message_long(place, FIELD(score)))).text,
                 UI_SOFT);
    }
}

// Returns the width taken. A house bot has no profile.
static float draw_name(desktop_app *app, ui_rect line, const cJSON *place) {
    const char *name = message_text(place, FIELD(name));
    ui_rect area = {line.x, line.y, ui_text(app->ui, line, name, NAME_STYLE), line.h};
    if (!message_has(place, FIELD(house))) {
        ui_state link = ui_hotspot(app->ui, area, TR("race:profileOf", WITH(name, name)).text, 6);
        ui_fill(app->ui, (ui_rect){area.x, ui_center(area).y + 9, area.w, 1}, 0,
                link.hover ? UI_GOLD : UI_LINE);
        if (link.clicked) {
            app_go(app, SCREEN_PROFILE, message_text(place, FIELD(playerId)));
        }
    }
    return area.w;
}

static bool has_flags(const desktop_app *app, const cJSON *standings) {
    MESSAGE_EACH (place, standings, FIELD(places)) {
        if (report_is_offered(app, message_text(place, FIELD(playerId)), place)) {
            return true;
        }
    }
    return false;
}

static void draw_place(desktop_app *app, ui_rect row, const cJSON *place, bool first) {
    ui_context *ui = app->ui;
    race_row_ground(ui, row, message_is(place, FIELD(playerId), model_player_id(app->model)));
    row = ui_inset(row, 10, 5);
    ui_rect tags = ui_cut_bottom(&row, ui_portrait(ui) ? 20 : 0);
    ui_medal(ui, ui_centered(ui_cut_left(&row, 30), 30, 30), message_int(place, FIELD(place)));
    ui_cut_left(&row, 10);
    const cJSON *standings = model_standings(app->model);
    // A battle has one replay for both.
    bool has_replay = !race_is_battle(standings);
    ui_rect flag = ui_cut_right(&row, has_flags(app, standings) ? REPORT_FLAG_SIZE : 0);
    ui_rect replay = ui_centered(ui_cut_right(&row, has_replay ? 34 : 0), 34, 34);
    ui_cut_right(&row, has_replay ? 10 : 4);
    ui_text_style score = {
        .size = first ? 25 : 18, .bold = true, .align = UI_RIGHT, .color = first ? UI_GOLD : 0};
    phrase_text figure = is_timed(app, place) ? format_finish(message_long(place, FIELD(endMs)))
                                              : score_format(message_text(standings, FIELD(game)),
                                                             message_text(standings, FIELD(mode)),
                                                             message_long(place, FIELD(score)));
    ui_cut_right(&row, ui_text(ui, row, figure.text, score) + 8);
    ui_cut_left(&row, draw_name(app, row, place) + 10);
    draw_tags(app, ui_portrait(ui) ? tags : row, place);
    race_emote_bubble(ui, row, message_text(place, FIELD(playerId)));
    if (has_replay &&
        ui_button_ex(ui, replay, TR("race:replayOf", WITH(name, message_text(place, FIELD(name)))).text,
                     UI_BUTTON(.kind = UI_BUTTON_ROUND, .icon = "play"))) {
        app_go(app, SCREEN_REPLAY, message_text(place, FIELD(runId)));
    }
    report_flag(app, ui_offset(flag, 4, 0), place,
                message_flag(standings, FIELD(saved)) ? message_text(place, FIELD(runId)) : "");
}

// Null unless it is of these standings.
static const cJSON *own_result(const cJSON *standings) {
    const char *run_id = message_text(race_own_result(), FIELD(runId));
    return message_find(standings, FIELD(places), FIELD(runId), run_id) ? race_own_result() : NULL;
}

static play_fold fold_of(const cJSON *standings) {
    play_fold fold = {.seed = cJSON_GetStringValue(message_item(standings, FIELD(seed))),
                      .commitment = message_text(standings, FIELD(commitment))};
    int64_t given_back_ms = message_long(own_result(standings), FIELD(givenBackMs));
    if (given_back_ms >= LAG_WORTH_TELLING_MS) {
        fold.lag =
            TR("race:lagGivenBack", WITH(seconds, format_decimal((double)given_back_ms / 1000, 1).text));
    }
    return fold;
}

static float bar_height(const cJSON *standings) {
    return message_long(standings, FIELD(rules, lead)) > 0 ? TUG_HEIGHT + TUG_GAP : 0;
}

static tug_side side_of(desktop_app *app, const cJSON *place) {
    bool own = message_is(place, FIELD(playerId), model_player_id(app->model));
    return (tug_side){own ? tr("common:you") : message_text(place, FIELD(name)),
                      message_long(place, FIELD(score))};
}

// Where a battle's bar ended, with the player on the left as in the game.
static void draw_bar(desktop_app *app, ui_rect area, const cJSON *standings) {
    const cJSON *first = message_item(standings, FIELD(places, 0));
    const cJSON *second = message_item(standings, FIELD(places, 1));
    bool lost = message_is(second, FIELD(playerId), model_player_id(app->model));
    tug_draw(app->ui, &(tug_bar){0}, ui_cut_top(&area, TUG_HEIGHT), side_of(app, lost ? second : first),
             side_of(app, lost ? first : second), message_long(standings, FIELD(rules, lead)));
}

static bool has_joint_replay(const cJSON *standings) {
    return race_is_battle(standings) && message_flag(standings, FIELD(saved));
}

static float body_height(desktop_app *app, const race_room_view *view, const cJSON *standings) {
    play_fold fold = fold_of(standings);
    int notes = message_flag(standings, FIELD(byTime)) + !message_flag(standings, FIELD(saved)) +
                play_has_highlights(own_result(standings));
    return bar_height(standings) + race_series_height(app) +
           (float)message_count(standings, FIELD(places)) * (place_height(app->ui) + RACE_ROW_GAP) +
           (float)notes * NOTE_HEIGHT + (has_joint_replay(standings) ? LINK_HEIGHT : 0) +
           play_fold_height(&fold, view->fold_open);
}

static float own_row_bottom(desktop_app *app, const cJSON *standings) {
    float bottom = bar_height(standings) + race_series_height(app);
    MESSAGE_EACH (place, standings, FIELD(places)) {
        bottom += place_height(app->ui) + RACE_ROW_GAP;
        if (message_is(place, FIELD(playerId), model_player_id(app->model))) {
            return bottom;
        }
    }
    return 0;
}

// The player's own, or for a watcher the winner's.
static const char *chief_run_id(const desktop_app *app, const cJSON *standings) {
    const cJSON *mine = message_find(standings, FIELD(places), FIELD(playerId), model_player_id(app->model));
    return message_text(mine ? mine : message_first(standings, FIELD(places)), FIELD(runId));
}

static bool has_review(const desktop_app *app, const cJSON *standings) {
    return review_is_offered(app, message_text(standings, FIELD(game))) &&
           message_flag(standings, FIELD(saved));
}

static void offer_joint_replay(desktop_app *app, ui_rect line, const cJSON *standings) {
    if (ui_button_ex(app->ui, ui_centered(line, 200, line.h), tr("race:sideBySide"),
                     UI_BUTTON(.kind = UI_BUTTON_LINK, .icon = "watch"))) {
        app_go(app, SCREEN_REPLAY, chief_run_id(app, standings));
    }
}

static void draw_body(desktop_app *app, race_room_view *view, ui_rect area, const cJSON *standings) {
    ui_context *ui = app->ui;
    if (bar_height(standings) > 0) {
        draw_bar(app, ui_cut_top(&area, bar_height(standings)), standings);
    }
    race_draw_series(app, ui_cut_top(&area, race_series_height(app)));
    MESSAGE_EACH (place, standings, FIELD(places)) {
        draw_place(app, ui_cut_top(&area, place_height(ui)), place,
                   place == message_first(standings, FIELD(places)));
        ui_cut_top(&area, RACE_ROW_GAP);
    }
    if (message_flag(standings, FIELD(byTime))) {
        race_hint(ui, ui_cut_top(&area, NOTE_HEIGHT), tr("race:byTimeRule"));
    }
    if (!message_flag(standings, FIELD(saved))) {
        ui_text(ui, ui_cut_top(&area, NOTE_HEIGHT), tr("race:notSaved"),
                UI_STYLE(.size = 13, .color = UI_DANGER, .align = UI_CENTER, .shrink = true));
    }
    if (play_has_highlights(own_result(standings))) {
        play_draw_highlights(ui, ui_cut_top(&area, NOTE_HEIGHT), own_result(standings));
    }
    if (has_joint_replay(standings)) {
        offer_joint_replay(app, ui_cut_top(&area, LINK_HEIGHT), standings);
    }
    play_fold fold = fold_of(standings);
    play_draw_fold(app, area, &fold, &view->fold_open);
}

static void draw_ways_on(desktop_app *app, ui_rect area, const cJSON *standings) {
    phrase_text mode = phrase_of("%s", message_text(standings, FIELD(mode)));
    bool raced = message_find(standings, FIELD(places), FIELD(playerId), model_player_id(app->model));
    bool rated = message_flag(standings, FIELD(rated)) || race_unrated_key(standings); // Or it began so.
    bool paired = message_flag(model_room(app->model), FIELD(paired));
    bool reviewed = has_review(app, standings);
    int count = reviewed + (!paired && rated ? 2 : 1);
    ui_rect row = ui_centered(area, count > 2 ? 560 : 440, 40);
    if (reviewed) {
        review_button(app, ui_column(row, 0, count, 8), UI_BUTTON_VIOLET, chief_run_id(app, standings));
    }
    if (!paired && race_button(app->ui, ui_column(row, reviewed, count, 8), tr("race:backToRoom"),
                               UI_BUTTON(.icon = "friends"))) {
        model_dismiss_standings(app->model);
        ui_animate(app->ui);
    }
    if ((paired || rated) &&
        race_button(app->ui, ui_column(row, count - 1, count, 8),
                    tr(raced ? "race:newRival" : "common:quickRace"), UI_BUTTON(.icon = "bolt"))) {
        app_replace(app, SCREEN_QUEUE, mode.text);
    }
}

static bool have_terms_changed(const cJSON *room, const cJSON *standings) {
    const cJSON *rules = message_item(standings, FIELD(rules));
    for (const cJSON *limit = race_first_limit(); rules && limit; limit = limit->next) {
        if (message_int(rules, limit->string) !=
            message_int(message_item(room, FIELD(rules)), limit->string)) {
            return true;
        }
    }
    int level = message_int(standings, FIELD(level));
    return !message_is(room, FIELD(game), message_text(standings, FIELD(game))) ||
           !message_is(room, FIELD(mode), message_text(standings, FIELD(mode))) ||
           (level > 0 && level != message_int(room, FIELD(level)));
}

// These may dismiss the standings, so nothing reads those after them.
static void draw_sequel(desktop_app *app, ui_rect area, const cJSON *standings) {
    const cJSON *room = model_room(app->model);
    if (message_has(room, FIELD(tournamentCode))) {
        tournament_draw_breather(app, area);
        return;
    }
    if (!room) {
        if (has_review(app, standings)) {
            review_button(app, ui_centered(ui_cut_bottom(&area, WAYS_HEIGHT), 216, 40), UI_BUTTON_VIOLET,
                          chief_run_id(app, standings));
        }
        race_hint(app->ui, area, message_text(model_barred(app->model), FIELD(message)));
        return;
    }
    bool changed = have_terms_changed(room, standings);
    bool spent =
        model_my_seat(app->model) && message_flag(room, FIELD(paired)) && !message_flag(room, FIELD(rated));
    phrase_text terms = records_run_title(room);
    race_list_add(&terms, race_terms(room).text);
    phrase_text news = changed ? TR("race:nextTerms", WITH(terms, terms.text))
                               : phrase_of("%s", spent ? tr("race:rematchUnrated") : "");
    ui_text(app->ui, ui_cut_top(&area, NOTE_HEIGHT), news.text,
            UI_STYLE(.size = 13.5F, .color = UI_GOLD, .bold = true, .align = UI_CENTER, .shrink = true));
    ui_rect ways = ui_cut_bottom(&area, WAYS_HEIGHT);
    const char *again = race_series_goes_on(app) ? "race:nextGame" : "race:rematch";
    race_ready(app, ui_cut_bottom(&area, RACE_READY_HEIGHT), tr(changed ? "race:ready" : again));
    draw_ways_on(app, ways, standings);
}

// A series' winner takes the title, and its last game is then told below.
static race_verdict verdict_of(desktop_app *app, const cJSON *standings) {
    const char *my_id = model_player_id(app->model);
    race_verdict game = race_is_battle(standings) ? race_battle_verdict(standings, my_id)
                                                  : (race_verdict){.title = race_headline(standings, my_id)};
    race_verdict forfeit = race_forfeit_verdict(standings, my_id);
    game = forfeit.title.text[0] ? forfeit : game;
    race_verdict series = race_series_verdict(race_series(app), model_room(app->model), standings, my_id);
    return (race_verdict){series.title.text[0] ? series.title : game.title, game.line};
}

void race_draw_standings(desktop_app *app, race_room_view *view, ui_rect bounds) {
    const cJSON *standings = model_standings(app->model);
    race_verdict verdict = verdict_of(app, standings);
    float story = verdict.line.text[0] ? STORY_HEIGHT : 0;
    float body = body_height(app, view, standings);
    float foot = NOTE_HEIGHT + RACE_READY_HEIGHT + WAYS_HEIGHT;
    float height = story + RACE_STAKES_HEIGHT + RACE_ROW_GAP + body + foot + RACE_SHEET_TRIM;
    bool back = false;
    ui_rect area = app_sheet(app, bounds, verdict.title.text, 620, height, &back);
    ui_text(app->ui, ui_cut_top(&area, story), verdict.line.text,
            UI_STYLE(.size = 17, .bold = true, .align = UI_CENTER, .shrink = true));
    const cJSON *room = model_room(app->model);
    race_room_stakes(app->ui, ui_cut_top(&area, RACE_STAKES_HEIGHT + RACE_ROW_GAP),
                     message_has(room, FIELD(tournamentCode)) ? room : standings);
    ui_rect footer = ui_cut_bottom(&area, foot);
    if (race_announce_standings(app)) {
        view->standings_scroll.offset = fmaxf(0, own_row_bottom(app, standings) - area.h);
    }
    draw_body(app, view, ui_inset(ui_begin_scroll(app->ui, area, &view->standings_scroll, body), 3, 0),
              standings);
    ui_end_scroll(app->ui);
    draw_sequel(app, footer, standings);
    if (back) {
        race_go_home(app);
    }
}
