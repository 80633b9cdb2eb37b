// A table of players that the server gives in pages: it scrolls from its top to its end, with the player's
// own row always in sight.
#pragma once

#include "client/sdl/records/parts.h"

// From this width, a row has room for its details.
#define TABLE_ROOMY_WIDTH 440.0F

typedef struct table_source table_source;

// Where a table's rows come from, and how they look. All after `draw_row` is optional.
typedef struct table_kind {
    const char *empty, *away; // Keys: for a table with no rows, and one that can't be had.
    // `anchor` is "offset" or "around".
    int (*get_page)(desktop_app *app, const table_source *source, const char *anchor, const char *at,
                    int limit);
    void (*draw_row)(desktop_app *app, const table_source *source, ui_rect row, const cJSON *entry,
                     bool mine);
    // Asks for the top in its own way. Gives 0 if that will come as news.
    int (*ask_for_top)(desktop_app *app, const table_source *source);
    // Whether the message, which came unasked, is the table's top.
    bool (*is_news)(desktop_app *app, const table_source *source, const cJSON *message);
    int refresh_ms; // The rows below the top follow its changes no oftener than this.
} table_kind;

// The texts must outlast the table. Each kind reads those that it needs.
struct table_source {
    const table_kind *kind;
    const char *mode;
    const char *period;
    const char *date; // A day of an earlier period, or null.
    const char *board;
    const char *club;  // Or null for everyone.
    const char *id;    // A season's, or a tournament's code.
    int level;         // 0 outside a campaign.
    int rules_version; // 0 for the current one.
    const cJSON *top;  // The table's own, while it draws rows.
};

// Starts zeroed.
typedef struct records_table {
    table_source source;
    records_fetch top;
    records_fetch own;   // The player's row, if the top lacks it.
    records_fetch lower; // The rows about those in sight, below the top.
    bool top_has_changed;
    int64_t refresh_due_ms;
    bool lower_is_stale;
    int64_t lower_due_ms;
    bool is_due;
    int64_t asked_ms;
    ui_scroll scroll;
} records_table;

void table_open(records_table *table, table_source source);
void table_close(records_table *table);
// Takes a copy of a top that the caller has.
void table_set_top(desktop_app *app, records_table *table, const cJSON *top);
// Returns whether the message brought the table's top.
bool table_message(desktop_app *app, records_table *table, const char *type, const cJSON *message);
// The player's row, or null.
const cJSON *table_own_row(const desktop_app *app, const records_table *table);
void table_frame(desktop_app *app, records_table *table, ui_rect area);

// For a kind's rows. These cut what they draw off `row`: the rank; a name, marked if it is the player's; and
// at the right, points.
void table_draw_rank(ui_context *ui, ui_rect *row, const cJSON *entry);
// The rank of one who has points. Without any, a medal would only say who came early.
void table_draw_scorer(ui_context *ui, ui_rect *row, const cJSON *entry);
void table_draw_name(desktop_app *app, ui_rect *row, const cJSON *entry, bool mine);
void table_draw_points(ui_context *ui, ui_rect *row, const cJSON *entry);
