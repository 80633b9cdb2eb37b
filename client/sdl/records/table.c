#include "client/sdl/records/table.h"

#include <string.h>

#include "client/sdl/records/rows.h"

#define ROW_HEIGHT 37.0F
#define BADGE_ROOM 46.0F

enum {
    ASK_GAP_MS = 200, // Sliding through the levels must not ask for every one.
    RETRY_GAP_MS = 2000,
    ROWS_BEYOND_SIGHT = 2, // So that the focus has somewhere to go.
};

static int ask_for_top(desktop_app *app, const table_source *source) {
    return source->kind->ask_for_top ? source->kind->ask_for_top(app, source)
                                     : source->kind->get_page(app, source, "offset", "0", ROWS_A_PAGE);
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

void table_close(records_table *table) {
    table_open(table, (table_source){0});
}

static void follow_top(desktop_app *app, records_table *table) {
    table->top_has_changed = true;
    if (rows_find(table->top.body, model_player_id(app->model)) >= 0) {
        fetch_reset(&table->own, 0);
    }
}

static void refresh_if_due(desktop_app *app, records_table *table) {
    if (!table->top_has_changed) {
        return;
    }
    if (ui_now_ms(app->ui) < table->refresh_due_ms) {
        ui_wake_at(app->ui, table->refresh_due_ms);
        return;
    }
    const char *me = model_player_id(app->model);
    table->refresh_due_ms = ui_now_ms(app->ui) + table->source.kind->refresh_ms;
    table->top_has_changed = false;
    table->lower_is_stale = true;
    if (message_count(table->top.body, FIELD(entries)) >= message_int(table->top.body, FIELD(total))) {
        fetch_reset(&table->own, 0);
    } else if (*me && rows_find(table->top.body, me) < 0) {
        table->own.id = table->source.kind->get_page(app, &table->source, "around", me, 1);
    }
}

void table_set_top(desktop_app *app, records_table *table, const cJSON *top) {
    fetch_keep(&table->top, top);
    follow_top(app, table);
}

bool table_message(desktop_app *app, records_table *table, const char *type, const cJSON *message) {
    const table_kind *kind = table->source.kind;
    table->is_due |= strcmp(type, "welcome") == 0;
    fetch_take(&table->own, message);
    if (fetch_take(&table->lower, message) && table->lower.failure) {
        table->lower_due_ms = ui_now_ms(app->ui) + RETRY_GAP_MS;
    }
    if (kind && kind->is_news && kind->is_news(app, &table->source, message)) {
        table_set_top(app, table, message);
        return true;
    }
    if (!fetch_take(&table->top, message) || !table->top.body) {
        return false;
    }
    follow_top(app, table);
    return true;
}

static const cJSON *own_page(const records_table *table) {
    return table->own.body ? table->own.body : table->top.body;
}

const cJSON *table_own_row(const desktop_app *app, const records_table *table) {
    return message_find(own_page(table), FIELD(entries), FIELD(playerId), model_player_id(app->model));
}

void table_draw_rank(ui_context *ui, ui_rect *row, const cJSON *entry) {
    *row = ui_inset(*row, 5, 0);
    ui_medal(ui, ui_centered(ui_cut_left(row, 42), 42, 26), message_long(entry, FIELD(rank)));
    ui_cut_left(row, 6);
}

void table_draw_scorer(ui_context *ui, ui_rect *row, const cJSON *entry) {
    if (message_int(entry, FIELD(points)) > 0) {
        table_draw_rank(ui, row, entry);
    } else {
        *row = ui_inset(*row, 5, 0);
        ui_icon(ui, "player", ui_centered(ui_cut_left(row, 42), 16, 16), UI_SOFT);
        ui_cut_left(row, 6);
    }
}

void table_draw_name(desktop_app *app, ui_rect *row, const cJSON *entry, bool mine) {
    float kept = mine ? BADGE_ROOM : 0;
    row->w -= kept;
    records_name(app, row, entry, UI_STYLE(.size = 15, .bold = true));
    if (mine) {
        ui_rect badge = {row->x + 8, ui_center(*row).y - 8, 38, 16};
        ui_fill(app->ui, badge, 8, UI_GOLD);
        ui_text(app->ui, badge, tr("common:you"),
                UI_STYLE(.caps = true, .size = 10, .color = UI_INK, .bold = true, .align = UI_CENTER));
    }
    row->x += kept;
    ui_cut_left(row, 8);
}

void table_draw_points(ui_context *ui, ui_rect *row, const cJSON *entry) {
    ui_text(ui, ui_inset(ui_cut_right(row, 62), 8, 0), format_number(message_long(entry, FIELD(points))).text,
            UI_STYLE(.size = 16, .color = UI_GOLD, .bold = true, .align = UI_RIGHT, .shrink = true));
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
    table->lower.id = table->source.kind->get_page(app, &table->source, "offset", offset.text, ROWS_A_PAGE);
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
    table->source.kind->draw_row(app, &table->source, row, entry, true);
}

static void draw_other_row(desktop_app *app, const records_table *table, ui_rect area, ui_rect row,
                           int index) {
    if (index % 2 == 1) {
        records_stripe(app->ui, area, row);
    }
    if (entry_at(table, index)) {
        table->source.kind->draw_row(app, &table->source, row, entry_at(table, index), false);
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
    int mine = rows_find(own_page(table), model_player_id(app->model));
    ui_rect own_row = row_at(content, mine);
    ui_rect uncovered = mine >= 0 ? pin_row(area, &own_row) : area;
    for (int i = first; i <= last; i++) {
        if (mine >= 0 && i == SDL_clamp(mine, first, last)) {
            float centring_offset = ((float)mine + 0.5F) * ROW_HEIGHT - area.h / 2;
            draw_own_row(app, table, own_row, rows_at(own_page(table), mine), centring_offset);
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
    refresh_if_due(app, table);
    table->source.top = table->top.body;
    ui_fill(app->ui, area, RECORDS_RADIUS, ui_themed(app->ui, RECORDS_LIST));
    if (message_first(table->top.body, FIELD(entries))) {
        draw_rows(app, table, area);
    } else if (table->top.body) {
        records_absence(app->ui, area, NULL,
                        tr(table->source.date ? "records:noScoresThen" : table->source.kind->empty));
    } else if (records_await(app, area, &table->top, tr(table->source.kind->away))) {
        table_open(table, table->source);
    }
    ask_if_due(app, table);
}
