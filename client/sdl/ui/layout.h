/* Rectangles in logical points. No helper returns a negative size. */
#pragma once

#include <stdbool.h>

typedef struct ui_point {
    float x, y;
} ui_point;

typedef struct ui_rect {
    float x, y, w, h;
} ui_rect;

/* Each takes a strip off `area` and returns it. */
ui_rect ui_cut_top(ui_rect *area, float height);
ui_rect ui_cut_bottom(ui_rect *area, float height);
ui_rect ui_cut_left(ui_rect *area, float width);
ui_rect ui_cut_right(ui_rect *area, float width);

/* Negative amounts grow the rectangle. */
ui_rect ui_inset(ui_rect area, float dx, float dy);
ui_rect ui_offset(ui_rect area, float dx, float dy);
/* A box in the middle of `area`, and no larger than it. */
ui_rect ui_centered(ui_rect area, float width, float height);
ui_rect ui_around(ui_point center, float width, float height);
ui_rect ui_column(ui_rect area, int index, int count, float gap);
ui_rect ui_row(ui_rect area, int index, int count, float gap);
ui_rect ui_intersect(ui_rect a, ui_rect b);
ui_point ui_center(ui_rect area);
bool ui_contains(ui_rect area, ui_point point);
float ui_clamp(float value, float low, float high);

/* Window units per point, such that a screen gets at least 720x520 points, or 380x640 when upright. */
float ui_fit_scale(int window_width, int window_height);
