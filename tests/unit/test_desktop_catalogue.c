#include <stdlib.h>

#include "client/sdl/core/text.h"
#include "tests/unit/support/test.h"

static void a_count_picks_its_form_and_is_written_as_a_number(void **state) {
    (void)state;
    assert_string_equal(TR("common:points", WITH(count, 0)).text, "0 points");
    assert_string_equal(TR("common:points", WITH(count, 1)).text, "1 point");
    assert_string_equal(TR("common:points", WITH(count, 1200)).text, "1,200 points");
}

static void a_blank_stays_text(void **state) {
    (void)state;
    assert_string_equal(TR("common:levelNumber", WITH(level, "{level} %s")).text, "Level {level} %s");
}

static void words_that_the_catalogue_lacks_are_left_as_they_are(void **state) {
    (void)state;
    assert_string_equal(translate("My {own} level"), "My {own} level");
    assert_string_equal(translate("common:levelNumber"), "common:levelNumber");
    assert_null(tr_key("error:", "from_a_later_server"));
}

static void the_pseudo_language_marks_each_word_but_no_blank(void **state) {
    (void)state;
    setenv("LANGUAGE", "en_XA", 1);
    assert_string_equal(text_marked("Go {name}, it’s 3").text, "Go\u0323 {name}, it\u0323’s\u0323 3");
    unsetenv("LANGUAGE");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_count_picks_its_form_and_is_written_as_a_number),
        cmocka_unit_test(a_blank_stays_text),
        cmocka_unit_test(words_that_the_catalogue_lacks_are_left_as_they_are),
        cmocka_unit_test(the_pseudo_language_marks_each_word_but_no_blank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
