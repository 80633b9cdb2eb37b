#include "client/sdl/play/result.h"

#include <math.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/core/text.h"
#include "client/sdl/games/scores.h"
#include "client/sdl/play/copying.h"
#include "client/sdl/play/flow.h"
#include "client/sdl/play/highlights.h"
#include "client/sdl/play/words.h"
#include "client/sdl/race/race.h"
#include "client/sdl/review/parts.h"

enum {
    ARRIVE_MS = UI_READING_MS,
    TOOLS_MAX = 5,
};

static const char NOTHING[] = "–";
static const float PADDING = 22;
static const float REVIEW_WIDTH = 124;
static const float CREST_HEIGHT = 34;

// The card's rows are gone through twice: to measure them, and then to draw them.
typedef struct card_pen {
    desktop_app *app;
    play_card *card;
    const cJSON *over;
    const cJSON *bot; // The rival in an offline battle, or null.
    bool offline;
    bool cramped;
    bool drawing;
    float gap;
    ui_rect column;
} card_pen;

typedef struct card_tool {
    const char *icon;
    const char *label;
    void (*use)(desktop_app *app);
} card_tool;

static bool next_row(card_pen *pen, float height, ui_rect *row) {
    *row = (ui_rect){pen->column.x, pen->column.y, pen->column.w, height};
    pen->column.y += height + pen->gap;
    return pen->drawing;
}

static void write_note(card_pen *pen, const char *text, ui_text_style style) {
    ui_rect row;
    style.align = UI_CENTER;
    if (text && *text && next_row(pen, ui_paragraph_height(pen->app->ui, pen->column.w, text, style), &row)) {
        ui_paragraph(pen->app->ui, row, text, style);
    }
}

static bool is_time(const cJSON *over, int64_t score) {
    return score_is_time(message_text(over, FIELD(game)), message_text(over, FIELD(mode)), score);
}

static bool is_trial(const cJSON *over) {
    return score_is_time_trial(message_text(over, FIELD(game)), message_text(over, FIELD(mode)));
}

static phrase_text score_text(const cJSON *over, int64_t score) {
    return score_format(message_text(over, FIELD(game)), message_text(over, FIELD(mode)), score);
}

static void draw_record(ui_context *ui, ui_rect row, const cJSON *over) {
    ui_rect pill = ui_centered(row, 184, row.h);
    ui_box(ui, pill,
           (ui_box_style){pill.h / 2, 0x8a35e8ffU, 0xd6308fffU, .glow = 0xe646be73U, .glow_size = 14});
    pill = ui_inset(pill, 14, 0);
    ui_icon(ui, "crown", ui_centered(ui_cut_left(&pill, 18), 16, 16), UI_GOLD);
    ui_text(ui, pill,
            tr(is_time(over, message_long(over, FIELD(score))) ? "play:newBestTime" : "play:newHighScore"),
            UI_STYLE(.size = 14, .align = UI_CENTER, .bold = true, .shrink = true));
}

// A time trial that was not finished is none, even if it is the player's first.
static bool is_record(const cJSON *over) {
    int64_t score = message_long(over, FIELD(score));
    return message_flag(over, FIELD(newBest)) && (is_trial(over) ? is_time(over, score) : score > 0);
}

static race_verdict verdict_of(const card_pen *pen) {
    const client_model *model = pen->app->model;
    return pen->bot ? play_battle_verdict(model_started(model), model_state(model), pen->over, play_end_ms())
                    : (race_verdict){.title = play_heading(pen->over, pen->app->game->loss)};
}

static void write_verdict(card_pen *pen) {
    ui_context *ui = pen->app->ui;
    race_verdict verdict = verdict_of(pen);
    ui_rect row;
    if (next_row(pen, 44, &row)) {
        ui_text(ui, row, verdict.title.text,
                UI_STYLE(.size = 36, .align = UI_CENTER, .bold = true, .gold = true, .shrink = true));
    }
    write_note(pen, verdict.line.text, UI_STYLE(.size = 14.5F));
    if (message_is(pen->over, FIELD(mode), "campaign") && next_row(pen, 42, &row)) {
        ui_stars(ui, ui_centered(row, 140, row.h), message_int(pen->over, FIELD(stars)), 3);
    }
    int64_t shortfall =
        message_long(model_state(pen->app->model), FIELD(goal)) - message_long(pen->over, FIELD(score));
    if (shortfall > 0 && pen->app->game->classic_table) {
        phrase_text level = TR("common:levelNumber", WITH(level, message_int(pen->over, FIELD(level))));
        phrase_text reach = TR("play:shortOfGoal", WITH(count, shortfall));
        write_note(pen, phrase_of("%s · %s", level.text, reach.text).text,
                   UI_STYLE(.size = 13, .color = UI_SOFT));
    }
    if (is_record(pen->over) && !message_has(pen->over, FIELD(date)) && next_row(pen, 26, &row)) {
        draw_record(ui, row, pen->over);
    }
    write_note(pen, race_ghost_verdict(pen->app), UI_STYLE(.size = 15, .color = UI_GOLD, .bold = true));
}

static void draw_figure(ui_context *ui, ui_rect area, const char *caption, const char *value) {
    ui_well(ui, area);
    area = ui_inset(area, 6, 7);
    ui_caption(ui, ui_cut_top(&area, 18), caption);
    ui_text(ui, area, value, UI_STYLE(.size = 22, .align = UI_CENTER, .bold = true, .shrink = true));
}

static void draw_standing(const card_pen *pen, ui_rect row) {
    if (pen->bot) {
        draw_figure(
            pen->app->ui, row, race_machine_label(pen->bot),
            score_text(pen->over, message_long(model_state(pen->app->model), FIELD(rivalScore))).text);
        return;
    }
    // A practice has no standing of its own, so it shows the player's.
    const cJSON *day = model_day(pen->app->model);
    bool is_today = message_is(day, FIELD(game), pen->app->game->game) &&
                    message_is(day, FIELD(date), message_text(pen->over, FIELD(date)));
    const cJSON *mine = is_today ? message_item(day, FIELD(mine)) : NULL;
    bool remembered = message_is(pen->over, FIELD(mode), "classic") && model_best(pen->app->model) > 0;
    int64_t best =
        message_whole(pen->over, FIELD(best),
                      remembered ? model_best(pen->app->model) : message_whole(mine, FIELD(score), -1));
    int64_t rank = message_whole(pen->over, FIELD(rank), message_whole(mine, FIELD(rank), 0));
    bool timed = best < 0 ? is_trial(pen->over) : is_time(pen->over, best);
    const char *best_key = timed ? "play:bestTime" : "play:highScore";
    draw_figure(pen->app->ui, pen->offline ? row : ui_column(row, 0, 2, 10),
                tr(message_has(pen->over, FIELD(date)) ? "play:rankedTry" : best_key),
                best >= 0 ? score_text(pen->over, best).text : NOTHING);
    if (!pen->offline) {
        draw_figure(pen->app->ui, ui_column(row, 1, 2, 10), tr("common:rank"),
                    rank > 0 ? TR("play:place", WITH(rank, rank)).text : NOTHING);
    }
}

static void write_fairness(card_pen *pen) {
    // The commitment worth checking is the one that came before the first move.
    const cJSON *started = model_started(pen->app->model);
    int64_t given_ms = message_long(pen->over, FIELD(givenBackMs));
    play_fold fold = {.seed = message_text(pen->over, FIELD(seed)),
                      .commitment = message_text(started ? started : pen->over, FIELD(commitment))};
    if (given_ms > 0) {
        fold.lag = TR("play:givenBack", WITH(count, given_ms));
    }
    ui_rect row;
    if (next_row(pen, play_fold_height(&fold, pen->card->unfolded), &row)) {
        play_draw_fold(pen->app, row, &fold, &pen->card->unfolded);
    }
}

static void write_summary(card_pen *pen) {
    ui_rect row;
    write_verdict(pen);
    if (next_row(pen, 84, &row)) {
        int64_t score = message_long(pen->over, FIELD(score));
        ui_caption(pen->app->ui, ui_cut_top(&row, 18),
                   tr(is_time(pen->over, score) ? "common:time" : "play:finalScore"));
        ui_text(pen->app->ui, row, score_text(pen->over, score).text,
                UI_STYLE(.size = 58, .align = UI_CENTER, .bold = true, .shrink = true));
    }
    bool has_standing = !message_has(pen->over, FIELD(unranked)) || message_has(pen->over, FIELD(best));
    if (has_standing && next_row(pen, 60, &row)) {
        draw_standing(pen, row);
    }
    if (play_has_highlights(pen->over) && next_row(pen, PLAY_HIGHLIGHTS_HEIGHT, &row)) {
        play_draw_highlights(pen->app->ui, row, pen->over);
    }
    write_note(pen, pen->bot ? NULL : play_remark(pen->over, pen->offline),
               UI_STYLE(.size = 13, .color = message_flag(pen->over, FIELD(saved)) ? UI_SOFT : UI_DANGER));
    if (!pen->offline) {
        write_fairness(pen);
    }
}

static void show_map(desktop_app *app) {
    play_leave(app, SCREEN_CAMPAIGN);
}

static void show_rivals(desktop_app *app) {
    play_leave(app, SCREEN_BATTLE);
}

static void show_leaderboard(desktop_app *app) {
    const cJSON *over = model_over(app->model);
    phrase_text level = phrase_of("campaign/%d", message_int(over, FIELD(level)));
    app_go(app, SCREEN_LEADERBOARD,
           message_is(over, FIELD(mode), "campaign") ? level.text : message_text(over, FIELD(mode)));
}

static void show_replay(desktop_app *app) {
    app_go(app, SCREEN_REPLAY, message_text(model_over(app->model), FIELD(runId)));
}

static bool has_review(const card_pen *pen) {
    return review_is_offered(pen->app, message_text(pen->over, FIELD(game))) &&
           (pen->offline || message_flag(pen->over, FIELD(saved)));
}

static int choose_tools(const card_pen *pen, card_tool tools[TOOLS_MAX]) {
    bool saved = message_flag(pen->over, FIELD(saved));
    int count = 0;
    tools[count++] = catalog_is_front(pen->app->game)
                         ? (card_tool){"home", "common:menu", play_leave_game}
                         : (card_tool){"arcade", "common:arcade", play_leave_game};
    if (message_is(pen->over, FIELD(mode), "campaign")) {
        tools[count++] = (card_tool){"map", "play:map", show_map};
    }
    if (pen->bot) {
        tools[count++] = (card_tool){"swords", "play:battle.rivals", show_rivals};
    }
    // There is no board of an earlier day.
    if (!pen->offline && !play_day_has_passed(pen->over, model_day(pen->app->model))) {
        tools[count++] = (card_tool){"trophy", "common:leaderboard", show_leaderboard};
    }
    if (pen->offline ? has_review(pen) : saved && message_has(pen->over, FIELD(seed))) {
        tools[count++] = (card_tool){"watch", "common:replay", show_replay};
    }
    if (saved && message_has(pen->over, FIELD(date)) && message_flag(pen->over, FIELD(ranked))) {
        tools[count++] = (card_tool){"share", "play:share", play_share_try};
    }
    return count;
}

// Returns the tool that was used, if any.
static card_tool draw_tools(const card_pen *pen, ui_rect row) {
    card_tool tools[TOOLS_MAX];
    card_tool used = {0};
    int count = choose_tools(pen, tools);
    row = ui_centered(row, (float)(count + 1) * 92, row.h);
    for (int i = 0; i < count; i++) {
        if (ui_tool(pen->app->ui, ui_column(row, i, count + 1, 0), tools[i].icon, tr(tools[i].label))) {
            used = tools[i];
        }
    }
    app_mute_button(pen->app, ui_column(row, count, count + 1, 0), true);
    return used;
}

static void write_welcome(card_pen *pen) {
    ui_rect row;
    if (!pen->cramped) {
        phrase_text name = phrase_name(model_player_name(pen->app->model));
        write_note(pen, TR("play:welcome.name", WITH(name, name.text)).text,
                   UI_STYLE(.size = 15, .bold = true));
        write_note(pen, tr("play:welcome.code"), UI_STYLE(.size = 13, .color = UI_SOFT));
    }
    if (next_row(pen, UI_BUTTON_HEIGHT, &row) &&
        ui_button_ex(pen->app->ui, row, tr("play:welcome.open"), UI_BUTTON(.icon = "player"))) {
        app_go(pen->app, SCREEN_PLAYER, NULL);
    }
    pen->column.y += pen->gap;
}

static bool draw_sequel(const card_pen *pen, ui_rect row) {
    static const char *const faces[][2] = {
        [SEQUEL_AGAIN] = {"restart", "play:playAgain"},   [SEQUEL_NEXT_LEVEL] = {"play", "play:nextLevel"},
        [SEQUEL_RETRY] = {"restart", "common:tryAgain"},  [SEQUEL_MAP] = {"map", "play:backToMap"},
        [SEQUEL_LEADERS] = {"trophy", "records:leaders"},
    };
    const char *const *face = faces[race_has_ghost(pen->app) ? SEQUEL_AGAIN : play_sequel_of(pen->over)];
    return ui_button_ex(pen->app->ui, row, tr(face[1]), UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = face[0]));
}

// These may end the result, so nothing reads it after them.
static void write_actions(card_pen *pen) {
    ui_rect row;
    if (pen->card->first) {
        write_welcome(pen);
    }
    ui_rect review = ui_cut_right(&pen->column, has_review(pen) ? REVIEW_WIDTH : 0);
    bool again = next_row(pen, 50, &row) && draw_sequel(pen, row);
    if (pen->drawing && has_review(pen)) {
        review_button(pen->app, (ui_rect){review.x + 10, row.y + 2, review.w - 10, row.h - 2},
                      UI_BUTTON_VIOLET, message_text(pen->over, FIELD(runId)));
    }
    write_note(pen, TR("play:orPress", WITH(key, tr("player:key.Enter"))).text,
               UI_STYLE(.size = 12, .color = UI_SOFT));
    pen->column.w += review.w;
    card_tool tool = next_row(pen, UI_TOOL_SIZE, &row) ? draw_tools(pen, row) : (card_tool){0};
    // A Space meant for the board must not start the next game.
    again = again ||
            (pen->drawing && !ui_key(pen->app->ui, SDLK_SPACE) && ui_take(pen->app->ui, UI_ACTION_ACCEPT));
    if (again) {
        play_again(pen->app);
    } else if (tool.use) {
        tool.use(pen->app);
    }
}

static float measure(card_pen pen, void (*write)(card_pen *), float width) {
    pen.column = (ui_rect){.w = width};
    write(&pen);
    return pen.column.y - pen.gap;
}

static void draw_part(card_pen pen, void (*write)(card_pen *), ui_rect area, float height) {
    pen.column = ui_around(ui_center(area), area.w, height);
    pen.drawing = true;
    write(&pen);
}

static void draw_crest(ui_context *ui, ui_rect panel) {
    static const char *const gems[] = {"gems/blue.svg", "gems/red.svg", "gems/yellow.svg", "gems/green.svg",
                                       "gems/purple.svg"};
    for (int i = 0; i < 5; i++) {
        float step = (float)(i - 2);
        float size = 64 - (13 * fabsf(step));
        ui_point center = {ui_center(panel).x + (step * (size + 64) * 0.42F),
                           panel.y - 4 + (3 * fabsf(step))};
        ui_image_ex(ui, gems[i], ui_around(center, size, size), UI_WHITE, 8 * step);
    }
}

static void draw_panel(card_pen pen, ui_rect area) {
    // Two columns wherever height is what is short.
    bool wide = area.w > area.h && (pen.card->first || area.h < 620);
    float outer = fminf(area.w, wide ? 780 : 432);
    float width = wide ? (outer - (3 * PADDING)) / 2 : outer - (2 * PADDING);
    float summary = measure(pen, write_summary, width);
    float actions = measure(pen, write_actions, width);
    float height = wide ? fmaxf(summary, actions) : summary + (2 * pen.gap) + actions;
    ui_rect panel = ui_around(ui_center(area), outer, height + CREST_HEIGHT + (2 * pen.gap));
    ui_panel(pen.app->ui, panel);
    if (catalog_is_front(pen.app->game)) {
        draw_crest(pen.app->ui, panel);
    } else {
        catalog_draw_emblem(pen.app->ui, pen.app->game, (ui_rect){panel.x, panel.y - 26, panel.w, 54});
    }
    ui_rect inside = {panel.x + PADDING, panel.y + CREST_HEIGHT, outer - (2 * PADDING), height};
    draw_part(pen, write_summary, wide ? ui_cut_left(&inside, width) : ui_cut_top(&inside, summary), summary);
    draw_part(pen, write_actions, wide ? ui_cut_right(&inside, width) : ui_cut_bottom(&inside, actions),
              actions);
}

void play_open_card(desktop_app *app, play_card *card, bool fresh) {
    const cJSON *over = model_over(app->model);
    *card = (play_card){
        .open = true,
        .first = !model_setting(app->model, MODEL_RESULT_SEEN) && !play_is_offline(app),
        .opened_ms = ui_now_ms(app->ui) - (fresh ? 0 : ARRIVE_MS),
    };
    if (fresh) {
        bool won = play_house_rival(model_started(app->model))
                       ? play_battle_lead(model_state(app->model), over) > 0
                       : message_is(over, FIELD(reason), "won");
        sound_play(app->sound, won || is_record(over) ? "win" : "gameOver", 0);
    }
    model_mark_result_seen(app->model);
    play_ask_for_day(app, over);
    if (card->first) {
        model_set_setting(app->model, MODEL_RESULT_SEEN, true);
    }
    ui_clear_focus(app->ui);
}

void play_draw_card(desktop_app *app, play_card *card, ui_rect bounds) {
    card_pen pen = {app,
                    card,
                    model_over(app->model),
                    play_house_rival(model_started(app->model)),
                    play_is_offline(app),
                    .gap = bounds.h < 736 ? 5 : 9};
    pen.cramped = bounds.h > bounds.w && bounds.h < 800;
    float rest = fmaxf(0, 1 - ((float)(ui_now_ms(app->ui) - card->opened_ms) / ARRIVE_MS));
    ui_begin_modal(app->ui);
    if (rest > 0) {
        ui_animate(app->ui);
    } else {
        ui_describe(app->ui, "result ready", bounds);
    }
    ui_set_opacity(app->ui, 1 - (rest * rest));
    float risen = ui_motion_share(app->ui, 1 - (rest * rest * rest));
    draw_panel(pen, ui_offset(ui_inset(bounds, 10, 10), 0, 8 + (60 * (1 - risen))));
    ui_set_opacity(app->ui, 1);
    if (rest == 0 && ui_back(app->ui)) {
        play_leave(app, SCREEN_NONE);
    }
    ui_end_modal(app->ui);
}
