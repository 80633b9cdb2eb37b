// How a race ended, and the rematch.

#include <math.h>

#include "client/sdl/play/copying.h"
#include "client/sdl/race/emotes.h"
#include "client/sdl/race/room.h"
#include "client/sdl/records/parts.h"

enum {
    LAG_WORTH_TELLING_MS = 50
};

static const float NOTE_HEIGHT = 24;
static const float WAYS_HEIGHT = 46;
static const ui_text_style NAME_STYLE = {.size = 15, .bold = true};

static float place_height(const ui_context *ui) {
    return ui_portrait(ui) ? 64 : 44;
}

static bool is_timed(desktop_app *app, const cJSON *place) {
    return message_flag(model_standings(app->model), FIELD(byTime)) &&
           message_is(place, FIELD(reason), "won");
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
    race_tag(ui, &line, race_rating_change(place).text, fell ? UI_DANGER : UI_GOOD);
    race_tag(ui, &line, seat && !message_flag(seat, FIELD(connected)) ? tr("race:away") : "", UI_DANGER);
    race_tag(ui, &line, eager ? tr("race:wantsRematch") : "", UI_GOOD);
    race_tag_wins(ui, &line, seat);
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

static void draw_place(desktop_app *app, ui_rect row, const cJSON *place, bool first) {
    ui_context *ui = app->ui;
    race_row_ground(ui, row, message_is(place, FIELD(playerId), model_player_id(app->model)));
    row = ui_inset(row, 10, 5);
    ui_rect tags = ui_cut_bottom(&row, ui_portrait(ui) ? 20 : 0);
    ui_medal(ui, ui_centered(ui_cut_left(&row, 30), 30, 30), message_int(place, FIELD(place)));
    ui_cut_left(&row, 10);
    ui_rect replay = ui_centered(ui_cut_right(&row, 34), 34, 34);
    ui_cut_right(&row, 10);
    ui_text_style score = {
        .size = first ? 25 : 18, .bold = true, .align = UI_RIGHT, .color = first ? UI_GOLD : 0};
    phrase_text figure = is_timed(app, place) ? format_finish(message_long(place, FIELD(endMs)))
                                              : format_number(message_long(place, FIELD(score)));
    ui_cut_right(&row, ui_text(ui, row, figure.text, score) + 8);
    ui_cut_left(&row, draw_name(app, row, place) + 10);
    draw_tags(app, ui_portrait(ui) ? tags : row, place);
    race_emote_bubble(ui, row, message_text(place, FIELD(playerId)));
    if (ui_button_ex(ui, replay, TR("race:replayOf", WITH(name, message_text(place, FIELD(name)))).text,
                     UI_BUTTON(.kind = UI_BUTTON_ROUND, .icon = "play"))) {
        app_go(app, SCREEN_REPLAY, message_text(place, FIELD(runId)));
    }
}

static float body_height(desktop_app *app, const cJSON *standings) {
    int notes = 1 + message_flag(standings, FIELD(byTime)) + !message_flag(standings, FIELD(saved)) +
                (race_given_back_ms() >= LAG_WORTH_TELLING_MS);
    return (float)message_count(standings, FIELD(places)) * (place_height(app->ui) + RACE_ROW_GAP) +
           (float)notes * NOTE_HEIGHT;
}

static float own_row_bottom(desktop_app *app, const cJSON *standings) {
    float bottom = 0;
    MESSAGE_EACH (place, standings, FIELD(places)) {
        bottom += place_height(app->ui) + RACE_ROW_GAP;
        if (message_is(place, FIELD(playerId), model_player_id(app->model))) {
            return bottom;
        }
    }
    return 0;
}

static void draw_body(desktop_app *app, ui_rect area, const cJSON *standings) {
    ui_context *ui = app->ui;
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
    if (race_given_back_ms() >= LAG_WORTH_TELLING_MS) {
        phrase_text seconds = format_decimal((double)race_given_back_ms() / 1000, 1);
        race_hint(ui, ui_cut_top(&area, NOTE_HEIGHT),
                  TR("race:lagGivenBack", WITH(seconds, seconds.text)).text);
    }
    play_seed_proof(app, ui_cut_top(&area, NOTE_HEIGHT),
                    cJSON_GetStringValue(message_item(standings, FIELD(seed))),
                    message_text(standings, FIELD(commitment)));
}

static void draw_ways_on(desktop_app *app, ui_rect area, bool rated) {
    bool paired = message_flag(model_room(app->model), FIELD(paired));
    int count = !paired && rated ? 2 : 1;
    ui_rect row = ui_centered(area, 440, 40);
    if (!paired && race_button(app->ui, ui_column(row, 0, count, 8), tr("race:backToRoom"),
                               UI_BUTTON(.icon = "friends"))) {
        model_dismiss_standings(app->model);
        ui_animate(app->ui);
    }
    if ((paired || rated) && race_button(app->ui, ui_column(row, count - 1, count, 8), tr("race:newRival"),
                                         UI_BUTTON(.icon = "bolt"))) {
        app_replace(app, SCREEN_QUEUE, NULL);
    }
}

static bool have_terms_changed(const cJSON *room, const cJSON *standings) {
    int level = message_int(standings, FIELD(level));
    return !message_is(room, FIELD(game), message_text(standings, FIELD(game))) ||
           !message_is(room, FIELD(mode), message_text(standings, FIELD(mode))) ||
           (level > 0 && level != message_int(room, FIELD(level)));
}

// These may dismiss the standings, so nothing reads those after them.
static void draw_sequel(desktop_app *app, ui_rect area, const cJSON *standings) {
    const cJSON *room = model_room(app->model);
    if (!room) {
        race_hint(app->ui, area, message_text(model_barred(app->model), FIELD(message)));
        return;
    }
    bool changed = have_terms_changed(room, standings);
    bool spent = message_flag(room, FIELD(paired)) && !message_flag(room, FIELD(rated));
    phrase_text news = changed ? TR("race:nextTerms", WITH(terms, records_run_title(room).text))
                               : phrase_of("%s", spent ? tr("race:rematchUnrated") : "");
    ui_text(app->ui, ui_cut_top(&area, NOTE_HEIGHT), news.text,
            UI_STYLE(.size = 13.5F, .color = UI_GOLD, .bold = true, .align = UI_CENTER, .shrink = true));
    ui_rect ways = ui_cut_bottom(&area, WAYS_HEIGHT);
    race_ready(app, ui_cut_bottom(&area, RACE_READY_HEIGHT), changed ? tr("race:ready") : tr("race:rematch"));
    draw_ways_on(app, ways, message_flag(standings, FIELD(rated)));
}

void race_draw_standings(desktop_app *app, race_room_view *view, ui_rect bounds) {
    const cJSON *standings = model_standings(app->model);
    float body = body_height(app, standings);
    float foot = NOTE_HEIGHT + RACE_READY_HEIGHT + WAYS_HEIGHT;
    float height = RACE_STAKES_HEIGHT + RACE_ROW_GAP + body + foot + RACE_SHEET_TRIM;
    phrase_text title = race_headline(standings, model_player_id(app->model));
    bool back = false;
    ui_rect area = app_sheet(app, bounds, title.text, 620, height, &back);
    race_room_stakes(app->ui, ui_cut_top(&area, RACE_STAKES_HEIGHT + RACE_ROW_GAP), standings);
    ui_rect footer = ui_cut_bottom(&area, foot);
    if (race_announce_standings(app)) {
        view->standings_scroll.offset = fmaxf(0, own_row_bottom(app, standings) - area.h);
    }
    draw_body(app, ui_inset(ui_begin_scroll(app->ui, area, &view->standings_scroll, body), 3, 0), standings);
    ui_end_scroll(app->ui);
    draw_sequel(app, footer, standings);
    if (back) {
        race_go_home(app);
    }
}
