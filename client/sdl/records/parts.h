// What the record screens share: ways from a name or a run to its screens, and words for what is missing.
#pragma once

#include "client/sdl/app/app.h"
#include "client/sdl/core/format.h"
#include "client/sdl/core/text.h"
#include "client/sdl/records/fetch.h"

#define RECORDS_RADIUS 14.0F
#define RECORDS_LIST 0x08031c66U
#define RECORDS_STRIPE 0xbea0ff0fU
#define RECORDS_HINT(...) UI_STYLE(.size = 12.5F, .color = UI_SOFT, __VA_ARGS__)

// The ground of a list's row, which is rounded where the list is.
void records_stripe(ui_context *ui, ui_rect list, ui_rect row);
// An arc of five gems, as large as `area` is high.
void records_crest(ui_context *ui, ui_rect area);
// A crest, a headline if any, and a reason, in the middle of `area`. Returns a row below them for buttons.
ui_rect records_absence(ui_context *ui, ui_rect area, const char *headline, const char *reason);
// Whether a press has just ended where it began, and so was no drag of the page.
bool records_is_click(ui_pointer pointer);
bool records_retry(ui_context *ui, ui_rect row);
// For a fetch with no body: a spinner, or `headline` and the cause. Returns whether to try again.
bool records_await(desktop_app *app, ui_rect area, const records_fetch *fetch, const char *headline);

// "Campaign · Level 3", "Sudoku · Level 3"
phrase_text records_run_title(const cJSON *run);
phrase_text records_age(const cJSON *record);
// "Playing since January 2030", of a profile. A house bot has no first day.
phrase_text records_tenure(const cJSON *player);

// What a score was made in.
typedef struct records_played {
    const char *game;
    const char *mode;
} records_played;

records_played records_played_in(const cJSON *run);

// These two cut what they draw off `area`.
// A record's `name`, which leads to its `playerId`.
void records_name(desktop_app *app, ui_rect *area, const cJSON *record, ui_text_style style);
// The replay and the ghost of its `runId`, at the right. `by` is what names the run in their labels:
// "player", "score" or "winner".
void records_run_links(desktop_app *app, ui_rect *area, const cJSON *record, records_played played,
                       const char *by);
// Cuts a record's `score` off the right of `area`.
void records_score(ui_context *ui, ui_rect *area, const cJSON *record, records_played played);
