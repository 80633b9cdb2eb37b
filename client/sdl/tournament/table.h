// A tournament's table, whose source's `id` is its code; and the podium that tops it in the end.
#pragma once

#include "client/sdl/records/table.h"

#define TOURNAMENT_PODIUM_HEIGHT 170.0F

extern const table_kind tournament_table;

// That takes points, and two who played.
bool tournament_has_podium(const cJSON *tournament);
// `shown_ms` is how long it has been on show, for its steps to rise.
void tournament_draw_podium(ui_context *ui, ui_rect area, const cJSON *tournament, int64_t shown_ms);
