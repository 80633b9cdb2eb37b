#include "client/sdl/ui/focus.h"

#include <math.h>

#define SIDEWAYS_COST 4.0F
#define OFF_CENTER_COST 0.01F

int ui_focus_find(const ui_target *targets, int count, uint64_t id) {
    for (int i = 0; i < count; i++) {
        if (targets[i].focusable && targets[i].id == id) {
            return i;
        }
    }
    return -1;
}

int ui_focus_first(const ui_target *targets, int count) {
    for (int i = 0; i < count; i++) {
        if (targets[i].focusable && targets[i].is_default) {
            return i;
        }
    }
    return ui_focus_step(targets, count, -1, 1);
}

int ui_focus_step(const ui_target *targets, int count, int from, int step) {
    for (int i = (from < 0 && step < 0 ? count : from) + step; i >= 0 && i < count; i += step) {
        if (targets[i].focusable) {
            return i;
        }
    }
    return -1;
}

static float travel_cost(ui_rect from, ui_rect to, ui_point direction) {
    float dx = ui_center(to).x - ui_center(from).x;
    float dy = ui_center(to).y - ui_center(from).y;
    float gap_x = fabsf(dx) - (from.w + to.w) / 2;
    float gap_y = fabsf(dy) - (from.h + to.h) / 2;
    bool level = direction.x != 0;
    float ahead = level ? gap_x : gap_y;
    float overlap_allowed = (level ? fminf(from.w, to.w) : fminf(from.h, to.h)) / 2;
    if (dx * direction.x + dy * direction.y <= 0 || ahead < -overlap_allowed) {
        return INFINITY;
    }
    return ahead + SIDEWAYS_COST * fmaxf(0, level ? gap_y : gap_x) + OFF_CENTER_COST * fabsf(level ? dy : dx);
}

int ui_focus_toward(const ui_target *targets, int count, ui_rect from, ui_point direction) {
    int best = -1;
    float least = INFINITY;
    for (int i = 0; i < count; i++) {
        float cost = travel_cost(from, targets[i].area, direction);
        if (targets[i].focusable && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

int ui_focus_heir(const ui_target *targets, int count, const ui_target *gone) {
    ui_rect middle = ui_around(ui_center(gone->area), 2, 2);
    for (int i = 0; i < count; i++) {
        if (targets[i].focusable && targets[i].layer == gone->layer &&
            ui_contains(middle, ui_center(targets[i].area))) {
            return i;
        }
    }
    return -1;
}
