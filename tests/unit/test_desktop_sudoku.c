// The desktop's Sudoku page: digits on their way, and notes.
#include "client/sdl/games/sudoku/page.h"
#include "tests/unit/support/test.h"

static void read_text(sudoku_page *page, const char *json) {
    cJSON *state = cJSON_Parse(json);
    assert_non_null(state);
    page_read(page, state);
    cJSON_Delete(state);
}

// The digit that goes next, or 0.
static int next_sent(sudoku_page *page) {
    page_entry entry;
    return page_take_entry(page, &entry) ? entry.digit : 0;
}

static void a_second_digit_for_a_cell_goes_only_if_the_first_was_wrong(void **state) {
    (void)state;
    sudoku_page page = {0};
    const page_entry typed[] = {
        {.digit = 1}, {.digit = 1}, {.digit = 2}, {.digit = 3}, {.cell = 1, .digit = 4}};
    for (size_t i = 0; i < COUNT_OF(typed); i++) {
        page_enter(&page, typed[i]);
    }
    assert_int_equal(next_sent(&page), 1);
    assert_int_equal(next_sent(&page), 4);
    assert_int_equal(next_sent(&page), 0);
    page_settle(&page, typed[0]);
    assert_int_equal(page.notes.wrong[0], sudoku_bit(1));
    assert_int_equal(next_sent(&page), 2);
    read_text(&page, "{\"board\":{\"rows\":[\"2........\"]}}");
    page_settle(&page, typed[2]);
    assert_int_equal(next_sent(&page), 0);
    assert_int_equal(page.entry_count, 1);
}

static void notes_are_written_as_the_page_writes_them(void **state) {
    (void)state;
    sudoku_page page = {0};
    char text[PAGE_NOTES_SIZE];
    page_write_notes(&page, text);
    assert_string_equal(text, "");
    page.notes.marks[1] = sudoku_bit(1) | sudoku_bit(9);
    page_write_notes(&page, text);
    assert_int_equal(text_length(text), 243);
    assert_memory_equal(text, "000101000", 9);
    page.notes.wrong[80] = sudoku_bit(4) | sudoku_bit(2);
    page_write_notes(&page, text);
    assert_string_equal(text + 480, "00000a");

    sudoku_page other = {0};
    page_read_notes(&other, text);
    assert_memory_equal(&other.notes, &page.notes, sizeof page.notes);
    text[300] = '\0';
    page_read_notes(&other, text);
    assert_int_equal(other.notes.marks[1], 0);
}

static void every_digit_of_every_cell_fits_and_only_a_few_go_at_once(void **state) {
    (void)state;
    sudoku_page page = {0};
    for (int i = 0; i < 2 * PAGE_ENTRIES_MAX; i++) {
        page_enter(&page, (page_entry){.cell = (uint8_t)(i / 9 % 81), .digit = (uint8_t)(1 + i % 9)});
    }
    int sent = 0;
    while (next_sent(&page)) {
        sent++;
    }
    assert_int_equal(page.entry_count, PAGE_ENTRIES_MAX);
    assert_int_equal(sent, PAGE_UNANSWERED_MAX);
}

static void a_placed_digit_is_rubbed_out_of_its_houses(void **state) {
    (void)state;
    sudoku_page page = {0};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        page.notes.marks[cell] = SUDOKU_ALL_DIGITS;
    }
    read_text(&page, "{\"board\":{\"rows\":[\"5........\"]}}");
    int without = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        without += page.notes.marks[cell] == (SUDOKU_ALL_DIGITS ^ sudoku_bit(5));
    }
    assert_int_equal(without, 20);
    assert_int_equal(page.notes.marks[0], 0);
    assert_int_equal(page_left(&page, 5), 8);
}

static void a_state_of_nonsense_reads_as_blank(void **state) {
    (void)state;
    static const char *const states[] = {
        "7", "{\"board\":{\"rows\":[7,\"12\",\"0x:-/ abc\"]},\"filled\":[null,\"#\"]}",
        "{\"board\":[],\"filled\":\"#########\"}"};
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        sudoku_page page = {0};
        read_text(&page, states[i]);
        assert_memory_equal(&page.digits, &(sudoku_grid){0}, sizeof page.digits);
        assert_memory_equal(page.kinds, (uint8_t[SUDOKU_CELLS]){PAGE_BLANK}, sizeof page.kinds);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_digit_for_a_cell_goes_only_if_the_first_was_wrong),
        cmocka_unit_test(notes_are_written_as_the_page_writes_them),
        cmocka_unit_test(every_digit_of_every_cell_fits_and_only_a_few_go_at_once),
        cmocka_unit_test(a_placed_digit_is_rubbed_out_of_its_houses),
        cmocka_unit_test(a_state_of_nonsense_reads_as_blank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
