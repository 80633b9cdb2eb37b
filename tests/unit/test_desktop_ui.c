// The toolkit's pure parts: layout, focus and text editing.
#include <string.h>

#include "client/sdl/ui/edit.h"
#include "client/sdl/ui/focus.h"
#include "client/sdl/ui/layout.h"
#include "tests/unit/support/test.h"

static void strips_never_take_more_than_there_is(void **state) {
    (void)state;
    ui_rect area = {10, 20, 100, 50};
    assert_true(ui_cut_top(&area, 30).y == 20 && area.y == 50);
    assert_true(ui_cut_right(&area, 40).x == 70 && area.w == 60);
    assert_true(ui_column(area, 1, 2, 10).x == 45);
    assert_true(ui_cut_bottom(&area, 99).h == 20 && area.h == 0);
    assert_true(ui_inset(area, 99, 0).w == 0);
}

static void every_window_leaves_room_for_a_screen(void **state) {
    (void)state;
    for (int width = 360; width <= 3840; width += 87) {
        for (int height = 480; height <= 2160; height += 56) {
            float scale = ui_fit_scale(width, height);
            assert_true((float)width / scale > (height > width ? 379 : 719));
            assert_true((float)height / scale > (height > width ? 639 : 519));
        }
    }
    assert_true(ui_fit_scale(1280, 760) == 1 && ui_fit_scale(2560, 1520) == 2);
}

static void focus_prefers_what_is_in_line_and_skips_the_disabled(void **state) {
    (void)state;
    const ui_target targets[] = {
        {.area = {0, 0, 50, 40}, .focusable = true},
        {.area = {60, 0, 50, 40}},
        {.area = {150, 0, 50, 40}, .focusable = true},
        {.area = {60, 80, 50, 40}, .focusable = true, .is_default = true},
    };
    assert_int_equal(ui_focus_toward(targets, 4, targets[0].area, (ui_point){1, 0}), 2);
    assert_int_equal(ui_focus_toward(targets, 4, targets[0].area, (ui_point){0, 1}), 3);
    assert_int_equal(ui_focus_toward(targets, 4, targets[0].area, (ui_point){0, -1}), -1);
    assert_int_equal(ui_focus_step(targets, 4, 0, 1), 2);
    assert_int_equal(ui_focus_step(targets, 4, 3, 1), -1);
    assert_int_equal(ui_focus_step(targets, 4, -1, -1), 3);
    assert_int_equal(ui_focus_first(targets, 4), 3);
    assert_int_equal(ui_focus_heir(targets, 4, &(ui_target){.area = {140, 0, 70, 40}}), 2);
}

static void typing_keeps_whole_characters(void **state) {
    (void)state;
    char text[8] = "";
    ui_edit edit = {.text = text, .size = sizeof text};
    assert_true(ui_edit_insert(&edit, "a\n\xff\xed\xa0\x80Д宝石"));
    assert_string_equal(text, "aД宝");
    assert_false(ui_edit_insert(&edit, "ë"));
    ui_edit_move(&edit, UI_MOVE_LEFT, false);
    assert_true(ui_edit_erase(&edit, UI_MOVE_LEFT));
    assert_string_equal(text, "a宝");
}

static void a_selection_is_replaced_and_marks_stay_with_their_letter(void **state) {
    (void)state;
    char text[32] = "one two";
    ui_edit edit = {.caret = 99};
    ui_edit_attach(&edit, text, sizeof text);
    assert_int_equal(edit.caret, strlen(text));
    ui_edit_move(&edit, UI_MOVE_WORD_LEFT, false);
    ui_edit_move(&edit, UI_MOVE_END, true);
    ui_edit_insert(&edit, "Zoe\u0308");
    ui_edit_erase(&edit, UI_MOVE_LEFT);
    assert_string_equal(text, "one Zo");
    assert_false(ui_edit_erase(&edit, UI_MOVE_RIGHT));
}

static void a_joined_character_is_kept_and_erased_whole(void **state) {
    (void)state;
    static const char *const joined[] = {"👩🏽\u200d💻", "1\ufe0f\u20e3", "葛\U000e0100", "ی\u200c",
                                         "ප්\u200d"};
    for (size_t i = 0; i < sizeof joined / sizeof *joined; i++) {
        char text[32] = "";
        ui_edit edit = {0};
        ui_edit_attach(&edit, text, sizeof text);
        ui_edit_insert(&edit, "a");
        ui_edit_insert(&edit, joined[i]);
        assert_string_equal(text + 1, joined[i]);
        ui_edit_erase(&edit, UI_MOVE_LEFT);
        assert_string_equal(text, "a");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_joined_character_is_kept_and_erased_whole),
        cmocka_unit_test(strips_never_take_more_than_there_is),
        cmocka_unit_test(every_window_leaves_room_for_a_screen),
        cmocka_unit_test(focus_prefers_what_is_in_line_and_skips_the_disabled),
        cmocka_unit_test(typing_keeps_whole_characters),
        cmocka_unit_test(a_selection_is_replaced_and_marks_stay_with_their_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
