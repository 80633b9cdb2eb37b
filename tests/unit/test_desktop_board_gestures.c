// The desktop board's layout, and how taps, drags and keys become swaps.
#include "client/sdl/games/match3/gesture.h"
#include "tests/unit/support/test.h"

static gem_gesture fresh_gesture(void) {
    gem_gesture gesture = {0};
    gesture_reset(&gesture, 6);
    return gesture;
}

static gesture_outcome click(gem_gesture *gesture, float x, float y) {
    gesture_press(gesture, (gem_point){x, y});
    return gesture_release(gesture);
}

static void assert_swapped(const gem_gesture *gesture, gesture_outcome outcome, const char *expected) {
    char move[GEMS_MOVE_SIZE];
    assert_int_equal(outcome, GESTURE_SWAPPED);
    gems_write_move(gesture->swap, move);
    assert_string_equal(move, expected);
    assert_int_equal(gesture->selected, GEMS_NO_CELL);
}

static int cell_under(const gem_layout *layout, int x_px, int y_px) {
    return gesture_cell_at(gesture_locate(layout, (float)x_px, (float)y_px), layout->size);
}

static void cells_are_hit_to_the_pixel_at_any_size(void **state) {
    (void)state;
    gem_layout layout;
    for (int width_px = 40; width_px < 3000; width_px += 37) {
        const int size = 5 + width_px % 4;
        assert_true(gesture_fit(10, 20, (float)width_px, 900, size, &layout));
        assert_in_range(layout.left_px, 10, 10 + width_px - layout.side_px);
        assert_in_range(layout.top_px, 20, 920 - layout.side_px);
        assert_true(layout.side_px + 1 >= (width_px < 900 ? width_px : 900));
        const int left_px = layout.left_px + layout.border_px;
        const int bottom_px = layout.top_px + layout.side_px - layout.border_px - 1;
        assert_int_equal(cell_under(&layout, left_px + layout.cell_px - 1, bottom_px),
                         gems_cell(0, size - 1));
        assert_int_equal(cell_under(&layout, left_px + layout.cell_px, bottom_px), gems_cell(1, size - 1));
        assert_int_equal(cell_under(&layout, left_px - 1, bottom_px), GEMS_NO_CELL);
        assert_int_equal(cell_under(&layout, left_px, bottom_px + 1), GEMS_NO_CELL);
    }
    assert_false(gesture_fit(0, 0, 500, 0, 8, &layout));
}

static void two_clicks_swap_only_neighbours(void **state) {
    (void)state;
    gem_gesture gesture = fresh_gesture();
    assert_int_equal(click(&gesture, 0.5F, 0.5F), GESTURE_SELECTED);
    assert_int_equal(click(&gesture, 0.5F, 0.5F), GESTURE_NOTHING);
    assert_int_equal(click(&gesture, 1.5F, 0.5F), GESTURE_SELECTED);
    assert_int_equal(click(&gesture, 2.5F, 1.5F), GESTURE_SELECTED);
    assert_swapped(&gesture, click(&gesture, 2.5F, 2.5F), "c2c3");
}

static void a_drag_swaps_once_and_never_off_the_board(void **state) {
    (void)state;
    gem_gesture gesture = fresh_gesture();
    gesture_press(&gesture, (gem_point){5.5F, 2.5F});
    assert_int_equal(gesture_drag(&gesture, (gem_point){5.3F, 2.6F}), GESTURE_NOTHING);
    assert_int_equal(gesture_drag(&gesture, (gem_point){6.5F, 2.5F}), GESTURE_NOTHING);
    assert_swapped(&gesture, gesture_drag(&gesture, (gem_point){5.2F, -9}), "f3f2");
    assert_int_equal(gesture_drag(&gesture, (gem_point){1, 2.5F}), GESTURE_NOTHING);
    assert_int_equal(gesture_release(&gesture), GESTURE_NOTHING);
}

static void arrows_move_the_cursor_or_the_selected_gem(void **state) {
    (void)state;
    gem_gesture gesture = fresh_gesture();
    gesture_arrow(&gesture, -1, 0);
    gesture_arrow(&gesture, 0, 1);
    gesture_jump(&gesture, 5);
    assert_int_equal(gesture_tap(&gesture, gesture.cursor), GESTURE_SELECTED);
    assert_int_equal(gesture_arrow(&gesture, 1, 0), GESTURE_NOTHING);
    assert_swapped(&gesture, gesture_arrow(&gesture, 0, 1), "f2f3");
    gesture_reset(&gesture, 5);
    assert_int_equal(gesture.cursor, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_are_hit_to_the_pixel_at_any_size),
        cmocka_unit_test(two_clicks_swap_only_neighbours),
        cmocka_unit_test(a_drag_swaps_once_and_never_off_the_board),
        cmocka_unit_test(arrows_move_the_cursor_or_the_selected_gem),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
