// The leaderboard of each game and mode, and the ladders. Its whole argument is
// MODE/LEVEL/PERIOD/BOARD/VERSION/BACK/TODAY/CLUB.
#include "client/sdl/records/leaderboard.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/play/flow.h"
#include "client/sdl/records/boards.h"

#define TABS_HEIGHT 40.0F
#define GAP 7.0F
#define SHARED_ROW_WIDTH 560.0F // From this width, the level and the rules version share a row.

enum {
    TABS_MAX = 8,
    DAY_SIZE = 16,
    PERIODS_BACK_MAX = 9999,
};
enum {
    ALL_TIME,
    THIS_MONTH,
    THIS_WEEK,
    TODAY,
    PERIOD_COUNT
};
enum {
    PEOPLE,
    BOTS,
    BOARD_COUNT
};

static const char *const PERIODS[] = {"all", "month", "week", "day"};
static const char *const BOARDS[] = {"people", "bots"};

typedef struct leaderboard {
    int tab, level, period, board;
    int version;         // An earlier rules version, or 0.
    int current_version; // 0 while the mode is not known to have had another.
    int tab_count;       // The modes, and then the ladder.
    const char *tab_ids[TABS_MAX], *tab_titles[TABS_MAX];
    mode_kind tab_kinds[TABS_MAX];
    int back;                    // How many periods ago.
    char today[DAY_SIZE];        // A day of the current period: the server's, once it has said.
    phrase_text date;            // The first of the period that is shown.
    char club_id[MODEL_ID_SIZE]; // Empty for everyone.
    records_fetch club;
    records_fetch progress;
    records_table table;
} leaderboard;

static const char *next_part(const char *path) {
    const char *slash = strchr(path, '/');
    return slash ? slash + 1 : "";
}

// The first, unless the path begins with another.
static int choice_in(const char *path, const char *const *names, int count) {
    while (--count > 0 && strncmp(path, names[count], strlen(names[count])) != 0) {
    }
    return count;
}

static void list_tabs(desktop_app *app, leaderboard *self) {
    const game_def *game = catalog_rules_of(app->game);
    int count = 0;
    for (size_t i = 0; i < game->mode_count && count < TABS_MAX - 1; i++) {
        if (game->modes[i].kind != MODE_BATTLE) {
            self->tab_ids[count] = game->modes[i].id;
            self->tab_titles[count] = translate(game->modes[i].title);
            self->tab_kinds[count++] = game->modes[i].kind;
        }
    }
    self->tab_ids[count] = "ratings";
    self->tab_titles[count] = tr("records:ratings");
    self->tab_count = count + 1;
}

static bool shows_ratings(const leaderboard *self) {
    return self->tab == self->tab_count - 1;
}

static bool shows(const leaderboard *self, mode_kind kind) {
    return !shows_ratings(self) && self->tab_kinds[self->tab] == kind;
}

// Each day has other gems, so only one day's scores can be compared.
static int period_of(const leaderboard *self) {
    return shows_ratings(self) ? ALL_TIME : shows(self, MODE_DAILY) ? TODAY : self->period;
}

static void remember(desktop_app *app, const leaderboard *self) {
    phrase_text filters =
        phrase_of("%s/%d/%s/%s/%d/%d/%s/%s", self->tab_ids[self->tab], self->level, PERIODS[self->period],
                  BOARDS[self->board], self->version, self->back, self->today, self->club_id);
    app_remember(app, filters.text);
}

static void open_board(desktop_app *app, leaderboard *self) {
    remember(app, self);
    if (shows(self, MODE_CAMPAIGN) && !self->progress.body && !self->progress.id) {
        self->progress.id = model_request(app->model, "progress", "game:s", app->game->game);
    }
    self->date = format_period_start(self->today, PERIODS[period_of(self)], self->back);
    table_open(&self->table, (table_source){.kind = shows_ratings(self) ? &ladder_table : &scores_table,
                                            .mode = self->tab_ids[self->tab],
                                            .period = PERIODS[period_of(self)],
                                            .date = self->back > 0 ? self->date.text : NULL,
                                            .board = BOARDS[self->board],
                                            .club = self->club_id[0] ? self->club_id : NULL,
                                            .level = shows(self, MODE_CAMPAIGN) ? self->level : 0,
                                            .rules_version = self->version});
}

void leaderboard_show_club(desktop_app *app, const char *club_id, bool ladder) {
    app_go(app, SCREEN_LEADERBOARD, phrase_of("%s///////%s", ladder ? "ratings" : "", club_id).text);
}

static int number_in(const char *path, float low, float high) {
    return (int)ui_clamp((float)strtol(path, NULL, 10), low, high);
}

static void enter(desktop_app *app, void *state, const char *argument) {
    leaderboard *self = state;
    const char *level = next_part(argument);
    const char *period = next_part(level);
    const char *version = next_part(next_part(period));
    const char *today = next_part(next_part(version));
    list_tabs(app, self);
    self->tab = choice_in(argument, self->tab_ids, self->tab_count);
    self->level = number_in(level, 1, 1e6F);
    self->period = choice_in(period, PERIODS, PERIOD_COUNT);
    self->board = choice_in(next_part(period), BOARDS, BOARD_COUNT);
    self->version = number_in(version, 0, 1e3F);
    self->back = number_in(next_part(version), 0, PERIODS_BACK_MAX);
    phrase_text day =
        self->back > 0 ? phrase_of("%.*s", (int)strcspn(today, "/"), today) : format_iso_day(model_unix_ms());
    text_copy(self->today, sizeof self->today, day.text);
    text_copy(self->club_id, sizeof self->club_id, next_part(today));
    if (self->club_id[0]) {
        self->club.id = model_get(app->model, "clubs/%s?limit=1", self->club_id);
    }
    open_board(app, self);
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    leaderboard *self = state;
    fetch_take(&self->progress, message);
    fetch_take(&self->club, message);
    if (table_message(app, &self->table, type, message)) {
        bool has_others = self->version > 0 || message_count(self->table.top.body, FIELD(rulesVersions)) > 1;
        self->current_version = has_others ? boards_newest_version(self->table.top.body) : 0;
        if (self->back == 0 && message_has(self->table.top.body, FIELD(from))) {
            text_copy(self->today, sizeof self->today, message_text(self->table.top.body, FIELD(from)));
        }
    }
    if (strcmp(type, "welcome") == 0 && self->progress.failure) {
        open_board(app, self);
    }
}

static bool pick_level(ui_context *ui, leaderboard *self, ui_rect area) {
    int before = self->level;
    float last = fmaxf((float)message_int(self->progress.body, FIELD(total)), (float)before);
    int level = before + ui_stepper(ui, ui_cut_left(&area, 200), tr("common:level"),
                                    TR("common:levelNumber", WITH(level, before)).text);
    float share = (float)(before - 1) / fmaxf(last - 1, 1);
    if (last > 1 && ui_slider(ui, ui_inset(area, 12, 6), tr("progress:levels"), &share, 1 / (last - 1))) {
        level = 1 + (int)lroundf(share * (last - 1));
    }
    self->level = (int)ui_clamp((float)level, 1, last);
    return self->level != before;
}

static bool pick_version(ui_context *ui, leaderboard *self, ui_rect area) {
    phrase_text shown =
        TR(self->version ? "records:earlierRules" : "records:currentRules", WITH(version, self->version));
    int step = ui_stepper(ui, area, tr("records:rules"), shown.text);
    // The current version is 0, so it comes round after the one before it.
    self->version = (self->version + self->current_version + step) % self->current_version;
    return step != 0;
}

// The ladder stays the ladder; anything else starts from the new game's first board.
static void change_game(desktop_app *app, leaderboard *self) {
    bool ladder = shows_ratings(self);
    list_tabs(app, self);
    self->tab = ladder ? self->tab_count - 1 : 0;
    self->level = 1;
    self->version = self->current_version = self->back = 0;
    fetch_reset(&self->progress, 0);
    open_board(app, self);
}

// Cuts the filters off the top of `area`, and returns whether one changed.
static bool draw_filters(ui_context *ui, leaderboard *self, ui_rect *area) {
    const char *periods[] = {tr("records:period.all"), tr("records:period.month"), tr("records:period.week"),
                             tr("records:period.day")};
    const char *boards[] = {tr("records:board.people"), tr("records:board.bots")};
    bool changed = ui_tabs(ui, ui_cut_top(area, TABS_HEIGHT), self->tab_titles, self->tab_count, &self->tab);
    if (changed) {
        self->version = self->current_version = self->back = 0;
    }
    ui_cut_top(area, GAP);
    ui_rect row = ui_cut_top(area, TABS_HEIGHT);
    if (!shows(self, MODE_DAILY) && !shows_ratings(self)) {
        if (ui_tabs(ui, ui_cut_left(&row, row.w * 0.68F), periods, PERIOD_COUNT, &self->period)) {
            self->back = 0;
            changed = true;
        }
        ui_cut_left(&row, GAP);
    }
    changed |= ui_tabs(ui, row, boards, BOARD_COUNT, &self->board);
    ui_rect versions = {0};
    if (shows(self, MODE_CAMPAIGN)) {
        ui_cut_top(area, GAP);
        row = ui_cut_top(area, TABS_HEIGHT);
        versions = ui_cut_right(&row, self->current_version > 1 && row.w >= SHARED_ROW_WIDTH ? 260 : 0);
        changed |= pick_level(ui, self, row);
    }
    if (self->current_version > 1) {
        ui_cut_top(area, versions.w > 0 ? 0 : GAP);
        changed |= pick_version(ui, self, versions.w > 0 ? versions : ui_cut_top(area, TABS_HEIGHT));
    }
    ui_cut_top(area, 12);
    return changed;
}

static phrase_text period_title(const leaderboard *self) {
    int period = period_of(self);
    phrase_text first = format_period_start(self->today, PERIODS[period], self->back);
    if (period != THIS_WEEK) {
        return format_date(first.text, period == TODAY ? FORMAT_SHORT_DATE : FORMAT_MONTH_YEAR);
    }
    return phrase_of("%s – %s", format_date(first.text, FORMAT_DAY_MONTH).text,
                     format_date(format_period_start(first.text, "day", -6).text, FORMAT_SHORT_DATE).text);
}

static bool pick_period(ui_context *ui, leaderboard *self, ui_rect area) {
    int before = self->back;
    int step = ui_stepper(ui, area, tr("records:period"), period_title(self).text);
    self->back = SDL_clamp(before - step, 0, PERIODS_BACK_MAX);
    return self->back != before;
}

static void draw_total(desktop_app *app, const leaderboard *self, ui_rect area) {
    const cJSON *top = self->table.top.body;
    phrase_text players = TR(self->board == BOTS ? "records:botCount" : "records:playerCount",
                             WITH(count, message_int(top, FIELD(total))));
    ui_text_style style = RECORDS_HINT(.shrink = true);
    if (top && shows_ratings(self)) {
        ui_textf(app->ui, area, style, "%s · %s", players.text, tr("records:provisionalKey"));
    } else if (top && self->version > 0) {
        ui_textf(app->ui, area, style, "%s · %s", tr("records:closed"), players.text);
    } else if (top && (self->back > 0 || model_status(app->model) != MODEL_ONLINE)) {
        ui_text(app->ui, area, players.text, style);
    } else if (top) {
        ui_point light = ui_center(ui_cut_left(&area, 22));
        ui_glow(app->ui, light, 11, 0x58f09a80U);
        ui_circle(app->ui, light, 4, 0x58f09affU);
        ui_textf(app->ui, area, style, "%s · %s",
                 shows(self, MODE_DAILY) ? tr("records:period.day") : tr("records:live"), players.text);
    }
}

static void play(desktop_app *app, const leaderboard *self) {
    if (shows(self, MODE_DAILY)) {
        app_go(app, SCREEN_DAILY, NULL);
    } else if (!shows(self, MODE_CAMPAIGN)) {
        play_start(app, self->tab_ids[self->tab], 0);
    } else if (self->level == 1 || self->level <= message_int(self->progress.body, FIELD(reached))) {
        play_start(app, self->tab_ids[self->tab], self->level);
    } else {
        // The map says what opens a locked level.
        app_go(app, SCREEN_CAMPAIGN, phrase_of("%d", self->level).text);
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    leaderboard *self = state;
    const char *title =
        self->club.body ? message_text(self->club.body, FIELD(name)) : tr("common:leaderboard");
    ui_rect area = app_sheet(app, bounds, title, 640, 864, NULL);
    ui_rect footer = ui_cut_bottom(&area, UI_BUTTON_HEIGHT);
    ui_cut_bottom(&area, 12);
    if (catalog_pick(app, ui_cut_top(&area, TABS_HEIGHT))) {
        change_game(app, self);
    }
    ui_cut_top(&area, GAP);
    if (draw_filters(app->ui, self, &area)) {
        open_board(app, self);
    }
    // Upright, the footer has no room for the periods.
    bool has_periods = period_of(self) != ALL_TIME;
    ui_rect periods = has_periods && footer.w < SHARED_ROW_WIDTH
                          ? ui_offset(ui_cut_bottom(&area, TABS_HEIGHT), 0, GAP)
                          : (ui_rect){0};
    ui_rect button = ui_cut_right(&footer, shows_ratings(self) ? 0 : 130);
    if (has_periods && periods.w == 0) {
        periods = ui_inset(ui_cut_right(&footer, 290), 10, 2);
    }
    table_frame(app, &self->table, area);
    if (has_periods && pick_period(app->ui, self, periods)) {
        open_board(app, self);
    }
    if (!shows_ratings(self) &&
        ui_button_ex(app->ui, button, tr("common:play"), UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = "play"))) {
        play(app, self);
    }
    draw_total(app, self, footer);
}

static void leave(desktop_app *app, void *state) {
    leaderboard *self = state;
    fetch_reset(&self->progress, 0);
    fetch_reset(&self->club, 0);
    boards_close(app, &self->table);
}

const app_screen leaderboard_screen = {
    "common:leaderboard", sizeof(leaderboard), enter, on_message, frame, leave};
