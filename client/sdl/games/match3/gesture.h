// Where the cells lie, and how taps, drags and keys on them become swaps.
#pragma once

#include "client/sdl/games/match3/gems.h"

// In device pixels. Cells are a whole number of them, so gems at rest are sharp.
typedef struct gem_layout {
    int size; // Cells a side.
    int left_px, top_px, side_px;
    int cell_px;
    int border_px; // From the square's edge to the first cell.
} gem_layout;

// In cells, from the top left corner of a1.
typedef struct gem_point {
    float x, y;
} gem_point;

// The largest square that fits, centred. False where there is no room.
bool gesture_fit(float left_px, float top_px, float width_px, float height_px, int size, gem_layout *layout);
gem_point gesture_locate(const gem_layout *layout, float x_px, float y_px);
int gesture_cell_at(gem_point point, int size);

typedef struct gem_gesture {
    int size;
    int selected, pressed; // Or GEMS_NO_CELL.
    int cursor;
    gem_point pressed_at;
    gems_move swap; // After GESTURE_SWAPPED.
} gem_gesture;

typedef enum gesture_outcome {
    GESTURE_NOTHING,
    GESTURE_SELECTED,
    GESTURE_SWAPPED,
} gesture_outcome;

// Forgets any selection and any gesture under way.
void gesture_reset(gem_gesture *gesture, int size);
void gesture_press(gem_gesture *gesture, gem_point point);
gesture_outcome gesture_drag(gem_gesture *gesture, gem_point point);
// A tap counts on release, because a press beside the selected gem may yet become a drag elsewhere.
gesture_outcome gesture_release(gem_gesture *gesture);
gesture_outcome gesture_tap(gem_gesture *gesture, int cell);
// Moves the cursor, or swaps the selected gem that way.
gesture_outcome gesture_arrow(gem_gesture *gesture, int columns, int rows);
void gesture_jump(gem_gesture *gesture, int column);
