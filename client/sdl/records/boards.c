#include "client/sdl/records/boards.h"

#include "client/sdl/records/rows.h"

static void unfollow(client_model *model) {
    if (model_status(model) == MODEL_ONLINE) {
        model_request(model, "unfollow", "");
    }
}

void boards_close(desktop_app *app, records_table *table) {
    table_close(table);
    unfollow(app->model);
}

int boards_newest_version(const cJSON *page) {
    int newest = 0;
    MESSAGE_EACH (version, page, FIELD(rulesVersions)) {
        newest = SDL_max(newest, message_int(version, ""));
    }
    return newest;
}

static int get_scores(desktop_app *app, const table_source *source, const char *anchor, const char *at,
                      int limit) {
    phrase_text level = phrase_of("%d", source->level);
    phrase_text version = phrase_of("%d", source->rules_version);
    return model_get(
        app->model,
        "leaderboards/%s/%s?period=%s&board=%s&%s=%s&limit=%d&rulesVersion=%s&level=%s&date=%s&club=%s",
        app->game->game, source->mode, source->period, source->board, anchor, at, limit,
        source->rules_version > 0 ? version.text : NULL, source->level > 0 ? level.text : NULL, source->date,
        source->club);
}

// A period that is over has no news.
static int follow_scores(desktop_app *app, const table_source *source) {
    if (source->date) {
        unfollow(app->model);
        return get_scores(app, source, "offset", "0", ROWS_A_PAGE);
    }
    cJSON *level = source->level > 0 ? cJSON_CreateNumber(source->level) : NULL;
    cJSON *version = source->rules_version > 0 ? cJSON_CreateNumber(source->rules_version) : NULL;
    int id = model_request(app->model, "follow",
                           "game:s mode:s period:s board:s level:j rulesVersion:j club:s", app->game->game,
                           source->mode, source->period, source->board, level, version, source->club);
    cJSON_Delete(level);
    cJSON_Delete(version);
    return id;
}

static bool is_page_of(desktop_app *app, const table_source *source, const cJSON *page) {
    int version = source->rules_version > 0 ? source->rules_version : boards_newest_version(page);
    return message_is(page, FIELD(type), "leaderboard") && !source->date &&
           message_is(page, FIELD(game), app->game->game) &&
           message_int(page, FIELD(rulesVersion)) == version && message_is(page, FIELD(mode), source->mode) &&
           message_is(page, FIELD(period), source->period) && message_is(page, FIELD(board), source->board) &&
           text_equal(message_text(page, FIELD(clubId)), source->club ? source->club : "") &&
           (!source->level || message_int(page, FIELD(level)) == source->level);
}

static void draw_detail(ui_context *ui, ui_rect *row, float width, const char *detail) {
    if (width >= TABLE_ROOMY_WIDTH) {
        ui_text(ui, ui_cut_right(row, 90), detail, RECORDS_HINT(.align = UI_RIGHT));
    }
}

// The figures are drawn after the name, so that Tab goes from left to right.
static void draw_score(desktop_app *app, const table_source *source, ui_rect row, const cJSON *entry,
                       bool mine) {
    float width = row.w;
    records_played played = {app->game->game, source->mode};
    // Today's replays are secret, so its rows have no links.
    bool has_links = source->date || !text_equal(source->mode, "daily");
    table_draw_rank(app->ui, &row, entry);
    ui_rect figures = ui_cut_right(&row, has_links ? 146 : 80);
    draw_detail(app->ui, &row, width, records_age(entry).text);
    table_draw_name(app, &row, entry, mine);
    if (has_links) {
        records_run_links(app, &figures, entry, played, "player");
    }
    records_score(app->ui, &figures, entry, played);
}

const table_kind scores_table = {"records:noScores", "records:scoresAway", get_scores, draw_score,
                                 follow_scores,      is_page_of,           0};

static int get_ratings(desktop_app *app, const table_source *source, const char *anchor, const char *at,
                       int limit) {
    return model_get(app->model, "ratings/%s?board=%s&%s=%s&limit=%d&club=%s", app->game->game, source->board,
                     anchor, at, limit, source->club);
}

static int ask_for_ratings(desktop_app *app, const table_source *source) {
    unfollow(app->model);
    return get_ratings(app, source, "offset", "0", ROWS_A_PAGE);
}

static void draw_rating(desktop_app *app, const table_source *source, ui_rect row, const cJSON *entry,
                        bool mine) {
    (void)source;
    float width = row.w;
    table_draw_rank(app->ui, &row, entry);
    ui_text(app->ui, ui_cut_right(&row, 20), message_flag(entry, FIELD(provisional)) ? "?" : "",
            RECORDS_HINT(.bold = true));
    ui_textf(app->ui, ui_inset(ui_cut_right(&row, 60), 2, 0),
             UI_STYLE(.size = 15, .color = UI_GOLD, .bold = true, .align = UI_RIGHT), "%d",
             message_int(entry, FIELD(rating)));
    draw_detail(app->ui, &row, width,
                TR("records:duelCount", WITH(count, message_int(entry, FIELD(races)))).text);
    table_draw_name(app, &row, entry, mine);
}

const table_kind ladder_table = {
    "records:noRatings", "records:ratingsAway", get_ratings, draw_rating, ask_for_ratings, NULL, 0};
