#include "client/sdl/screens/records_table.h"

#include <string.h>

#include "client/sdl/screens/records_rows.h"

#define ROW_HEIGHT 37.0F
#define DETAIL_MIN_WIDTH 440.0F

enum {
    ASK_GAP_MS = 200, // Sliding through the levels must not ask for every one.
};

static int get_page(desktop_app *app, const table_source *source, const char *around_id) {
    client_model *model = app->model;
    const char *game = app->game->game;
    const char *mode = source->mode;
    if (!mode && !around_id) {
        return model_get(model, "ratings/%s?board=%s", game, source->board);
    }
    if (!mode) {
        return model_get(model, "ratings/%s?board=%s&around=%s&limit=%d", game, source->board, around_id,
                         ROWS_AROUND);
    }
    if (source->level > 0) {
        return model_get(model, "leaderboards/%s/%s?period=%s&board=%s&around=%s&limit=%d&level=%d", game,
                         mode, source->period, source->board, around_id, ROWS_AROUND, source->level);
    }
    return model_get(model, "leaderboards/%s/%s?period=%s&board=%s&around=%s&limit=%d", game, mode,
                     source->period, source->board, around_id, ROWS_AROUND);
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
        return get_page(app, source, NULL);
    }
    cJSON *level = source->level > 0 ? cJSON_CreateNumber(source->level) : NULL;
    int id = model_request(model, "follow", "game:s mode:s period:s board:s level:j", app->game->game,
                           source->mode, source->period, source->board, level);
    cJSON_Delete(level);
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
    fetch_reset(&table->around, 0);
    *table = (records_table){.source = source, .is_due = true, .asked_ms = table->asked_ms};
}

void table_close(desktop_app *app, records_table *table) {
    table_open(table, (table_source){0});
    unfollow(app->model);
}

static bool is_page_of(const table_source *source, const cJSON *page) {
    return source->mode && message_is(page, "mode", source->mode) &&
           message_is(page, "period", source->period) && message_is(page, "board", source->board) &&
           (!source->level || message_int(page, "level") == source->level);
}

bool table_message(desktop_app *app, records_table *table, const char *type, const cJSON *message) {
    table->is_due |= strcmp(type, "welcome") == 0;
    fetch_take(&table->around, message);
    if (strcmp(type, "leaderboard") == 0 && message_is(message, "game", app->game->game) &&
        is_page_of(&table->source, message)) {
        fetch_keep(&table->top, message);
    } else if (!fetch_take(&table->top, message) || !table->top.body) {
        return false;
    }
    const char *me = model_player_id(app->model);
    if (*me == '\0' || rows_cover(table->top.body, me)) {
        fetch_reset(&table->around, 0);
    } else {
        table->around.id = get_page(app, &table->source, me);
    }
    return true;
}

// Drawn after the name, so that Tab goes from left to right.
static void draw_figures(ui_context *ui, const table_source *source, ui_rect area, const cJSON *entry,
                         app_place *next) {
    if (!source->mode) {
        ui_text(ui, ui_cut_right(&area, 20), message_flag(entry, "provisional") ? "?" : "",
                RECORDS_HINT(.bold = true));
        ui_textf(ui, ui_inset(area, 2, 0),
                 UI_STYLE(.size = 15, .color = UI_GOLD, .bold = true, .align = UI_RIGHT), "%d",
                 message_int(entry, "rating"));
        return;
    }
    if (strcmp(source->mode, "daily") != 0) {
        records_run_links(ui, &area, entry, phrase_of("%s’s game", message_text(entry, "name")).text, next);
    }
    records_score(ui, &area, entry);
}

static void draw_row(ui_context *ui, const table_source *source, ui_rect row, const cJSON *entry, bool mine,
                     app_place *next) {
    bool is_roomy = row.w >= DETAIL_MIN_WIDTH;
    // Today's replays are secret, so its rows have no links.
    bool has_links = source->mode && strcmp(source->mode, "daily") != 0;
    row = ui_inset(row, 5, 0);
    ui_medal(ui, ui_centered(ui_cut_left(&row, 42), 42, 26), message_long(entry, "rank"));
    ui_cut_left(&row, 6);
    ui_rect figures = ui_cut_right(&row, has_links ? 146 : 80);
    if (is_roomy) {
        phrase_text detail =
            source->mode ? records_age(entry) : words_counted(message_int(entry, "races"), "duel");
        ui_text(ui, ui_cut_right(&row, 90), detail.text, RECORDS_HINT(.align = UI_RIGHT));
    }
    row.w -= mine ? 46 : 0;
    records_name(ui, &row, entry, UI_STYLE(.size = 15, .bold = true), next);
    if (mine) {
        ui_rect badge = {row.x + 8, ui_center(row).y - 8, 38, 16};
        ui_fill(ui, badge, 8, UI_GOLD);
        ui_text(ui, badge, "YOU", UI_STYLE(.size = 10, .color = UI_INK, .bold = true, .align = UI_CENTER));
    }
    draw_figures(ui, source, figures, entry, next);
}

static ui_rect row_at(ui_rect content, int index) {
    return (ui_rect){content.x, content.y + (float)index * ROW_HEIGHT, content.w, ROW_HEIGHT};
}

static int find_player(const cJSON *const *rows, int count, const char *player_id) {
    for (int i = 0; i < count; i++) {
        if (message_is(rows[i], "playerId", player_id)) {
            return i;
        }
    }
    return -1;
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

static void draw_rows(desktop_app *app, records_table *table, ui_rect area, app_place *next) {
    ui_context *ui = app->ui;
    const cJSON *rows[ROWS_MAX];
    int count = rows_join(table->top.body, table->around.body, rows);
    int mine = find_player(rows, count, model_player_id(app->model));
    ui_rect content = ui_begin_scroll(ui, area, &table->scroll, (float)count * ROW_HEIGHT);
    ui_rect own_row = row_at(content, mine);
    ui_rect uncovered = mine >= 0 ? pin_row(area, &own_row) : area;
    for (int i = 0; i < count; i++) {
        ui_rect row = i == mine ? own_row : row_at(content, i);
        ui_push_clip(ui, i == mine ? area : uncovered);
        if (i == mine) {
            ui_box(ui, row,
                   (ui_box_style){.radius = RECORDS_RADIUS,
                                  .top = ui_themed(ui, 0x55309fffU),
                                  .border = UI_GOLD,
                                  .border_width = 1.5F});
        } else if (i % 2 == 1) {
            records_stripe(ui, area, row);
        }
        if (rows[i]) {
            draw_row(ui, &table->source, row, rows[i], i == mine, next);
        } else {
            ui_text(ui, row, "• • •", UI_STYLE(.color = UI_SOFT, .align = UI_CENTER));
        }
        ui_pop_clip(ui);
    }
    ui_end_scroll(ui);
}

void table_frame(desktop_app *app, records_table *table, ui_rect area, app_place *next) {
    bool is_scores = table->source.mode != NULL;
    ui_fill(app->ui, area, RECORDS_RADIUS, ui_themed(app->ui, RECORDS_LIST));
    if (message_first(table->top.body, "entries")) {
        draw_rows(app, table, area, next);
    } else if (table->top.body) {
        records_absence(app->ui, area, NULL,
                        is_scores ? "No scores here yet. The top spot is there for the taking."
                                  : "Nobody is rated yet. One quick race puts you on the ladder.");
    } else if (records_await(app, area, &table->top,
                             is_scores ? "The scores can’t be had just now"
                                       : "The ratings can’t be had just now")) {
        table_open(table, table->source);
    }
    ask_if_due(app, table);
}
