// What the desktop client makes of a review; its verdicts are those of tests/vectors/reviews.json, as on the
// page.
#include "client/sdl/records/plot.h"
#include "client/sdl/records/tape.h"
#include "client/sdl/review/reading.h"
#include "common/protocol/text_file.h"
#include "tests/unit/support/test.h"

// JSON with ' for ".
static cJSON *parse(const char *text) {
    char *copy = SDL_strdup(text);
    for (char *quote = copy; (quote = SDL_strchr(quote, '\''));) {
        *quote = '"';
    }
    cJSON *json = cJSON_Parse(copy);
    SDL_free(copy);
    assert_non_null(json);
    return json;
}

static review_reading side_of(const cJSON *side) {
    return (review_reading){.name = phrase_of("%s", message_text(side, "name")),
                            .accuracy = (int)message_whole(side, "accuracy", READING_NO_ACCURACY),
                            .luck = message_long(side, "luck"),
                            .deserved = message_long(side, "deserved"),
                            .moves = message_int(side, "moves")};
}

// Drops the marks that isolate a name.
static phrase_text plain(phrase_text words) {
    phrase_text kept = {0};
    size_t length = 0;
    for (const char *at = words.text; *at; at++) {
        if (SDL_strncmp(at, "\xe2\x81", 2) == 0) {
            at += 2;
        } else {
            kept.text[length++] = *at;
        }
    }
    return kept;
}

static void verdicts_are_the_pages(void **state) {
    (void)state;
    cJSON *vectors = text_file_read_json(TESTS_DIR "/vectors/reviews.json", UINT16_MAX, &(json_fault){0});
    assert_true(message_count(vectors, "verdicts") > 0);
    MESSAGE_EACH (row, vectors, "verdicts") {
        review_reading first = side_of(message_item(row, "sides.0"));
        review_reading rival = side_of(message_item(row, "sides.1"));
        phrase_text words = plain(
            review_verdict(&first, message_has(row, "sides.1") ? &rival : NULL, message_flag(row, "mine")));
        assert_string_equal(words.text, message_text(row, "words"));
    }
    cJSON_Delete(vectors);
}

static void a_reading_adds_up_and_says_what_it_leaves_out(void **state) {
    (void)state;
    cJSON *review = parse("{'score':250,'accuracy':null,'whole':true,'turns':["
                          "{'atMs':900,'points':50,'expected':80,'grade':'miss'},"
                          "{'atMs':2000,'points':150,'expected':60,'grade':'best'}]}");
    review_reading reading;
    review_read(&reading, review, "Ada");
    assert_int_equal(reading.accuracy, READING_NO_ACCURACY);
    assert_memory_equal(&reading.points[2], (&(review_point){2000, 200, 140}), sizeof(review_point));
    assert_memory_equal(reading.grade_counts, ((int[]){1, 0, 0, 1}), sizeof reading.grade_counts);
    assert_string_equal(review_omission(review, &reading).text,
                        "The finale’s 50 points are not counted here.");
    cJSON_ReplaceItemInObject(review, "whole", cJSON_CreateFalse());
    assert_string_equal(review_omission(review, &reading).text, "Only the first 2 moves were reviewed.");
    cJSON_Delete(review);
}

static void nonsense_stays_within_bounds(void **state) {
    (void)state;
    cJSON *review =
        parse("{'accuracy':900,'luck':1e300,'turns':[{'atMs':5,'grade':7},{'atMs':-9,'points':-4}]}");
    for (int i = 0; i < 2 * READING_TURNS_MAX; i++) {
        cJSON_AddItemToArray(cJSON_GetObjectItem(review, "turns"),
                             parse("{'points':1e300,'expected':1e300}"));
    }
    review_reading reading;
    review_read(&reading, review, "");
    assert_int_equal(reading.accuracy, 100);
    assert_int_equal(reading.moves, READING_TURNS_MAX);
    assert_memory_equal(&reading.points[2], (&(review_point){5, 0, 0}), sizeof(review_point));
    assert_in_range(plot_axis_over(0, reading.deserved).gaps, 1, PLOT_GAPS_MAX);
    cJSON *positions = parse("[{'turn':-1},{'turn':1e15},{'turn':'0'},{}]");
    MESSAGE_EACH (position, positions, "") {
        assert_null(review_turn_of(review, position));
    }
    cJSON_Delete(positions);
    cJSON_Delete(review);
}

static void a_swap_is_found_either_way_round(void **state) {
    (void)state;
    cJSON *position = parse("{'choices':[{'move':'a1b1'},{'move':'c2c3'},{'move':'c3c2'}]}");
    assert_ptr_equal(review_choice(position, "b1a1"), message_item(position, "choices.0"));
    assert_ptr_equal(review_choice(position, "c3c2"), message_item(position, "choices.2"));
    assert_null(review_choice(position, "a1a2"));
    assert_null(review_choice(position, ""));
    cJSON_Delete(position);
}

static void a_battles_grades_skip_what_arrived(void **state) {
    (void)state;
    cJSON *mine = parse("{'start':{},'endMs':50,'turns':[{'move':'+s9','atMs':10},{'move':'a1b1','atMs':20},"
                        "{'move':'+s20','atMs':30},{'move':'c1d1','atMs':40}]}");
    cJSON *theirs = parse("{'start':{},'turns':[{'move':'e1f1','atMs':10},{'move':'g1h1','atMs':30}]}");
    cJSON *review = parse("{'turns':[{'move':'a1b1'},{'move':'c1d1'}]}");
    replay_tape tape;
    assert_true(tape_open(&tape, mine, theirs));
    tape_seek(&tape, 15);
    assert_int_equal(tape_latest_move(&tape, 0), -1);
    tape_seek(&tape, 35);
    assert_ptr_equal(tape_judgement(&tape, tape_latest_move(&tape, 0), review),
                     message_item(review, "turns.0"));
    assert_null(tape_judgement(&tape, tape_latest_move(&tape, 1), review));
    tape_seek(&tape, 50);
    assert_ptr_equal(tape_judgement(&tape, tape_latest_move(&tape, 0), review),
                     message_item(review, "turns.1"));
    tape_close(&tape);
    cJSON_Delete(mine);
    cJSON_Delete(theirs);
    cJSON_Delete(review);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts_are_the_pages),
        cmocka_unit_test(a_reading_adds_up_and_says_what_it_leaves_out),
        cmocka_unit_test(nonsense_stays_within_bounds),
        cmocka_unit_test(a_swap_is_found_either_way_round),
        cmocka_unit_test(a_battles_grades_skip_what_arrived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
