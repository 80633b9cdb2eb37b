#include "client/sdl/records/table.h"

#include <string.h>

#include "client/sdl/records/rows.h"

#define PAGE "leaderboards/%s/%s?period=%s&board=%s&%s=%s&limit=%d"
#define ROW_HEIGHT 37.0F
#define DETAIL_MIN_WIDTH 440.0F

enum {
    ASK_GAP_MS = 200, // Sliding through the levels must not ask for every one.
    RETRY_GAP_MS = 2000,
    ROWS_BEYOND_SIGHT = 2, // So that the focus has somewhere to go.
};

// `anchor` is "offset" or "around".
static int get_page(desktop_app *app, const table_source *source, const char *anchor, const char *at,
                    int limit) {
    client_model *model = app->model;
    const char *game = app->game->game;
    if (!source->mode) {
        return model_get(model, "ratings/%s?board=%s&%s=%s&limit=%d", game, source->board, anchor, at, limit);
    }
    const char *mode = source->mode;
    const char *period = source->period;
    if (source->rules_version > 0) {
        return model_get(
            model, source->level > 0 ? PAGE "&rulesVersion=%d&level=%d" : PAGE "&rulesVersion=%d", game, mode,
            period, source->board, anchor, at, limit, source->rules_version, source->level);
    }
    return model_get(model, source->level > 0 ? PAGE "&level=%d" : PAGE, game, mode, period, source->board,
                     anchor, at, limit, source->level);
}

static void unfollow(client_model *model) {
    if (model_status(model) == MODEL_ONLINE) {
        model_request(model, "unfollow", "");
    }
}

static int ask_for_top(desktop_app *app, const table_source *source) {
    client_model *model = app->model;
    if (!source->mode) {
        unfollow(model);
        return get_page(app, source, "offset", "0", ROWS_A_PAGE);
    }
    cJSON *level = source->level > 0 ? cJSON_CreateNumber(source->level) : NULL;
    cJSON *version = source->rules_version > 0 ? cJSON_CreateNumber(source->rules_version) : NULL;
    int id = model_request(model, "follow", "game:s mode:s period:s board:s level:j rulesVersion:j",
                           app->game->game, source->mode, source->period, source->board, level, version);
    cJSON_Delete(level);
    cJSON_Delete(version);
    return id;
}

static void ask_if_due(desktop_app *app, records_table *table) {
    if (table->is_due && ui_now_ms(app->ui) >= table->asked_ms + ASK_GAP_MS) {
        table->top.id = ask_for_top(app, &table->source);
        table->asked_ms = ui_now_ms(app->ui);
        table->is_due = false;
    } else if (table->is_due) {
        ui_wake_at(app->ui, table->asked_ms + ASK_GAP_MS);
    }
}

void table_open(records_table *table, table_source source) {
    fetch_reset(&table->top, 0);
    fetch_reset(&table->own, 0);
    fetch_reset(&table->lower, 0);
    *table = (records_table){.source = source, .is_due = true, .asked_ms = table->asked_ms};
}

void table_close(desktop_app *app, records_table *table) {
    table_open(table, (table_source){0});
    unfollow(app->model);
}

static int newest_version(const cJSON *page) {
    int newest = 0;
    MESSAGE_EACH (version, page, FIELD(rulesVersions)) {
        newest = SDL_max(newest, message_int(version, ""));
    }
    return newest;
}

int table_current_version(const records_table *table) {
    return newest_version(table->top.body);
}

static bool is_page_of(const table_source *source, const cJSON *page) {
    int version = source->rules_version > 0 ? source->rules_version : newest_version(page);
    return source->mode && message_int(page, FIELD(rulesVersion)) == version &&
           message_is(page, FIELD(mode), source->mode) && message_is(page, FIELD(period), source->period) &&
           message_is(page, FIELD(board), source->board) &&
           (!source->level || message_int(page, FIELD(level)) == source->level);
}

bool table_message(desktop_app *app, records_table *table, const char *type, const cJSON *message) {
    table->is_due |= strcmp(type, "welcome") == 0;
    fetch_take(&table->own, message);
    if (fetch_take(&table->lower, message) && table->lower.failure) {
        table->lower_due_ms = ui_now_ms(app->ui) + RETRY_GAP_MS;
    }
    if (strcmp(type, "leaderboard") == 0 && message_is(message, FIELD(game), app->game->game) &&
        is_page_of(&table->source, message)) {
        fetch_keep(&table->top, message);
    } else if (!fetch_take(&table->top, message) || !table->top.body) {
        return false;
    }
    const char *me = model_player_id(app->model);
    table->lower_is_stale = true;
    if (*me == '\0' || rows_find(table->top.body, me) >= 0) {
        fetch_reset(&table->own, 0);
    } else {
        table->own.id = get_page(app, &table->source, "around", me, 1);
    }
    return true;
}

// Drawn after the name, so that Tab goes from left to right.
static void draw_figures(desktop_app *app, const table_source *source, ui_rect area, const cJSON *entry) {
    if (!source->mode) {
        ui_text(app->ui, ui_cut_right(&area, 20), message_flag(entry, FIELD(provisional)) ? "?" : "",
                RECORDS_HINT(.bold = true));
        ui_textf(app->ui, ui_inset(area, 2, 0),
                 UI_STYLE(.size = 15, .color = UI_GOLD, .bold = true, .align = UI_RIGHT), "%d",
                 message_int(entry, FIELD(rating)));
        return;
    }
    records_played played = {app->game->game, source->mode};
    if (strcmp(source->mode, "daily") != 0) {
        records_run_links(app, &area, entry, played, "player");
    }
    records_score(app->ui, &area, entry, played);
}

static void draw_row(desktop_app *app, const table_source *source, ui_rect row, const cJSON *entry,
                     bool mine) {
    ui_context *ui = app->ui;
    bool is_roomy = row.w >= DETAIL_MIN_WIDTH;
    // Today's replays are secret, so its rows have no links.
    bool has_links = source->mode && strcmp(source->mode, "daily") != 0;
    row = ui_inset(row, 5, 0);
    ui_medal(ui, ui_centered(ui_cut_left(&row, 42), 42, 26), message_long(entry, FIELD(rank)));
    ui_cut_left(&row, 6);
    ui_rect figures = ui_cut_right(&row, has_links ? 146 : 80);
    if (is_roomy) {
        phrase_text detail = source->mode
                                 ? records_age(entry)
                                 : TR("records:duelCount", WITH(count, message_int(entry, FIELD(races))));
        ui_text(ui, ui_cut_right(&row, 90), detail.text, RECORDS_HINT(.align = UI_RIGHT));
    }
    row.w -= mine ? 46 : 0;
    records_name(app, &row, entry, UI_STYLE(.size = 15, .bold = true));
    if (mine) {
        ui_rect badge = {row.x + 8, ui_center(row).y - 8, 38, 16};
        ui_fill(ui, badge, 8, UI_GOLD);
        ui_text(ui, badge, tr("common:you"),
                UI_STYLE(.caps = true, .size = 10, .color = UI_INK, .bold = true, .align = UI_CENTER));
    }
    draw_figures(app, source, figures, entry);
}

static ui_rect row_at(ui_rect content, int index) {
    return (ui_rect){content.x, content.y + (float)index * ROW_HEIGHT, content.w, ROW_HEIGHT};
}

static const cJSON *entry_at(const records_table *table, int index) {
    const cJSON *entry = rows_at(table->top.body, index);
    return entry ? entry : rows_at(table->lower.body, index);
}

static void ask_for_rows(desktop_app *app, records_table *table, int first, int last) {
    bool lacking = table->lower_is_stale || !entry_at(table, first) || !entry_at(table, last);
    if (!lacking || rows_at(table->top.body, last) || table->lower.id || !model_is_ready(app->model)) {
        return;
    }
    if (ui_now_ms(app->ui) < table->lower_due_ms) {
        ui_wake_at(app->ui, table->lower_due_ms);
        return;
    }
    phrase_text offset = phrase_of("%d", rows_page_offset(first, last));
    table->lower.id = get_page(app, &table->source, "offset", offset.text, ROWS_A_PAGE);
    table->lower_due_ms = ui_now_ms(app->ui) + ASK_GAP_MS;
    table->lower_is_stale = false;
}

// The player's own row stays in sight however the list is scrolled. Returns what it leaves uncovered.
static ui_rect pin_row(ui_rect area, ui_rect *row) {
    if (row->y < area.y) {
        row->y = ui_cut_top(&area, ROW_HEIGHT).y;
    } else if (row->y + ROW_HEIGHT > area.y + area.h) {
        row->y = ui_cut_bottom(&area, ROW_HEIGHT).y;
    }
    return area;
}

// Its rank leads to the player's neighbours.
static void draw_own_row(desktop_app *app, records_table *table, ui_rect row, const cJSON *entry,
                         float centring_offset) {
    ui_box(app->ui, row,
           (ui_box_style){.radius = RECORDS_RADIUS,
                          .top = ui_themed(app->ui, 0x55309fffU),
                          .border = UI_GOLD,
                          .border_width = 1.5F});
    if (ui_hotspot(app->ui, (ui_rect){row.x + 5, row.y + 4, 42, row.h - 8}, tr("records:myPlace"), 10)
            .clicked) {
        table->scroll.offset = centring_offset;
    }
    draw_row(app, &table->source, row, entry, true);
}

static void draw_other_row(desktop_app *app, const records_table *table, ui_rect area, ui_rect row,
                           int index) {
    if (index % 2 == 1) {
        records_stripe(app->ui, area, row);
    }
    if (entry_at(table, index)) {
        draw_row(app, &table->source, row, entry_at(table, index), false);
    } else {
        ui_text(app->ui, row, "• • •", UI_STYLE(.color = UI_SOFT, .align = UI_CENTER));
    }
}

static void draw_rows(desktop_app *app, records_table *table, ui_rect area) {
    ui_context *ui = app->ui;
    int count =
        SDL_max(message_int(table->top.body, FIELD(total)), message_count(table->top.body, FIELD(entries)));
    float height = (float)count * ROW_HEIGHT;
    table->scroll.offset += height * (float)(ui_key(ui, SDLK_END) - ui_key(ui, SDLK_HOME));
    ui_rect content = ui_begin_scroll(ui, area, &table->scroll, height);
    int first = SDL_max((int)(table->scroll.offset / ROW_HEIGHT) - ROWS_BEYOND_SIGHT, 0);
    int last = SDL_min((int)((table->scroll.offset + area.h) / ROW_HEIGHT) + ROWS_BEYOND_SIGHT, count - 1);
    const cJSON *own_page = table->own.body ? table->own.body : table->top.body;
    int mine = rows_find(own_page, model_player_id(app->model));
    ui_rect own_row = row_at(content, mine);
    ui_rect uncovered = mine >= 0 ? pin_row(area, &own_row) : area;
    for (int i = first; i <= last; i++) {
        if (mine >= 0 && i == SDL_clamp(mine, first, last)) {
            float centring_offset = ((float)mine + 0.5F) * ROW_HEIGHT - area.h / 2;
            draw_own_row(app, table, own_row, rows_at(own_page, mine), centring_offset);
        }
        if (i != mine) {
            ui_push_clip(ui, uncovered);
            draw_other_row(app, table, area, row_at(content, i), i);
            ui_pop_clip(ui);
        }
    }
    ui_end_scroll(ui);
    ask_for_rows(app, table, first, last);
}

void table_frame(desktop_app *app, records_table *table, ui_rect area) {
    bool is_scores = table->source.mode != NULL;
    ui_fill(app->ui, area, RECORDS_RADIUS, ui_themed(app->ui, RECORDS_LIST));
    if (message_first(table->top.body, FIELD(entries))) {
        draw_rows(app, table, area);
    } else if (table->top.body) {
        records_absence(app->ui, area, NULL, is_scores ? tr("records:noScores") : tr("records:noRatings"));
    } else if (records_await(app, area, &table->top,
                             is_scores ? tr("records:scoresAway") : tr("records:ratingsAway"))) {
        table_open(table, table->source);
    }
    ask_if_due(app, table);
}
