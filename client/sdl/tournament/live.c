#include "client/sdl/tournament/live.h"

#include "client/sdl/games/scores.h"
#include "client/sdl/race/activity.h"
#include "client/sdl/race/parts.h"
#include "client/sdl/tournament/session.h"
#include "client/sdl/tournament/words.h"

static const float ROW_HEIGHT = 32;
static const float HEAD_HEIGHT = 58;

void tournament_tick(ui_context *ui, int64_t left_ms) {
    if (left_ms > 0) {
        ui_wake_at(ui, ui_now_ms(ui) + ((left_ms - 1) % 1000) + 1);
    }
}

void tournament_draw_announcement(desktop_app *app, ui_rect line) {
    bool entered = model_is_entered(app->model);
    const cJSON *summary =
        entered ? model_tournament(app->model) : message_item(race_activity(app), FIELD(arena));
    if (!summary) {
        return;
    }
    const char *label = tr(entered ? "tournament:backTo" : "tournament:hourly");
    phrase_text words = phrase_of("%s · %s", label, tournament_status(summary).text);
    ui_text_style style = {.size = 13.5F, .bold = true, .color = UI_GOLD, .shrink = true};
    ui_rect taken = ui_centered(line, ui_text_width(app->ui, words.text, style) + 60, line.h);
    ui_state link = ui_hotspot(app->ui, taken, label, line.h / 2);
    taken = ui_inset(taken, 8, 0);
    ui_icon(app->ui, "trophy", ui_centered(ui_cut_left(&taken, 24), 15, 15), UI_GOLD);
    ui_icon(app->ui, "forward", ui_centered(ui_cut_right(&taken, 18), 11, 11),
            link.hover ? UI_GOLD : UI_SOFT);
    ui_text(app->ui, taken, words.text, style);
    if (link.clicked) {
        app_go(app, SCREEN_TOURNAMENT, message_text(summary, FIELD(code)));
    }
}

static void draw_runner(ui_context *ui, ui_rect row, const cJSON *tournament, int place, const char *name,
                        int64_t score) {
    ui_text_style style = {.size = 13.5F, .color = name ? UI_TEXT : UI_GOLD, .bold = !name};
    if (!name) {
        ui_highlight(ui, row);
    }
    row = ui_inset(row, 6, 0);
    ui_medal(ui, ui_centered(ui_cut_left(&row, 30), 30, 22), place);
    phrase_text figure = score < 0 ? (phrase_text){""}
                                   : score_format(message_text(tournament, FIELD(game)),
                                                  message_text(tournament, FIELD(mode)), score);
    ui_cut_right(&row,
                 ui_text(ui, row, figure.text,
                         UI_STYLE(.size = 13.5F, .color = style.color, .bold = true, .align = UI_RIGHT)));
    ui_text(ui, ui_inset(row, 5, 0), name ? name : tr("common:you"), style);
}

// The player's row takes the last place in sight if theirs is lower.
void tournament_draw_leaders(desktop_app *app, ui_rect list, const cJSON *tournament, int64_t score) {
    int rows = (int)(list.h / ROW_HEIGHT);
    int my_place = message_int(tournament, FIELD(livePlace));
    bool is_mine_due = my_place > 0;
    int row = 0;
    int place = 0;
    int64_t above = -1;
    MESSAGE_EACH (runner, tournament, FIELD(live, top)) {
        bool mine = message_is(runner, FIELD(playerId), model_player_id(app->model));
        int64_t theirs = message_long(runner, FIELD(score));
        if (++row > rows - (is_mine_due && !mine)) {
            break;
        }
        place = theirs == above ? place : row;
        above = theirs;
        draw_runner(app->ui, ui_cut_top(&list, ROW_HEIGHT), tournament, mine && my_place ? my_place : place,
                    mine ? NULL : message_text(runner, FIELD(name)), mine && score >= 0 ? score : theirs);
        is_mine_due = is_mine_due && !mine;
    }
    if (is_mine_due && rows > 0) {
        draw_runner(app->ui, ui_cut_top(&list, ROW_HEIGHT), tournament, my_place, NULL, score);
    }
}

void tournament_draw_round(desktop_app *app, ui_rect bounds, int64_t score) {
    ui_context *ui = app->ui;
    const cJSON *tournament = model_tournament(app->model);
    if (!tournament) {
        return;
    }
    ui_glass(ui, bounds);
    ui_rect area = ui_inset(bounds, 8, 8);
    bool is_strip = area.w > 2 * area.h;
    ui_rect head = is_strip ? ui_cut_left(&area, 0.44F * area.w) : ui_cut_top(&area, HEAD_HEIGHT);
    head = ui_centered(head, head.w - 6, HEAD_HEIGHT);
    phrase_text place = tournament_live_place(tournament);
    ui_caption(ui, ui_cut_top(&head, 22), tournament_round(tournament).text);
    ui_text(ui, head, place.text[0] ? place.text : tr("tournament:thisRound"),
            UI_STYLE(.size = 20, .bold = true, .gold = true, .align = UI_CENTER, .shrink = true));
    tournament_draw_leaders(app, area, tournament, score);
}

void tournament_draw_breather(desktop_app *app, ui_rect area) {
    ui_context *ui = app->ui;
    const cJSON *tournament = model_tournament(app->model);
    const cJSON *mine = message_item(tournament, FIELD(mine));
    int64_t next_ms = model_tournament_next_ms(app->model);
    tournament_news news = tournament_news_of(&(tournament_stance){tournament, mine, true, next_ms});
    phrase_text standing = TR("tournament:livePlace", WITH(place, message_int(mine, FIELD(rank))),
                              WITH(total, message_int(tournament, FIELD(total))));
    race_list_add(&standing, TR("common:points", WITH(count, message_int(mine, FIELD(points)))).text);
    phrase_text rest = {""};
    for (int i = 0; i < news.count; i++) {
        race_list_add(&rest, news.lines[i].text);
    }
    ui_rect ways = ui_cut_bottom(&area, UI_BUTTON_HEIGHT);
    ui_text(ui, ui_cut_top(&area, 34), mine ? standing.text : "",
            UI_STYLE(.size = 19, .bold = true, .color = UI_GOLD, .align = UI_CENTER, .shrink = true));
    ui_text(ui, ui_cut_top(&area, 28), news.headline.text, UI_STYLE(.align = UI_CENTER, .shrink = true));
    race_hint(ui, ui_cut_top(&area, 24), rest.text);
    tournament_tick(ui, next_ms);
    if (model_is_entered(app->model) &&
        race_button(ui, ways, tr("tournament:leave"), UI_BUTTON(.icon = "flag"))) {
        tournament_leave(app);
    }
}
