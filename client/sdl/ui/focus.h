// Where the focus goes among a frame's widgets. Results are indexes, and -1 is none.
#pragma once

#include <stdint.h>

#include "client/sdl/ui/layout.h"

typedef struct ui_target {
    uint64_t id, name; // Widgets of one label share a name.
    ui_rect area;
    ui_point place;   // Its middle, were nothing scrolled.
    int64_t ready_ms; // From when it acts; 0 while it is disabled or below a modal layer.
    int layer;
    bool focusable, is_default;
} ui_target;

int ui_focus_find(const ui_target *targets, int count, uint64_t id);
// The default widget, or else the first.
int ui_focus_first(const ui_target *targets, int count);
// `step` is 1 or -1. There is a stop on none between the last widget and the first.
int ui_focus_step(const ui_target *targets, int count, int from, int step);
// The nearest in a direction such as {0, -1}; those in line come before those off to a side.
int ui_focus_toward(const ui_target *targets, int count, ui_rect from, ui_point direction);
// The widget standing where `gone` stood, as when a button changes its label.
int ui_focus_heir(const ui_target *targets, int count, const ui_target *gone);
