// The screen's game's board of the day: the one ranked try, its result, and who leads.
#include <math.h>
#include <string.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/play/copying.h"
#include "client/sdl/play/flow.h"
#include "client/sdl/records/boards.h"
#include "client/sdl/records/streak.h"

#define GAP 12.0F
#define CARD_HEIGHT 60.0F
#define OFFER_HEIGHT 270.0F
#define TWO_COLUMNS_WIDTH 600.0F

enum {
    SECOND_MS = 1000,
};

static const table_source TODAY = {&scores_table, .mode = "daily", .period = "day", .board = "people"};

typedef struct daily {
    records_fetch day;
    int64_t read_ms;
    bool is_confirming;
    bool wants_practice;
    records_table table;
} daily;

static void load(desktop_app *app, daily *self) {
    self->day.id = model_request(app->model, "daily", "game:s", app->game->game);
}

static void enter(desktop_app *app, void *state, const char *argument) {
    daily *self = state;
    self->wants_practice = text_equal(argument ? argument : "", "practise");
    table_open(&self->table, TODAY);
    load(app, self);
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    daily *self = state;
    bool is_new_day =
        self->day.body && !message_is(message, FIELD(date), message_text(self->day.body, FIELD(date)));
    if (fetch_take(&self->day, message)) {
        self->read_ms = model_now_ms();
        if (is_new_day) {
            table_open(&self->table, TODAY);
        }
        // Past midnight the next try is ranked, so it must not start as practice.
        if (self->wants_practice && message_flag(self->day.body, FIELD(tried))) {
            play_start(app, "daily", 0);
        }
        self->wants_practice = false;
    } else if (table_message(app, &self->table, type, message) || strcmp(type, "over") == 0 ||
               strcmp(type, "welcome") == 0) {
        load(app, self);
    }
}

static void draw_standing(desktop_app *app, const cJSON *day, bool playing, ui_rect area) {
    ui_context *ui = app->ui;
    const char *same = catalog_is_front(app->game) ? "records:sameGems" : "records:samePuzzle";
    const char *headline = playing ? tr("records:stillOn") : tr("records:oneTry");
    phrase_text remark = phrase_of("%s", playing ? tr("records:clockRuns") : tr(same));
    ui_text_style style = UI_STYLE(.size = 24, .bold = true, .align = UI_CENTER, .shrink = true);
    phrase_text score = format_number(message_long(day, FIELD(mine, score)));
    if (!playing && message_has(day, FIELD(mine))) {
        headline = score.text;
        style.size = 40;
        remark = TR("records:placeToday", WITH(rank, message_long(day, FIELD(mine, rank))),
                    WITH(count, message_long(day, FIELD(total))));
    } else if (!playing && message_flag(day, FIELD(tried))) {
        headline = tr("records:tryUsed");
        remark = phrase_of("%s", tr("records:notOnBoard"));
    }
    area = ui_centered(area, area.w, style.size + 30);
    ui_text(ui, ui_cut_bottom(&area, 22), remark.text,
            UI_STYLE(.size = 14, .color = UI_SOFT, .align = UI_CENTER, .shrink = true));
    ui_text(ui, area, headline, style);
}

static bool gold_button(ui_context *ui, ui_rect area, const char *icon, const char *label) {
    return ui_button_ex(ui, area, label, UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = icon, .is_default = true));
}

static void draw_actions(desktop_app *app, daily *self, bool playing, ui_rect area) {
    const cJSON *day = self->day.body;
    if (!playing && !message_flag(day, FIELD(tried))) {
        self->is_confirming |=
            gold_button(app->ui, ui_centered(area, 250, area.h), "play", tr("records:playToday"));
        return;
    }
    bool is_pair = playing || message_has(day, FIELD(mine));
    area = ui_centered(area, is_pair ? 340 : 160, area.h);
    ui_rect first = ui_cut_left(&area, is_pair ? area.w * 0.56F : 0);
    ui_cut_left(&area, is_pair ? 10 : 0);
    if (playing && gold_button(app->ui, first, "play", tr("records:backToGame"))) {
        app_home(app, SCREEN_GAME, NULL);
    } else if (!playing && is_pair && gold_button(app->ui, first, "share", tr("records:shareResult"))) {
        play_share_daily(app, message_text(day, FIELD(date)), message_long(day, FIELD(mine, score)),
                         message_long(day, FIELD(mine, rank)));
    }
    if (playing && ui_button_ex(app->ui, area, tr("records:endTry"), UI_BUTTON(.icon = "flag"))) {
        model_leave_run(app->model);
        load(app, self);
    } else if (!playing &&
               ui_button_ex(app->ui, area, tr("records:practise"), UI_BUTTON(.icon = "restart"))) {
        self->wants_practice = true;
        load(app, self);
    }
}

static void draw_offer(desktop_app *app, daily *self, ui_rect area) {
    ui_context *ui = app->ui;
    const cJSON *day = self->day.body;
    const char *date = message_text(day, FIELD(date));
    bool playing = model_is_playing(app->model) && message_is(model_started(app->model), FIELD(date), date) &&
                   message_is(model_started(app->model), FIELD(game), app->game->game);
    float streak_height = message_int(day, FIELD(streak)) > 0 ? 22 : 0;
    float crest_height = area.h >= 240 + streak_height ? fminf(area.h - 198 - streak_height, 70) : 0;
    ui_fill(ui, area, RECORDS_RADIUS, UI_WELL);
    ui_glow(ui, ui_center(area), fminf(area.w, area.h) / 2, 0xffbe4629U);
    area = ui_centered(area, area.w - 20, 178 + streak_height + crest_height);
    ui_rect crest = ui_cut_top(&area, crest_height);
    if (catalog_is_front(app->game)) {
        records_crest(ui, crest);
    } else if (crest_height > 0) {
        catalog_draw_emblem(ui, app->game, ui_inset(crest, 0, 6));
    }
    ui_caption(ui, ui_cut_top(&area, 26), format_date(date, FORMAT_FULL_DATE).text);
    draw_standing(app, day, playing, ui_cut_top(&area, 72));
    records_streak(ui, ui_center(ui_cut_top(&area, streak_height)), day);
    ui_cut_top(&area, 8);
    draw_actions(app, self, playing, ui_cut_top(&area, UI_BUTTON_HEIGHT));
    const char *hint =
        message_flag(day, FIELD(tried)) ? tr("records:laterTries") : tr("records:firstTryRanked");
    ui_text(ui, ui_cut_bottom(&area, 18), hint, RECORDS_HINT(.align = UI_CENTER));
}

static void draw_wait(ui_context *ui, ui_rect area, const char *caption, int64_t left_ms) {
    ui_fill(ui, area, RECORDS_RADIUS, UI_WELL);
    area = ui_inset(area, 9, 8);
    ui_caption(ui, ui_cut_top(&area, 18), caption);
    ui_text(ui, area, format_hours(format_seconds_left(left_ms)).text,
            UI_STYLE(.size = 20, .bold = true, .align = UI_CENTER));
}

static void draw_waits(desktop_app *app, daily *self, ui_rect area) {
    int64_t passed_ms = model_now_ms() - self->read_ms;
    int64_t next_ms = message_long(self->day.body, FIELD(nextInMs)) - passed_ms;
    draw_wait(app->ui, ui_column(area, 0, 2, GAP), tr("records:nextBoard"), next_ms);
    draw_wait(app->ui, ui_column(area, 1, 2, GAP), tr("records:replaysUnlock"),
              message_long(self->day.body, FIELD(unlockInMs)) - passed_ms);
    ui_wake_at(app->ui, ui_now_ms(app->ui) + 1 + (next_ms > 0 ? next_ms % SECOND_MS : SECOND_MS));
    if (next_ms < 0 && passed_ms > SECOND_MS / 2 && !self->day.id) {
        load(app, self);
    }
}

static void draw_winner(desktop_app *app, const cJSON *winner, ui_rect area) {
    ui_context *ui = app->ui;
    ui_fill(ui, area, RECORDS_RADIUS, UI_WELL);
    area = ui_inset(area, 5, 7);
    ui_icon(ui, "crown", ui_centered(ui_cut_left(&area, 38), 21, 21), UI_GOLD);
    records_played played = {app->game->game, TODAY.mode};
    records_run_links(app, &area, winner, played, "winner");
    records_score(ui, &area, winner, played);
    ui_text(ui, ui_cut_top(&area, 20), tr("records:yesterdaysWinner"),
            UI_STYLE(.size = 11, .color = UI_SOFT, .bold = true, .caps = true, .shrink = true));
    records_name(app, &area, winner, UI_STYLE(.size = 16));
}

static void draw_day(desktop_app *app, daily *self, ui_rect area) {
    const cJSON *winner = message_item(self->day.body, FIELD(yesterday));
    float cards_height = (winner ? 2.0F : 1.0F) * (CARD_HEIGHT + GAP);
    draw_offer(app, self, ui_cut_top(&area, area.h - cards_height));
    ui_cut_top(&area, GAP);
    draw_waits(app, self, ui_cut_top(&area, CARD_HEIGHT));
    if (winner) {
        draw_winner(app, winner, ui_cut_bottom(&area, CARD_HEIGHT));
    }
}

static void confirm(desktop_app *app, daily *self) {
    const char *cost = tr("records:confirmTryCost");
    phrase_text untimed = phrase_of("%s %s", cost, tr("records:confirmTryIdle"));
    ui_answer answer =
        ui_confirm(app->ui, tr("records:confirmTry"), catalog_is_front(app->game) ? cost : untimed.text,
                   tr("records:start"), tr("records:notYet"));
    self->is_confirming = answer == UI_UNANSWERED;
    if (answer == UI_YES) {
        play_start(app, "daily", 0);
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    daily *self = state;
    phrase_text title = catalog_is_front(app->game)
                            ? phrase_of("%s", tr("common:dailyBoard"))
                            : TR("records:dailyOf", WITH(game, catalog_title(app->game->game)));
    ui_rect area = app_sheet(app, bounds, title.text, 896, ui_portrait(app->ui) ? 860 : 490, NULL);
    if (!self->day.body) {
        if (records_await(app, area, &self->day, tr("records:dailyAway"))) {
            fetch_reset(&self->day, 0);
            enter(app, self, NULL);
        }
        return;
    }
    bool is_wide = area.w >= TWO_COLUMNS_WIDTH && area.w > area.h;
    float day_height = fminf(OFFER_HEIGHT + 2 * (CARD_HEIGHT + GAP), fmaxf(area.h * 0.55F, 335));
    draw_day(app, self, is_wide ? ui_cut_left(&area, area.w / 2 - GAP) : ui_cut_top(&area, day_height));
    ui_cut_left(&area, is_wide ? 2 * GAP : 0);
    ui_cut_top(&area, is_wide ? 0 : GAP / 2);
    ui_rect heading = ui_centered(ui_cut_top(&area, 28), 196, 16);
    ui_icon(app->ui, "trophy", ui_cut_left(&heading, 16), UI_GOLD);
    ui_caption(app->ui, heading, tr("records:leaders"));
    table_frame(app, &self->table, area);
    if (self->is_confirming) {
        confirm(app, self);
    }
}

static void leave(desktop_app *app, void *state) {
    daily *self = state;
    fetch_reset(&self->day, 0);
    boards_close(app, &self->table);
}

const app_screen daily_screen = {"common:dailyBoard", sizeof(daily), enter, on_message, frame, leave};
