#include "client/sdl/ui/layout.h"

#include <math.h>

// Beyond this many window units on the shorter side, everything grows with the window.
#define NATURAL_SIDE 760.0F

float ui_clamp(float value, float low, float high) {
    return fmaxf(low, fminf(value, high));
}

ui_rect ui_cut_top(ui_rect *area, float height) {
    ui_rect strip = {area->x, area->y, area->w, ui_clamp(height, 0, area->h)};
    area->y += strip.h;
    area->h -= strip.h;
    return strip;
}

ui_rect ui_cut_bottom(ui_rect *area, float height) {
    height = ui_clamp(height, 0, area->h);
    area->h -= height;
    return (ui_rect){area->x, area->y + area->h, area->w, height};
}

ui_rect ui_cut_left(ui_rect *area, float width) {
    ui_rect strip = {area->x, area->y, ui_clamp(width, 0, area->w), area->h};
    area->x += strip.w;
    area->w -= strip.w;
    return strip;
}

ui_rect ui_cut_right(ui_rect *area, float width) {
    width = ui_clamp(width, 0, area->w);
    area->w -= width;
    return (ui_rect){area->x + area->w, area->y, width, area->h};
}

ui_point ui_center(ui_rect area) {
    return (ui_point){area.x + area.w / 2, area.y + area.h / 2};
}

ui_rect ui_around(ui_point center, float width, float height) {
    width = fmaxf(width, 0);
    height = fmaxf(height, 0);
    return (ui_rect){center.x - width / 2, center.y - height / 2, width, height};
}

ui_rect ui_inset(ui_rect area, float dx, float dy) {
    return ui_around(ui_center(area), area.w - 2 * dx, area.h - 2 * dy);
}

ui_rect ui_offset(ui_rect area, float dx, float dy) {
    return (ui_rect){area.x + dx, area.y + dy, area.w, area.h};
}

ui_rect ui_centered(ui_rect area, float width, float height) {
    return ui_around(ui_center(area), fminf(width, area.w), fminf(height, area.h));
}

static float part_of(float length, int count, float gap) {
    return count > 0 ? fmaxf(0, (length - gap * (float)(count - 1)) / (float)count) : 0;
}

ui_rect ui_column(ui_rect area, int index, int count, float gap) {
    float width = part_of(area.w, count, gap);
    return (ui_rect){area.x + (width + gap) * (float)index, area.y, width, area.h};
}

ui_rect ui_row(ui_rect area, int index, int count, float gap) {
    float height = part_of(area.h, count, gap);
    return (ui_rect){area.x, area.y + (height + gap) * (float)index, area.w, height};
}

ui_rect ui_intersect(ui_rect a, ui_rect b) {
    float x = fmaxf(a.x, b.x);
    float y = fmaxf(a.y, b.y);
    return (ui_rect){x, y, fmaxf(0, fminf(a.x + a.w, b.x + b.w) - x),
                     fmaxf(0, fminf(a.y + a.h, b.y + b.h) - y)};
}

bool ui_contains(ui_rect area, ui_point point) {
    return point.x >= area.x && point.x < area.x + area.w && point.y >= area.y && point.y < area.y + area.h;
}

float ui_fit_scale(int window_width, int window_height) {
    float width = fmaxf((float)window_width, 1);
    float height = fmaxf((float)window_height, 1);
    float largest = height > width ? fminf(width / 380, height / 640) : fminf(width / 720, height / 520);
    return fminf(largest, fmaxf(1, fminf(width, height) / NATURAL_SIDE));
}
