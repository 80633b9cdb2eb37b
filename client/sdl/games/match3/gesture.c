#include "client/sdl/games/match3/gesture.h"

#include <math.h>

#include "generated/match3_effects.h"

enum {
    CELL_MIN_PX = 2,
    SIDE_MAX_PX = 4096,
};

bool gesture_fit(float left_px, float top_px, float width_px, float height_px, int size, gem_layout *layout) {
    const float room_px = floorf(fminf(SIDE_MAX_PX, fminf(width_px, height_px)));
    const int cell_px = (int)(room_px * (1 - 2 * MATCH3_FRAME_SHARE) / (float)size);
    if (cell_px < CELL_MIN_PX) {
        return false;
    }
    const int border_px = ((int)room_px - cell_px * size) / 2;
    const int side_px = cell_px * size + 2 * border_px;
    *layout = (gem_layout){
        .size = size,
        .left_px = (int)floorf(left_px + (width_px - (float)side_px) / 2),
        .top_px = (int)floorf(top_px + (height_px - (float)side_px) / 2),
        .side_px = side_px,
        .cell_px = cell_px,
        .border_px = border_px,
    };
    return true;
}

gem_point gesture_locate(const gem_layout *layout, float x_px, float y_px) {
    return (gem_point){(x_px - (float)(layout->left_px + layout->border_px)) / (float)layout->cell_px,
                       (y_px - (float)(layout->top_px + layout->border_px)) / (float)layout->cell_px};
}

int gesture_cell_at(gem_point point, int size) {
    return gems_cell_within((int)floorf(point.x), (int)floorf(point.y), size);
}

static int neighbour(const gem_gesture *gesture, int cell, int columns, int rows) {
    return gems_cell_within(gems_column(cell) + columns, gems_row(cell) + rows, gesture->size);
}

void gesture_reset(gem_gesture *gesture, int size) {
    gesture->size = size;
    gesture->selected = GEMS_NO_CELL;
    gesture->pressed = GEMS_NO_CELL;
    if (neighbour(gesture, gesture->cursor, 0, 0) == GEMS_NO_CELL) {
        gesture->cursor = 0;
    }
}

static gesture_outcome swap_with(gem_gesture *gesture, int from, int to) {
    if (to == GEMS_NO_CELL) {
        return GESTURE_NOTHING;
    }
    gesture_reset(gesture, gesture->size);
    gesture->swap = (gems_move){from, to};
    gesture->cursor = to;
    return GESTURE_SWAPPED;
}

void gesture_press(gem_gesture *gesture, gem_point point) {
    gesture->pressed = gesture_cell_at(point, gesture->size);
    gesture->pressed_at = point;
}

gesture_outcome gesture_drag(gem_gesture *gesture, gem_point point) {
    const float x = point.x - gesture->pressed_at.x;
    const float y = point.y - gesture->pressed_at.y;
    if (gesture->pressed == GEMS_NO_CELL || fmaxf(fabsf(x), fabsf(y)) < MATCH3_DRAG_REACH) {
        return GESTURE_NOTHING;
    }
    const bool across = fabsf(x) > fabsf(y);
    const int way = (across ? x : y) > 0 ? 1 : -1;
    return swap_with(gesture, gesture->pressed,
                     neighbour(gesture, gesture->pressed, across ? way : 0, across ? 0 : way));
}

gesture_outcome gesture_release(gem_gesture *gesture) {
    const int cell = gesture->pressed;
    gesture->pressed = GEMS_NO_CELL;
    return cell == GEMS_NO_CELL ? GESTURE_NOTHING : gesture_tap(gesture, cell);
}

gesture_outcome gesture_tap(gem_gesture *gesture, int cell) {
    gesture->cursor = cell;
    if (gesture->selected == cell) {
        gesture->selected = GEMS_NO_CELL;
        return GESTURE_NOTHING;
    }
    if (gesture->selected != GEMS_NO_CELL && gems_distance(gesture->selected, cell) == 1) {
        return swap_with(gesture, gesture->selected, cell);
    }
    gesture->selected = cell;
    return GESTURE_SELECTED;
}

gesture_outcome gesture_arrow(gem_gesture *gesture, int columns, int rows) {
    const int target = neighbour(gesture, gesture->cursor, columns, rows);
    if (gesture->selected != GEMS_NO_CELL) {
        return swap_with(gesture, gesture->selected, target);
    }
    if (target != GEMS_NO_CELL) {
        gesture->cursor = target;
    }
    return GESTURE_NOTHING;
}

void gesture_jump(gem_gesture *gesture, int column) {
    gesture->cursor = gems_cell(column, gems_row(gesture->cursor));
    gesture->selected = GEMS_NO_CELL;
}
