// A small screen on SDL's dummy display, sent bursts of events.
#include "client/sdl/ui/ui.h"
#include "tests/unit/support/test.h"

static ui_context *ui;

static struct form {
    char name[32];
    int saves, agreed, sheet_presses;
    bool asking;
    ui_scroll scroll;
    int digit, fresh_lefts, steps, rows_pressed, selects, board_presses;
    float rows_top;
} form;

static void draw_form(void) {
    ui_field(ui, (ui_rect){0, 0, 200, 40}, "Name", NULL, form.name, sizeof form.name);
    form.saves += ui_button(ui, (ui_rect){0, 50, 200, 40}, form.saves % 2 ? "Saved" : "Save");
    form.asking |= ui_button(ui, (ui_rect){0, 100, 200, 40}, "Leave");
    ui_rect list = ui_begin_scroll(ui, (ui_rect){0, 150 + form.rows_top, 200, 100}, &form.scroll, 400);
    for (int i = 0; i < 10; i++) {
        form.rows_pressed += ui_list_row(ui, ui_cut_top(&list, 40), "Row", false);
    }
    ui_end_scroll(ui);
    form.steps += ui_stepper(ui, (ui_rect){300, 0, 200, 40}, "Level", "1");
    int digit = ui_take_digit(ui);
    form.digit = digit >= 0 ? digit : form.digit;
    form.fresh_lefts += !ui_is_repeat(ui) && ui_take(ui, UI_ACTION_LEFT);
    form.selects += ui_take_pad(ui, SDL_CONTROLLER_BUTTON_BACK);
    form.board_presses += ui_pad(ui, SDL_CONTROLLER_BUTTON_Y);
    form.sheet_presses += ui_claim_pointer(ui, ui_screen(ui)).pressed;
    ui_answer answer = form.asking ? ui_confirm(ui, "Leave?", "Sure?", "Yes", "No") : UI_UNANSWERED;
    form.agreed += answer == UI_YES;
    form.asking &= answer == UI_UNANSWERED;
}

static void run_events(void) {
    for (int quiet_frames = 0; quiet_frames < 2;) {
        quiet_frames += !SDL_HasEvents(SDL_KEYDOWN, SDL_CONTROLLERBUTTONUP);
        ui_animate(ui);
        assert_true(ui_begin_frame(ui));
        draw_form();
        ui_end_frame(ui);
    }
}

static void read_screen(void) {
    run_events();
    SDL_Delay(UI_READING_MS + 2);
}

static void click(int x, int y) {
    SDL_PushEvent(&(SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = 1, .state = SDL_PRESSED, .x = x, .y = y}});
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = 1, .x = x, .y = y}});
}

static void press(SDL_Keycode key) {
    const SDL_Keysym keysym = {.scancode = SDL_GetScancodeFromKey(key), .sym = key};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
}

static void tap_controller(uint8_t button) {
    SDL_PushEvent(
        &(SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = button, .state = SDL_PRESSED}});
    SDL_PushEvent(&(SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONUP, .button = button}});
}

static int open_form(void **state) {
    (void)state;
    char error[128];
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    ui = ui_open(&(ui_options){.title = "Form", .width = 720, .height = 520}, error, sizeof error);
    assert_non_null(ui);
    form = (struct form){0};
    read_screen();
    return 0;
}

static int close_form(void **state) {
    (void)state;
    ui_close(ui);
    return 0;
}

static void no_click_of_a_burst_is_lost_or_goes_through_a_dialog(void **state) {
    (void)state;
    click(10, 60);
    click(10, 110);
    click(10, 60);
    read_screen();
    press(SDLK_RETURN);
    read_screen();
    click(10, 60);
    click(600, 60);
    run_events();
    assert_int_equal(form.saves, 2);
    assert_int_equal(form.agreed, 1);
    assert_int_equal(form.sheet_presses, 1);
}

static void a_double_click_acts_once_but_twice_on_a_stepper(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        click(i < 2 ? 10 : 490, i < 2 ? 160 : 20);
    }
    run_events();
    assert_int_equal(form.rows_pressed, 1);
    assert_int_equal(form.steps, 2);
}

static void a_row_that_has_just_moved_ignores_a_click_unless_it_was_scrolled(void **state) {
    (void)state;
    form.scroll.offset = 40;
    click(10, 160);
    run_events();
    assert_int_equal(form.rows_pressed, 1);
    form.rows_top = 40;
    click(10, 210);
    run_events();
    assert_int_equal(form.rows_pressed, 1);
    assert_int_equal(form.sheet_presses, 0);
}

static void a_question_ignores_an_enter_that_came_before_it_could_be_read(void **state) {
    (void)state;
    click(10, 110);
    press(SDLK_RETURN);
    press(SDLK_SPACE);
    read_screen();
    assert_true(form.asking);
    press(SDLK_RETURN);
    run_events();
    assert_int_equal(form.agreed, 1);
}

static void a_field_takes_text_only_once_it_is_composed(void **state) {
    (void)state;
    click(10, 10);
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "Дм"}});
    SDL_PushEvent(&(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "ほう"}});
    press(SDLK_BACKSPACE);
    run_events();
    assert_string_equal(form.name, "Дм");
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "宝石"}});
    press(SDLK_BACKSPACE);
    run_events();
    assert_string_equal(form.name, "Дм宝");
}

static void a_controller_keeps_a_renamed_button_and_scrolls_a_list(void **state) {
    (void)state;
    for (int i = 0; i < 3; i++) {
        tap_controller(i < 2 ? SDL_CONTROLLER_BUTTON_DPAD_DOWN : SDL_CONTROLLER_BUTTON_A);
    }
    read_screen();
    tap_controller(SDL_CONTROLLER_BUTTON_A);
    for (int i = 0; i < 11; i++) {
        tap_controller(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    run_events();
    assert_int_equal(form.saves, 2);
    assert_true(form.scroll.offset == 300);
}

static void a_focused_widget_keeps_a_controllers_buttons_only_from_a_board(void **state) {
    (void)state;
    for (int round = 0; round < 2; round++) {
        tap_controller(SDL_CONTROLLER_BUTTON_BACK);
        tap_controller(SDL_CONTROLLER_BUTTON_Y);
        tap_controller(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    run_events();
    assert_int_equal(form.selects, 2);
    assert_int_equal(form.board_presses, 1);
}

static void a_key_is_held_until_it_is_let_go_or_the_window_loses_the_focus(void **state) {
    (void)state;
    press(SDLK_z);
    press(SDLK_x);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym.scancode = SDL_SCANCODE_Z}});
    run_events();
    assert_true(ui_key_held(ui, SDL_SCANCODE_X) && !ui_key_held(ui, SDL_SCANCODE_Z));
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    run_events();
    assert_false(ui_key_held(ui, SDL_SCANCODE_X));
}

static void a_repeat_is_told_from_a_press_and_a_digit_is_known_by_its_place(void **state) {
    (void)state;
    const SDL_Keysym shifted_seven = {.scancode = SDL_SCANCODE_7, .sym = SDLK_AMPERSAND, .mod = KMOD_LSHIFT};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = shifted_seven}});
    press(SDLK_LEFT);
    run_events();
    assert_true(ui_key_held(ui, SDL_SCANCODE_LEFT));
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.sym = SDLK_LEFT}});
    run_events();
    assert_int_equal(form.digit, 7);
    assert_int_equal(form.fresh_lefts, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(no_click_of_a_burst_is_lost_or_goes_through_a_dialog, open_form,
                                        close_form),
        cmocka_unit_test_setup_teardown(a_double_click_acts_once_but_twice_on_a_stepper, open_form,
                                        close_form),
        cmocka_unit_test_setup_teardown(a_row_that_has_just_moved_ignores_a_click_unless_it_was_scrolled,
                                        open_form, close_form),
        cmocka_unit_test_setup_teardown(a_question_ignores_an_enter_that_came_before_it_could_be_read,
                                        open_form, close_form),
        cmocka_unit_test_setup_teardown(a_field_takes_text_only_once_it_is_composed, open_form, close_form),
        cmocka_unit_test_setup_teardown(a_focused_widget_keeps_a_controllers_buttons_only_from_a_board,
                                        open_form, close_form),
        cmocka_unit_test_setup_teardown(a_controller_keeps_a_renamed_button_and_scrolls_a_list, open_form,
                                        close_form),
        cmocka_unit_test_setup_teardown(a_key_is_held_until_it_is_let_go_or_the_window_loses_the_focus,
                                        open_form, close_form),
        cmocka_unit_test_setup_teardown(a_repeat_is_told_from_a_press_and_a_digit_is_known_by_its_place,
                                        open_form, close_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
