// A club: its season and its tournaments, and the ways to its boards. Its whole argument is ID/TAB/SEASON.

#include <string.h>

#include "client/sdl/app/browser.h"
#include "client/sdl/club/season.h"
#include "client/sdl/race/parts.h"
#include "client/sdl/records/leaderboard.h"
#include "client/sdl/tournament/parts.h"

enum {
    TAB_SEASON,
    TAB_TOURNAMENTS,
    TAB_COUNT
};

static const float GAP = 8;
static const float SMALL_HEIGHT = 32;

typedef struct club_view {
    char id[MODEL_ID_SIZE];
    int tab;
    records_fetch club;
    records_fetch membership; // It fails for a visitor.
    club_season season;
    ui_scroll scroll;
    bool is_asked_to_leave;
    int leaving_id;
} club_view;

static void load(desktop_app *app, club_view *self) {
    fetch_reset(&self->club, model_get(app->model, "clubs/%s?limit=1", self->id));
    fetch_reset(&self->membership, model_request(app->model, "club", "clubId:s", self->id));
}

static void enter(desktop_app *app, void *state, const char *argument) {
    club_view *self = state;
    phrase_text parts = phrase_of("%s", argument);
    char *rest = parts.text;
    text_copy(self->id, sizeof self->id, strsep(&rest, "/"));
    self->tab = rest && text_equal(strsep(&rest, "/"), "1") ? TAB_TOURNAMENTS : TAB_SEASON;
    season_open(&self->season, self->id, rest ? rest : "");
    load(app, self);
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    club_view *self = state;
    fetch_take(&self->club, message);
    fetch_take(&self->membership, message);
    table_message(app, &self->season.table, type, message);
    if (model_answers(message, self->leaving_id) && text_equal(type, "error")) {
        app_toast(app, message_text(message, FIELD(message)));
    } else if (model_answers(message, self->leaving_id)) {
        app_home(app, SCREEN_CLUBS, NULL);
    } else if (text_equal(type, "welcome") && (self->club.failure || self->membership.failure)) {
        load(app, self);
    }
}

static void draw_tournaments(desktop_app *app, club_view *self, ui_rect area) {
    int count = message_count(self->club.body, FIELD(tournaments));
    if (count == 0) {
        records_absence(app->ui, area, NULL, tr("club:noTournaments"));
        return;
    }
    area =
        ui_inset(ui_begin_scroll(app->ui, area, &self->scroll, (float)count * TOURNAMENT_ROW_HEIGHT), 3, 0);
    MESSAGE_EACH (summary, self->club.body, FIELD(tournaments)) {
        tournament_summary_row(app, &area, summary);
    }
    ui_end_scroll(app->ui);
}

// They open on the season's game.
static void draw_boards(desktop_app *app, const club_view *self, ui_rect row) {
    bool scores =
        ui_button_ex(app->ui, ui_column(row, 0, 2, GAP), tr("club:tab.boards"), UI_BUTTON(.icon = "trophy"));
    bool ladder =
        ui_button_ex(app->ui, ui_column(row, 1, 2, GAP), tr("records:ratings"), UI_BUTTON(.icon = "swords"));
    if (scores || ladder) {
        leaderboard_show_club(app, self->id, ladder);
        app_set_game(app, view_kind_of(message_text(self->season.table.top.body, FIELD(game))));
    }
}

static void draw_membership(desktop_app *app, club_view *self, ui_rect row) {
    const cJSON *membership = self->membership.body;
    if (!membership) {
        race_hint(app->ui, row,
                  message_is(self->membership.failure, FIELD(code), "no_club") ? tr("club:visiting") : "");
        return;
    }
    ui_button_style small = {.kind = UI_BUTTON_SMALL};
    bool is_admin = message_is(membership, FIELD(role), "admin");
    int count = 2 + is_admin;
    char link[MODEL_LINK_SIZE];
    if (ui_button_ex(app->ui, ui_column(row, 0, count, GAP), tr("club:inviteLink"), small)) {
        app_copy(app, model_link(app->model, "invite", message_text(membership, FIELD(code)), link),
                 tr("race:linkCopied"));
    }
    if (is_admin && ui_button_ex(app->ui, ui_column(row, 1, count, GAP), tr("desktop:manage"), small)) {
        app_open_page(app, "club", self->id);
    }
    self->is_asked_to_leave |=
        ui_button_ex(app->ui, ui_column(row, count - 1, count, GAP), tr("club:leave"), small);
}

static void confirm_leaving(desktop_app *app, club_view *self) {
    phrase_text name = phrase_name(message_text(self->club.body, FIELD(name)));
    bool is_last = message_int(self->club.body, FIELD(total)) == 1;
    ui_answer answer = ui_confirm_loss(app->ui, TR("club:leaveQuestion", WITH(name, name.text)).text,
                                       tr(is_last ? "club:leaveLastCost" : "club:leaveCost"), tr("app:leave"),
                                       tr("tournament:stay"));
    self->is_asked_to_leave = answer == UI_UNANSWERED;
    if (answer == UI_YES) {
        self->leaving_id = model_request(app->model, "leave_club", "clubId:s", self->id);
    }
}

static void draw_club(desktop_app *app, club_view *self, ui_rect area) {
    const char *tabs[TAB_COUNT] = {tr("club:tab.season"), tr("club:tab.tournaments")};
    race_hint(app->ui, ui_cut_top(&area, 18),
              TR("club:memberCount", WITH(count, message_int(self->club.body, FIELD(total)))).text);
    ui_cut_top(&area, GAP);
    ui_tabs(app->ui, ui_cut_top(&area, 40), tabs, TAB_COUNT, &self->tab);
    app_remember(app, phrase_of("%s/%d/%s", self->id, self->tab, self->season.id).text);
    ui_rect membership = ui_cut_bottom(&area, SMALL_HEIGHT);
    ui_cut_bottom(&area, GAP);
    ui_rect boards = ui_cut_bottom(&area, 40);
    area = ui_inset(area, 0, GAP);
    if (self->tab == TAB_SEASON) {
        season_frame(app, &self->season, self->club.body, area);
    } else {
        draw_tournaments(app, self, area);
    }
    draw_boards(app, self, boards);
    draw_membership(app, self, membership);
    if (self->is_asked_to_leave) {
        confirm_leaving(app, self);
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    club_view *self = state;
    const cJSON *failure = self->club.failure;
    const char *title = self->club.body ? message_text(self->club.body, FIELD(name)) : tr("club:one");
    ui_rect area = app_sheet(app, bounds, title, 640, 864, NULL);
    if (self->club.body) {
        draw_club(app, self, area);
    } else if (message_is(failure, FIELD(code), "no_club") || message_is(failure, FIELD(code), "not_found")) {
        records_absence(app->ui, area, tr("club:missing"), tr("club:missingWhy"));
    } else if (records_await(app, area, &self->club, tr("club:away"))) {
        load(app, self);
    }
}

static void leave(desktop_app *app, void *state) {
    (void)app;
    club_view *self = state;
    fetch_reset(&self->club, 0);
    fetch_reset(&self->membership, 0);
    table_close(&self->season.table);
}

const app_screen club_screen = {"club:one", sizeof(club_view), enter, on_message, frame, leave};
