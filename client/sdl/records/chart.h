// Drawing plots.
#pragma once

#include "client/sdl/records/parts.h"
#include "client/sdl/records/plot.h"

// The axes and the ticks, whose figures stand to the left of `field`. A rating's are not grouped.
void chart_grid(ui_context *ui, ui_rect field, plot_axis axis, bool grouped);
// Fills between two lines whose points share their places across.
void chart_shade(ui_context *ui, const ui_point *first, const ui_point *second, int count, ui_color color);

// A profile's history. `middle` stands between the first and last dates; under the pointer, `tell` does.
typedef struct history_chart {
    const cJSON *history;
    history_plot plot;
    const char *span; // A key, with the blanks `first` and `last`.
    phrase_text middle;
    phrase_text (*tell)(const char *value, const char *date);
} history_chart;

// Returns the entry of the history that was clicked, or null.
const cJSON *chart_history(ui_context *ui, ui_rect area, const history_chart *chart);
