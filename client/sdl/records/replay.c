// A finished run: whose it was, its viewer, and what can be done with it.
#include <math.h>
#include <stdio.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/games/scores.h"
#include "client/sdl/play/copying.h"
#include "client/sdl/player/report.h"
#include "client/sdl/records/arena.h"
#include "client/sdl/records/parts.h"
#include "client/sdl/records/save.h"
#include "client/sdl/review/parts.h"

#define GAP 10.0F
#define TOOL_HEIGHT 34.0F
#define PROOF_HEIGHT 24.0F
#define TITLE_HEIGHT 66.0F
#define WING_MIN_WIDTH 180.0F
#define COLUMN_MIN_WIDTH 384.0F

typedef struct replay_page {
    char run_id[MODEL_ID_SIZE];
    records_fetch playback;
    records_fetch rival; // A battle's other run.
    records_fetch file;
    records_fetch reviews[TAPE_SIDES_MAX];
    replay_viewer viewer;
    tug_bar bar;
    char saved_path[SAVE_PATH_SIZE]; // While it is being told.
} replay_page;

typedef struct replay_layout {
    play_layout table;
    ui_rect buttons, title, controls, review, ghost, tools, proof;
} replay_layout;

// The heights of the rows that not every replay has; 0 for none.
typedef struct replay_rows {
    float review, ghost, tools;
} replay_rows;

static float with_gap(float height) {
    return height > 0 ? height + GAP : 0;
}

static ui_rect cut_row(ui_rect *column, float height) {
    ui_rect row = ui_cut_top(column, height);
    ui_cut_top(column, with_gap(height) - height);
    return row;
}

static replay_layout lay_out_wide(ui_rect area, bool levelless, replay_rows rows) {
    float level_ems = levelless ? 0 : 4.9F;
    float wing = fmaxf(WING_MIN_WIDTH, fminf(0.215F * area.w, 0.55F * area.h));
    float gap = 0.015F * area.w;
    float side = fminf(area.h, area.w - 2 * (wing + gap));
    float em = fminf(wing / 16, area.h / 31);
    replay_layout layout = {.table = {.em = em, .board = ui_centered(area, side, side)}};
    area = ui_centered(area, side + 2 * (wing + gap), area.h);
    ui_rect left = ui_centered(ui_cut_left(&area, wing), wing,
                               UI_BUTTON_HEIGHT + TITLE_HEIGHT + (15 + level_ems) * em + 3 * GAP);
    layout.buttons = ui_cut_top(&left, UI_BUTTON_HEIGHT);
    layout.title = cut_row(&left, TITLE_HEIGHT);
    layout.table.score = cut_row(&left, 6.6F * em);
    layout.table.moves = cut_row(&left, 8.4F * em);
    layout.table.time = ui_cut_left(&layout.table.moves, 8.4F * em);
    ui_cut_left(&layout.table.moves, GAP);
    layout.table.level = left;
    float deck_height = VIEWER_WIDE_HEIGHT + GAP + with_gap(rows.review) + with_gap(rows.ghost) +
                        with_gap(rows.tools) + PROOF_HEIGHT;
    ui_rect right = ui_centered(ui_cut_right(&area, wing), wing, deck_height);
    layout.controls = cut_row(&right, VIEWER_WIDE_HEIGHT);
    layout.review = cut_row(&right, rows.review);
    layout.ghost = cut_row(&right, rows.ghost);
    layout.tools = cut_row(&right, rows.tools);
    layout.proof = right;
    return layout;
}

static replay_layout lay_out_tall(ui_rect area, bool levelless, replay_rows rows) {
    float em = 11;
    float level_ems = levelless ? 0 : 2.3F;
    float chip_room = rows.review > 0 ? GAP : 0;
    float rest = UI_BUTTON_HEIGHT + (6.4F + level_ems) * em + VIEWER_TALL_HEIGHT + with_gap(rows.review) +
                 with_gap(rows.tools) + PROOF_HEIGHT + chip_room + 5 * GAP;
    float side = fminf(area.w, area.h - rest);
    replay_layout layout = {.table = {.tall = true, .em = em}};
    area = ui_centered(area, fmaxf(side, COLUMN_MIN_WIDTH), side + rest);
    layout.buttons = cut_row(&area, UI_BUTTON_HEIGHT);
    layout.title = ui_inset(layout.buttons, UI_BUTTON_HEIGHT + GAP, 0);
    ui_rect stats = cut_row(&area, 6.4F * em);
    layout.table.time = ui_cut_left(&stats, stats.h);
    layout.table.moves = ui_cut_right(&stats, stats.h);
    layout.table.score = ui_inset(stats, GAP, 0);
    layout.table.level = cut_row(&area, level_ems * em);
    layout.table.board = ui_centered(cut_row(&area, side), side, side);
    ui_cut_top(&area, chip_room);
    layout.controls = cut_row(&area, VIEWER_TALL_HEIGHT);
    layout.review = cut_row(&area, rows.review);
    layout.tools = cut_row(&area, rows.tools);
    layout.ghost = ui_cut_left(&layout.tools, 0.46F * area.w);
    ui_cut_left(&layout.tools, GAP / 2);
    layout.proof = area;
    return layout;
}

// The table's `board` is for both boards and the bar.
static replay_layout lay_out_battle(ui_rect area, replay_rows rows) {
    replay_layout layout = {.table = {.tall = true}};
    area = ui_centered(area, 1.6F * area.h, area.h);
    layout.buttons = ui_cut_top(&area, UI_BUTTON_HEIGHT);
    layout.title = ui_inset(layout.buttons, UI_BUTTON_HEIGHT + GAP, 0);
    float tools_height = with_gap(rows.review) + with_gap(rows.tools) + PROOF_HEIGHT;
    bool tall = area.h > area.w;
    ui_rect deck = ui_cut_bottom(&area, VIEWER_TALL_HEIGHT + (tall ? tools_height + GAP : 0));
    layout.controls = tall ? cut_row(&deck, VIEWER_TALL_HEIGHT) : ui_cut_left(&deck, deck.w - 260);
    ui_cut_left(&deck, tall ? 0 : GAP);
    deck = ui_centered(deck, deck.w, tools_height);
    layout.review = cut_row(&deck, rows.review);
    layout.tools = cut_row(&deck, rows.tools);
    layout.proof = deck;
    ui_cut_bottom(&area, rows.review > 0 ? 16 : 0);
    layout.table.board = ui_inset(area, 0, GAP / 2);
    return layout;
}

static bool is_battle(const cJSON *playback) {
    records_played played = records_played_in(playback);
    return catalog_is_duel(played.game, played.mode);
}

static void load(desktop_app *app, replay_page *self) {
    fetch_reset(&self->playback, review_request_playback(app, self->run_id));
}

static void enter(desktop_app *app, void *state, const char *argument) {
    replay_page *self = state;
    snprintf(self->run_id, sizeof self->run_id, "%s", argument);
    load(app, self);
}

static void save(desktop_app *app, replay_page *self) {
    const char *cause = self->file.body ? save_replay(self->file.body, self->saved_path)
                                        : message_text(self->file.failure, FIELD(message));
    if (cause) {
        self->saved_path[0] = '\0';
        app_toast(app, TR("records:replayNotSaved", WITH(cause, cause)).text);
    }
}

static bool is_reviewed(const desktop_app *app, const replay_page *self) {
    return review_is_offered(app, message_text(self->playback.body, FIELD(game)));
}

// Asks for each side's once the viewer is open, and again on a new connection if it was lost.
static void follow_reviews(desktop_app *app, replay_page *self, const char *type, const cJSON *message) {
    for (int side = 0; side < self->viewer.tape.sides; side++) {
        records_fetch *review = &self->reviews[side];
        if (fetch_take(review, message) && review->failure) {
            app_toast(app, tr(side == 0 ? "review:away" : "review:rivalAway"));
        }
        bool is_due = review->failure ? text_equal(type, "welcome") : !review->id && !review->body;
        if (is_due && is_reviewed(app, self)) {
            const char *rival_id = message_text(self->playback.body, FIELD(rivalRunId));
            fetch_reset(review, review_request(app, side == 0 ? self->run_id : rival_id));
        }
        self->viewer.reviews[side] = review->body;
    }
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    replay_page *self = state;
    if (fetch_take(&self->playback, message) && self->playback.body) {
        const char *rival_id = message_text(self->playback.body, FIELD(rivalRunId));
        if (*rival_id && is_battle(self->playback.body)) {
            fetch_reset(&self->rival, review_request_playback(app, rival_id));
        } else {
            viewer_open(app, &self->viewer, self->playback.body, NULL);
        }
    } else if (fetch_take(&self->rival, message)) {
        viewer_open(app, &self->viewer, self->playback.body, self->rival.body);
    } else if (fetch_take(&self->file, message)) {
        save(app, self);
    }
    follow_reviews(app, self, type, message);
}

static void draw_header(desktop_app *app, const replay_page *self, const replay_layout *layout) {
    const cJSON *playback = self->playback.body;
    ui_context *ui = app->ui;
    ui_rect buttons = layout->buttons;
    ui_rect title = layout->title;
    if (ui_button_ex(ui, ui_cut_left(&buttons, buttons.h), tr("common:back"),
                     UI_BUTTON(.kind = UI_BUTTON_ROUND, .icon = "back"))) {
        app_back(app);
    }
    app_mute_button(app, ui_cut_right(&buttons, buttons.h), false);
    if (report_is_offered(app, message_text(playback, FIELD(playerId)), playback)) {
        report_flag(app, ui_cut_right(&buttons, buttons.h), playback, self->run_id);
        title = ui_inset(title, layout->table.tall ? REPORT_FLAG_SIZE : 0, 0);
    }
    records_played played = records_played_in(playback);
    const char *note =
        message_has(playback, FIELD(house)) ? tr("records:houseBot") : message_text(playback, FIELD(date));
    ui_textf(ui, ui_cut_bottom(&title, 18), RECORDS_HINT(.align = UI_CENTER, .shrink = true), "%s%s%s · %s",
             records_run_title(playback).text, *note ? " · " : "", note,
             score_describe(played.game, played.mode, message_long(playback, FIELD(score))).text);
    ui_rect name = ui_cut_bottom(&title, 26);
    if (!layout->table.tall) {
        ui_caption(ui, title, tr("common:replay"));
    }
    records_name(app, &name, playback,
                 UI_STYLE(.size = 19, .color = UI_GOLD, .bold = true, .align = UI_CENTER));
}

static void draw_sharing(desktop_app *app, replay_page *self, const replay_layout *layout) {
    const cJSON *playback = self->playback.body;
    ui_rect copy = ui_column(layout->tools, 0, 2, GAP / 2);
    bool has_icons = copy.w >= 110;
    if (!is_battle(playback) && ui_button_ex(app->ui, layout->ghost, tr("records:raceThisGhost"),
                                             UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = "ghost"))) {
        app_go(app, SCREEN_GHOST, self->run_id);
    }
    if (ui_button_ex(app->ui, copy, tr("records:copyLink"),
                     UI_BUTTON(.kind = UI_BUTTON_SMALL, .icon = has_icons ? "link" : NULL))) {
        char link[MODEL_LINK_SIZE];
        app_copy(app, model_link(app->model, "replay", self->run_id, link), tr("records:linkCopied"));
    }
    if (ui_button_ex(app->ui, ui_column(layout->tools, 1, 2, GAP / 2), tr("records:saveFile"),
                     UI_BUTTON(.kind = UI_BUTTON_SMALL, .icon = has_icons ? "download" : NULL))) {
        self->file.id = model_get(app->model, "runs/%s", self->run_id);
    }
}

static void draw_tools(desktop_app *app, replay_page *self, const replay_layout *layout) {
    if (layout->review.h > 0) {
        viewer_offer_better(app->ui, &self->viewer, ui_column(layout->review, 0, 2, GAP / 2));
        review_button(app, ui_column(layout->review, 1, 2, GAP / 2), UI_BUTTON_SMALL, self->run_id);
    }
    if (layout->tools.h > 0) {
        draw_sharing(app, self, layout);
    }
    play_seed_proof(app, layout->proof, message_text(self->playback.body, FIELD(seed)),
                    message_text(self->playback.body, FIELD(commitment)));
}

static void tell_path(desktop_app *app, replay_page *self) {
    char text[SAVE_PATH_SIZE + PHRASE_SIZE];
    snprintf(text, sizeof text, "%s\n%s", self->saved_path, tr("records:howToVerify"));
    ui_describe(app->ui, self->saved_path, ui_screen(app->ui));
    ui_answer answer =
        ui_confirm(app->ui, tr("records:replaySaved"), text, tr("records:copyPath"), tr("records:done"));
    if (answer == UI_YES) {
        app_copy(app, self->saved_path, tr("records:pathCopied"));
    }
    if (answer != UI_UNANSWERED) {
        self->saved_path[0] = '\0';
        ui_clear_focus(app->ui);
    }
}

static void draw_absence(desktop_app *app, replay_page *self, ui_rect bounds) {
    ui_rect area = app_sheet(app, bounds, tr("common:replay"), 480, 380, NULL);
    if (self->rival.id) {
        app_waiting(app, area, NULL);
    } else if (self->playback.body) {
        records_absence(app->ui, area, tr("records:unknownGame"), tr("records:unknownGameWhy"));
    } else if (message_is(self->playback.failure, FIELD(code), "not_found")) {
        records_absence(app->ui, area, tr("records:noReplay"), tr("records:noReplayWhy"));
    } else if (message_is(self->playback.failure, FIELD(code), "secret")) {
        const char *reason = tr("records:replaySecretWhy");
        if (records_retry(app->ui, records_absence(app->ui, area, tr("records:replaySecret"), reason))) {
            load(app, self);
        }
    } else if (records_await(app, area, &self->playback, tr("records:replayAway"))) {
        load(app, self);
    }
}

// Returns where the rest goes.
static replay_layout draw_boards(desktop_app *app, replay_page *self, ui_rect area) {
    bool online = model_status(app->model) != MODEL_OFFLINE;
    replay_rows rows = {.review = is_reviewed(app, self) ? TOOL_HEIGHT : 0,
                        .ghost = online ? UI_BUTTON_HEIGHT : 0,
                        .tools = online ? TOOL_HEIGHT : 0};
    if (is_battle(self->playback.body)) {
        replay_layout layout = lay_out_battle(area, rows);
        arena_draw(app, &self->viewer, &self->bar, layout.table.board);
        return layout;
    }
    bool levelless = play_is_levelless(app->game->game, self->viewer.rules);
    replay_layout layout = (area.h > area.w ? lay_out_tall : lay_out_wide)(area, levelless, rows);
    if (!app->game->classic_table) {
        ui_rect *stage = &layout.table.board;
        *stage = ui_around(ui_center(*stage), layout.table.tall ? area.w : stage->w,
                           layout.table.tall ? stage->h : area.h);
    }
    viewer_draw(app, &self->viewer, &layout.table);
    return layout;
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    replay_page *self = state;
    if (!self->viewer.views[0]) {
        draw_absence(app, self, bounds);
        return;
    }
    viewer_advance(app->ui, &self->viewer);
    replay_layout layout = draw_boards(app, self, ui_inset(bounds, GAP, GAP));
    draw_header(app, self, &layout);
    viewer_controls(app->ui, &self->viewer, layout.controls, layout.table.tall);
    draw_tools(app, self, &layout);
    if (self->saved_path[0] != '\0') {
        tell_path(app, self);
    } else if (ui_back(app->ui)) {
        app_back(app);
    }
}

static void leave(desktop_app *app, void *state) {
    (void)app;
    replay_page *self = state;
    viewer_close(&self->viewer);
    fetch_reset(&self->playback, 0);
    fetch_reset(&self->rival, 0);
    fetch_reset(&self->file, 0);
    for (int side = 0; side < TAPE_SIDES_MAX; side++) {
        fetch_reset(&self->reviews[side], 0);
    }
}

const app_screen replay_screen = {"common:replay", sizeof(replay_page), enter, on_message, frame, leave};
