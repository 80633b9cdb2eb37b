// A game's review: the verdict, the figures, and the moves that cost most.
#include <math.h>

#include "client/sdl/race/room.h"
#include "client/sdl/records/parts.h"
#include "client/sdl/review/parts.h"
#include "client/sdl/review/retry.h"
#include "client/sdl/review/subjects.h"
#include "client/sdl/review/summary.h"

#define GAP 8.0F
#define WIDE_WIDTH 600.0F
#define TITLE_HEIGHT 20.0F
#define CAPTION_HEIGHT 30.0F
#define PLOT_HEIGHT 190.0F
#define ROW_HEIGHT 330.0F
#define CARD_HEIGHT_MIN 250.0F
#define PRAISE_HEIGHT 64.0F
#define STRIP_HEIGHT 46.0F

typedef struct review_page {
    review_subject subjects[READING_SIDES];
    review_reading readings[READING_SIDES];
    int sides; // Those that have been read; 0 until all the answers have come.
    retry_set retries;
    ui_scroll scroll;
} review_page;

static const ui_text_style VERDICT_STYLE = {.size = 19, .bold = true, .align = UI_CENTER};

static void read_subjects(desktop_app *app, review_page *self) {
    const cJSON *review = self->subjects->review.body;
    if (!review || (self->sides == 0 && subjects_are_pending(self->subjects))) {
        return;
    }
    if (self->sides == 0) {
        app_set_game(app, view_kind_of(message_text(review, FIELD(game))));
        retry_open(&self->retries, review);
    }
    self->sides = self->subjects[1].review.body ? 2 : 1;
    for (int side = 0; side < self->sides; side++) {
        const review_subject *subject = &self->subjects[side];
        const char *name = subject->name.text[0] || side == 0 ? subject->name.text : tr("review:rival");
        review_read(&self->readings[side], subject->review.body, subject->is_mine ? tr("common:you") : name);
    }
}

static void enter(desktop_app *app, void *state, const char *argument) {
    subjects_open(app, ((review_page *)state)->subjects, argument);
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    (void)type;
    review_page *self = state;
    subjects_take(app, self->subjects, message);
    read_subjects(app, self);
}

static phrase_text help_text(void) {
    return phrase_of("%s: %s\n%s: %s", tr("review:accuracy"), tr("review:accuracyHelp"), tr("review:luck"),
                     tr("review:luckHelp"));
}

static phrase_text notes_of(const review_page *self) {
    phrase_text omission = review_omission(self->subjects->review.body, self->readings);
    const char *rival = self->subjects[1].review.failure ? tr("review:rivalAway") : "";
    return phrase_of("%s%s%s", omission.text, omission.text[0] && *rival ? " " : "", rival);
}

static float note_height(ui_context *ui, float width, const char *text) {
    return *text ? ui_paragraph_height(ui, width, text, RECORDS_HINT(.align = UI_CENTER)) + GAP : 0;
}

// With no rival, what the figures mean takes the place of its card.
static void draw_cards(ui_context *ui, const review_page *self, ui_rect area) {
    for (int side = 0; side < self->sides; side++) {
        summary_card(ui, ui_cut_top(&area, SUMMARY_CARD_HEIGHT), &self->readings[side], side);
        ui_cut_top(&area, GAP);
    }
    if (self->sides == 1) {
        ui_paragraph(ui, ui_inset(area, 8, 0), help_text().text, RECORDS_HINT(.align = UI_LEFT));
    }
}

static void draw_costliest(desktop_app *app, review_page *self, ui_rect area, bool wide) {
    int count = self->retries.count;
    ui_rect caption = ui_inset(ui_cut_top(&area, CAPTION_HEIGHT), 6, 0);
    ui_text(app->ui, ui_cut_left(&caption, caption.w - 170), tr("review:costliest"),
            UI_STYLE(.size = 12, .color = UI_SOFT, .bold = true, .caps = true, .shrink = true));
    if (count > 0) {
        review_swap_legend(app->ui, caption);
    } else if (self->readings->grade_counts[0] == self->readings->moves) {
        ui_fill(app->ui, area, RECORDS_RADIUS, RECORDS_LIST);
        area = ui_inset(area, 14, 0);
        review_badge(app->ui, ui_centered(ui_cut_left(&area, 30), 30, 30), review_grade_at(0));
        ui_text_style style = {.size = 15, .color = UI_GOOD, .bold = true};
        area = ui_inset(area, 12, 0);
        float height = ui_paragraph_height(app->ui, area.w, tr("review:perfect"), style);
        ui_paragraph(app->ui, ui_centered(area, area.w, height), tr("review:perfect"), style);
    }
    for (int i = 0; i < count; i++) {
        retry_card(app, &self->retries, i,
                   wide ? ui_column(area, i, count, GAP) : ui_row(area, i, count, GAP));
    }
}

static void draw_review(desktop_app *app, review_page *self, ui_rect area) {
    ui_context *ui = app->ui;
    bool wide = area.w >= WIDE_WIDTH;
    bool is_mine = self->subjects->is_mine;
    phrase_text verdict =
        review_verdict(self->readings, self->sides > 1 ? &self->readings[1] : NULL, is_mine);
    phrase_text notes = notes_of(self);
    phrase_text help = self->sides > 1 ? help_text() : (phrase_text){0};
    float verdict_height = ui_paragraph_height(ui, area.w, verdict.text, VERDICT_STYLE) + GAP;
    float cards_width = wide ? fmaxf(324, 0.44F * area.w) : area.w;
    float cards_height =
        SUMMARY_CARD_HEIGHT + GAP +
        (self->sides > 1 ? SUMMARY_CARD_HEIGHT : note_height(ui, cards_width - 16, help_text().text));
    float figures_height = wide ? fmaxf(cards_height, PLOT_HEIGHT) : cards_height + GAP + PLOT_HEIGHT;
    float notes_height = note_height(ui, area.w, notes.text);
    float help_height = note_height(ui, area.w, help.text);
    float rest = TITLE_HEIGHT + verdict_height + figures_height + notes_height + CAPTION_HEIGHT + help_height;
    float costliest_height = wide ? ui_clamp(area.h - rest + help_height, CARD_HEIGHT_MIN, area.w / 3 + 54)
                                  : (float)self->retries.count * (ROW_HEIGHT + GAP);
    costliest_height = self->retries.count > 0 ? costliest_height : PRAISE_HEIGHT;

    ui_rect page = ui_begin_scroll(ui, area, &self->scroll, rest + costliest_height);
    ui_text(ui, ui_cut_top(&page, TITLE_HEIGHT), records_run_title(self->subjects->review.body).text,
            RECORDS_HINT(.align = UI_CENTER));
    ui_paragraph(ui, ui_cut_top(&page, verdict_height), verdict.text, VERDICT_STYLE);
    ui_rect plot = ui_cut_top(&page, figures_height);
    draw_cards(ui, self, wide ? ui_cut_left(&plot, cards_width) : ui_cut_top(&plot, cards_height));
    (wide ? ui_cut_left : ui_cut_top)(&plot, GAP);
    summary_plot(ui, plot, self->readings, self->sides, is_mine);
    ui_paragraph(ui, ui_offset(ui_cut_top(&page, notes_height), 0, GAP), notes.text,
                 RECORDS_HINT(.align = UI_CENTER));
    draw_costliest(app, self, ui_cut_top(&page, CAPTION_HEIGHT + costliest_height), wide);
    ui_paragraph(ui, ui_offset(page, 0, GAP), help.text, RECORDS_HINT(.align = UI_CENTER));
    ui_end_scroll(ui);
}

static bool failed_as(const cJSON *failure, const char *code) {
    return message_is(failure, FIELD(code), code) || message_is(failure, FIELD(reason), code);
}

// Returns whether to ask again.
static bool draw_absence(desktop_app *app, const review_page *self, ui_rect area) {
    ui_context *ui = app->ui;
    const records_fetch *fetch = &self->subjects->review;
    model_line_status status = model_status(app->model);
    if (self->sides > 0) {
        records_absence(ui, area, tr("review:noMoves"), tr("review:noMovesWhy"));
    } else if (failed_as(fetch->failure, "secret")) {
        return records_retry(ui,
                             records_absence(ui, area, tr("review:secret"), tr("records:replaySecretWhy")));
    } else if (failed_as(fetch->failure, "not_found")) {
        records_absence(ui, area, tr("review:missing"),
                        tr(status == MODEL_OFFLINE ? "review:missingOffline" : "records:noReplayWhy"));
    } else if (status == MODEL_RECONNECTING) {
        records_absence(ui, area, tr("review:away"), tr("review:awayWhy"));
    } else {
        return records_await(app, area, fetch, tr("review:away"));
    }
    return false;
}

static void offer_replay(desktop_app *app, const review_page *self, ui_rect sheet) {
    const cJSON *over = model_over(app->model);
    bool is_secret =
        message_is(over, FIELD(runId), self->subjects->run_id) && !message_has(over, FIELD(seed)) &&
        !message_find(model_standings(app->model), FIELD(places), FIELD(runId), self->subjects->run_id);
    bool captioned = sheet.w >= WIDE_WIDTH;
    float width = captioned ? 120 : UI_BUTTON_HEIGHT;
    ui_rect button = {sheet.x + sheet.w - UI_BUTTON_HEIGHT - GAP - width, sheet.y - UI_BUTTON_HEIGHT - 12,
                      width, UI_BUTTON_HEIGHT};
    if (is_secret ||
        !ui_button_ex(app->ui, button, tr("common:replay"),
                      UI_BUTTON(.kind = captioned ? UI_BUTTON_VIOLET : UI_BUTTON_ROUND, .icon = "watch"))) {
        return;
    }
    app_go_or_back(app, SCREEN_REPLAY, self->subjects->run_id);
}

// What goes on meanwhile in the player's room. Its countdown fetches them from here by itself.
static void draw_race_news(desktop_app *app, ui_rect strip) {
    phrase_text news = {0};
    ui_glass(app->ui, strip);
    strip = ui_inset(strip, 8, 3);
    if (ui_button_ex(app->ui, ui_inset(ui_cut_right(&strip, 132), 0, 3), tr("review:backToRace"),
                     UI_BUTTON(.kind = UI_BUTTON_SMALL))) {
        app_home(app, SCREEN_ROOM, NULL);
    }
    ui_cut_right(&strip, GAP);
    race_count_down(app, &strip, &news);
    MESSAGE_EACH (seat, model_room(app->model), FIELD(players)) {
        if (!news.text[0] && seat != model_my_seat(app->model) && message_flag(seat, FIELD(ready)) &&
            !message_has(seat, FIELD(house))) {
            news = TR("review:rivalReady", WITH(name, phrase_name(message_text(seat, FIELD(name))).text));
        }
    }
    phrase_text waiting = race_waiting_for(model_room(app->model), model_player_id(app->model));
    ui_text(app->ui, ui_inset(strip, 4, 0), news.text[0] ? news.text : waiting.text,
            UI_STYLE(.size = 14, .color = news.text[0] ? UI_GOLD : UI_SOFT, .bold = true, .shrink = true));
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    review_page *self = state;
    bool between_races = model_my_seat(app->model) && model_standings(app->model);
    ui_rect strip = ui_cut_bottom(&bounds, between_races ? STRIP_HEIGHT + GAP : 0);
    if (self->retries.board) {
        retry_frame(app, &self->retries, bounds);
    } else if (self->sides > 0 && self->readings->moves > 0) {
        ui_rect area = app_sheet(app, bounds, tr("review:title"), 1000,
                                 self->retries.count || ui_portrait(app->ui) ? 900 : 540, NULL);
        offer_replay(app, self, area);
        draw_review(app, self, area);
    } else if (draw_absence(app, self, app_sheet(app, bounds, tr("review:title"), 480, 380, NULL))) {
        subjects_retry(app, self->subjects);
    }
    if (between_races) {
        draw_race_news(app,
                       ui_centered(ui_inset(ui_cut_top(&strip, STRIP_HEIGHT), 10, 0), 620, STRIP_HEIGHT));
    }
}

static void leave(desktop_app *app, void *state) {
    (void)app;
    review_page *self = state;
    retry_close(&self->retries);
    subjects_close(self->subjects);
}

const app_screen review_screen = {"review:title", sizeof(review_page), enter, on_message, frame, leave};
