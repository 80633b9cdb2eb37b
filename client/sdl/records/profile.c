// A player's bests, rating, and latest runs and races.
#include <math.h>
#include <stdio.h>

#include "client/sdl/player/report.h"
#include "client/sdl/records/rating.h"
#include "client/sdl/tournament/words.h"

#define ROW_HEIGHT 50.0F
#define RACER_HEIGHT 35.0F
#define CAPTION_HEIGHT 24.0F
#define NAME_HEIGHT 56.0F
#define TOOLS_HEIGHT 40.0F
#define GAP 12.0F
#define TWO_COLUMNS_WIDTH 600.0F

typedef struct profile {
    char player_id[MODEL_ID_SIZE];
    records_fetch fetch;
    ui_scroll scroll;
} profile;

// One of a profile's lists.
typedef struct profile_part {
    const char *key;
    const char *title;
    const char *nothing; // Null if it is then left out.
    float item_height;   // Before a race's places.
    void (*draw)(desktop_app *app, profile *self, ui_rect area, const cJSON *item);
    bool is_one_card; // `draw` is given the whole list.
} profile_part;

static void draw_rating(desktop_app *app, profile *self, ui_rect area, const cJSON *standing) {
    (void)self;
    rating_card(app->ui, area, standing);
}

static void draw_accuracy(desktop_app *app, profile *self, ui_rect area, const cJSON *history) {
    (void)self;
    const char *run_id = accuracy_card(app->ui, area, history);
    if (*run_id) {
        app_go(app, SCREEN_REVIEW, run_id);
    }
}

static phrase_text kind_of(const cJSON *run) {
    if (message_has(run, FIELD(board))) {
        const char *board = message_is(run, FIELD(board), "bots") ? tr("records:botsBoard") : "";
        phrase_text rules = TR("records:earlierRules", WITH(version, message_int(run, FIELD(rulesVersion))));
        return message_flag(run, FIELD(earlierRules))
                   ? phrase_of("%s%s%s", board, *board ? " · " : "", rules.text)
                   : phrase_of("%s", board);
    }
    const char *kind = message_flag(run, FIELD(ranked)) ? "play:kind.ranked" : "records:unranked";
    return phrase_of("%s", tr(message_flag(run, FIELD(race)) ? "records:race" : kind));
}

static void draw_run(desktop_app *app, profile *self, ui_rect area, const cJSON *run) {
    (void)self;
    area = ui_inset(area, 5, 6);
    ui_cut_left(&area, 8);
    records_run_links(app, &area, run, records_played_in(run), "score");
    records_score(app->ui, &area, run, records_played_in(run));
    phrase_text kind = kind_of(run);
    ui_text(app->ui, ui_cut_top(&area, 20), records_run_title(run).text,
            UI_STYLE(.size = 14.5F, .bold = true, .shrink = true));
    ui_textf(app->ui, area, RECORDS_HINT(.shrink = true), "%s%s%s", kind.text, kind.text[0] ? " · " : "",
             records_age(run).text);
}

static void draw_racer(desktop_app *app, profile *self, ui_rect row, const cJSON *racer,
                       records_played played) {
    bool is_rated = message_has(racer, FIELD(ratingBefore)) && message_has(racer, FIELD(ratingAfter));
    int change = message_int(racer, FIELD(ratingAfter)) - message_int(racer, FIELD(ratingBefore));
    phrase_text note = is_rated
                           ? format_change(change)
                           : phrase_of("%s", message_has(racer, FIELD(house)) ? tr("records:houseBot") : "");
    ui_text_style style = UI_STYLE(.size = 12.5F, .bold = is_rated,
                                   .color = !is_rated    ? UI_SOFT
                                            : change < 0 ? UI_DANGER
                                                         : UI_GOOD);
    float note_width = ui_text_width(app->ui, note.text, style) + 2;
    ui_medal(app->ui, ui_centered(ui_cut_left(&row, 42), 26, 26), message_int(racer, FIELD(place)));
    records_run_links(app, &row, racer, played, "player");
    records_score(app->ui, &row, racer, played);
    ui_cut_right(&row, note_width + 8);
    records_name(app, &row, racer,
                 UI_STYLE(.size = 14.5F, .bold = message_is(racer, FIELD(playerId), self->player_id)));
    ui_text(app->ui, (ui_rect){row.x + 8, row.y, note_width, row.h}, note.text, style);
}

static void draw_race(desktop_app *app, profile *self, ui_rect area, const cJSON *race) {
    area = ui_inset(area, 5, 5);
    ui_textf(app->ui, ui_inset(ui_cut_top(&area, 22), 8, 0), RECORDS_HINT(.shrink = true), "%s · %s · %s",
             records_run_title(race).text,
             message_flag(race, FIELD(rated)) ? tr("records:rated") : tr("records:unrated"),
             records_age(race).text);
    MESSAGE_EACH (racer, race, FIELD(places)) {
        draw_racer(app, self, ui_cut_top(&area, RACER_HEIGHT), racer, records_played_in(race));
    }
}

static void draw_podium(desktop_app *app, profile *self, ui_rect area, const cJSON *finish) {
    (void)self;
    ui_context *ui = app->ui;
    phrase_text title = tournament_title(finish);
    // Only the server's own arenas give their codes away.
    if (message_has(finish, FIELD(code)) && ui_hotspot(ui, area, title.text, RECORDS_RADIUS).clicked) {
        app_go(app, SCREEN_TOURNAMENT, message_text(finish, FIELD(code)));
    }
    area = ui_inset(area, 5, 6);
    ui_medal(ui, ui_centered(ui_cut_left(&area, 42), 28, 28), message_int(finish, FIELD(rank)));
    ui_text(ui, ui_cut_top(&area, 20), title.text, UI_STYLE(.size = 14.5F, .bold = true, .shrink = true));
    ui_textf(ui, area, RECORDS_HINT(.shrink = true), "%s · %s · %s", records_run_title(finish).text,
             TR("records:playerCount", WITH(count, message_int(finish, FIELD(total)))).text,
             records_age(finish).text);
}

enum {
    LEFT_PARTS = 3
};

static const profile_part PARTS[] = {
    {"ratings", "records:rating", "records:noDuels", RATING_CARD_HEIGHT, draw_rating, false},
    {"accuracy", "review:accuracy", "review:noAccuracy", RATING_CARD_HEIGHT, draw_accuracy, true},
    {"bests", "records:bests", "records:noBests", ROW_HEIGHT, draw_run, false},
    {"podiums", "tournament:podium", NULL, ROW_HEIGHT, draw_podium, false},
    {"races", "records:races", "records:noRaces", 32, draw_race, false},
    {"runs", "records:runs", "records:noRuns", ROW_HEIGHT, draw_run, false},
};

static float item_height(const profile_part *part, const cJSON *item) {
    return part->item_height + (float)message_count(item, FIELD(places)) * RACER_HEIGHT;
}

static float list_height(const cJSON *player, const profile_part *part) {
    float height = 0;
    MESSAGE_EACH (item, player, part->key) {
        height = part->is_one_card ? part->item_height : height + item_height(part, item);
    }
    return fmaxf(height, ROW_HEIGHT);
}

static bool is_shown(const cJSON *player, const profile_part *part) {
    return part->nothing || message_first(player, part->key);
}

static float column_height(const cJSON *player, size_t first, size_t end) {
    float height = 0;
    for (size_t i = first; i < end; i++) {
        height += is_shown(player, &PARTS[i]) ? CAPTION_HEIGHT + GAP + list_height(player, &PARTS[i]) : 0;
    }
    return height;
}

static void draw_part(desktop_app *app, profile *self, ui_rect *column, const profile_part *part) {
    ui_context *ui = app->ui;
    const cJSON *player = self->fetch.body;
    ui_cut_top(column, GAP);
    ui_text(ui, ui_inset(ui_cut_top(column, CAPTION_HEIGHT), 6, 0), tr(part->title),
            UI_STYLE(.size = 12, .color = UI_SOFT, .bold = true, .caps = true));
    ui_rect list = ui_cut_top(column, list_height(player, part));
    ui_fill(ui, list, RECORDS_RADIUS, RECORDS_LIST);
    if (!message_first(player, part->key)) {
        bool never = part->draw == draw_rating && message_has(player, FIELD(house));
        ui_text(ui, ui_inset(list, 13, 0), tr(never ? "records:neverRated" : part->nothing),
                RECORDS_HINT(.align = UI_LEFT));
    } else if (part->is_one_card) {
        part->draw(app, self, list, message_item(player, part->key));
        return;
    }
    ui_rect rest = list;
    bool striped = false;
    MESSAGE_EACH (item, player, part->key) {
        ui_rect row = ui_cut_top(&rest, item_height(part, item));
        if (striped) {
            records_stripe(ui, list, row);
        }
        // The rows just out of sight are there for the focus to move to.
        if (ui_visible(ui, ui_inset(row, 0, -RATING_CARD_HEIGHT))) {
            part->draw(app, self, row, item);
        }
        striped = !striped;
    }
}

static void draw_tools(desktop_app *app, const profile *self, ui_rect row) {
    const cJSON *player = self->fetch.body;
    bool reportable = report_is_offered(app, self->player_id, player);
    row = ui_centered(row, reportable ? 270 : 131, 32);
    if (ui_button_ex(app->ui, ui_cut_left(&row, 131), tr("records:copyLink"),
                     UI_BUTTON(.kind = UI_BUTTON_SMALL, .icon = "link"))) {
        char link[MODEL_LINK_SIZE];
        app_copy(app, model_link(app->model, "profile", self->player_id, link), tr("records:linkCopied"));
    }
    if (reportable && ui_button_ex(app->ui, ui_cut_right(&row, 131), tr("report:open"),
                                   UI_BUTTON(.kind = UI_BUTTON_SMALL, .icon = "flag"))) {
        report_open(app, self->player_id, "", message_text(player, FIELD(name)));
    }
}

static void draw_player(desktop_app *app, profile *self, ui_rect area) {
    const cJSON *player = self->fetch.body;
    bool is_wide = area.w >= TWO_COLUMNS_WIDTH;
    float left = column_height(player, 0, LEFT_PARTS);
    float right = column_height(player, LEFT_PARTS, COUNT_OF(PARTS));
    ui_rect content =
        ui_begin_scroll(app->ui, area, &self->scroll,
                        NAME_HEIGHT + TOOLS_HEIGHT + (is_wide ? fmaxf(left, right) : left + right));
    ui_rect name = ui_cut_top(&content, NAME_HEIGHT);
    ui_text(app->ui, ui_cut_top(&name, 34), message_text(player, FIELD(name)),
            UI_STYLE(.size = 22, .bold = true, .align = UI_CENTER, .shrink = true));
    phrase_text played = TR("review:gamesPlayed", WITH(count, message_long(player, FIELD(played))));
    bool counted = message_has(player, FIELD(played));
    ui_textf(app->ui, name, RECORDS_HINT(.align = UI_CENTER, .shrink = true), "%s%s%s",
             records_tenure(player).text, counted ? " · " : "", counted ? played.text : "");
    draw_tools(app, self, ui_cut_top(&content, TOOLS_HEIGHT));
    ui_rect first = is_wide ? ui_column(content, 0, 2, 2 * GAP) : ui_cut_top(&content, left);
    ui_rect second = is_wide ? ui_column(content, 1, 2, 2 * GAP) : content;
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        if (is_shown(player, &PARTS[i])) {
            draw_part(app, self, i < LEFT_PARTS ? &first : &second, &PARTS[i]);
        }
    }
    ui_end_scroll(app->ui);
}

static void load(desktop_app *app, profile *self) {
    fetch_reset(&self->fetch, model_get(app->model, "players/%s", self->player_id));
}

static void enter(desktop_app *app, void *state, const char *argument) {
    profile *self = state;
    snprintf(self->player_id, sizeof self->player_id, "%s", argument);
    load(app, self);
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    (void)app;
    (void)type;
    fetch_take(&((profile *)state)->fetch, message);
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    profile *self = state;
    ui_rect area = app_sheet(app, bounds, tr("player:profile"), 928, 800, NULL);
    if (self->fetch.body) {
        draw_player(app, self, area);
    } else if (message_is(self->fetch.failure, FIELD(code), "not_found")) {
        records_absence(app->ui, area, tr("records:noPlayer"), tr("records:noPlayerWhy"));
    } else if (records_await(app, area, &self->fetch, tr("records:profileAway"))) {
        load(app, self);
    }
}

static void leave(desktop_app *app, void *state) {
    (void)app;
    fetch_reset(&((profile *)state)->fetch, 0);
}

const app_screen profile_screen = {"player:profile", sizeof(profile), enter, on_message, frame, leave};
