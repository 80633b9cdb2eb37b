// The desktop client's races, apart from drawing: the running order, the wording and the tiles' layout.
#include "client/sdl/race/layout.h"
#include "client/sdl/race/words.h"
#include "tests/unit/support/test.h"

// JSON with single quotes. The tree lasts until the next call; null only frees it.
static const cJSON *json(const char *text) {
    static cJSON *last;
    phrase_text line = phrase_of("%s", text ? text : "");
    for (char *at = line.text; *at; at++) {
        *at = (char)(*at == '\'' ? '"' : *at);
    }
    cJSON_Delete(last);
    last = cJSON_Parse(line.text);
    assert_true(last || !text);
    return last;
}

static void equal_scores_share_a_place_and_who_resigned_comes_last(void **state) {
    (void)state;
    race_field field = {0};
    race_field_begin(&field,
                     json("{'racers':[{'state':{'score':900,'over':'resigned'}},{'state':{'score':50}},"
                          "{'state':{'score':70}},{'state':{'score':70,'over':'moves'}}]}"),
                     0);
    const int places[] = {4, 3, 1, 1};
    const int rows[] = {3, 2, 0, 1};
    for (int index = 0; index < 4; index++) {
        assert_int_equal(race_field_place(&field, index), places[index]);
        assert_int_equal(race_field_row(&field, index), rows[index]);
    }
    race_field_clear(&field);
}

static void a_target_is_won_by_time_and_the_first_to_resign_is_last(void **state) {
    (void)state;
    race_field field = {0};
    race_field_begin(&field,
                     json("{'byTime':true,'racers':[{'clockMs':300000,'state':{'score':900,'over':'won'}},"
                          "{'clockMs':1500,'state':{'score':400,'over':'won'}},{'state':{'score':950}},"
                          "{'clockMs':10,'state':{'score':250,'over':'resigned'}},"
                          "{'clockMs':20,'state':{'score':50,'over':'resigned'}}]}"),
                     0);
    const int places[] = {2, 1, 3, 5, 4};
    for (int index = 0; index < 5; index++) {
        assert_int_equal(race_field_place(&field, index), places[index]);
    }
    race_field_clear(&field);
}

static void the_host_may_start_now_and_after_a_wait_whoever_is_ready(void **state) {
    (void)state;
    const char *seats = "'phase':'lobby','hostId':'a','players':[{'id':'a'},{'id':'b','ready':true},"
                        "{'id':'c','ready':true},{'id':'d'}]";
    const cJSON *room = json(phrase_of("{%s}", seats).text);
    assert_true(race_may_start_now(room, "a"));
    assert_false(race_may_start_now(room, "b"));
    room = json(phrase_of("{'openStart':true,%s}", seats).text);
    assert_true(race_may_start_now(room, "b"));
    assert_false(race_may_start_now(room, "d"));
    room = json(
        "{'phase':'lobby','hostId':'a','players':[{'id':'a'},{'id':'b','name':'Bo','connected':false}]}");
    assert_false(race_may_start_now(room, "a"));
    assert_string_equal(race_waiting_for(room, "a").text, "Waiting for Bo, who is away.");
}

static void rivals_start_from_my_board_unless_rated_or_resumed(void **state) {
    (void)state;
    race_field field = {0};
    race_field_begin(&field, json("{'state':{'ply':0,'board':{}},'racers':[{}]}"), 0);
    assert_true(message_has(field.racers[0].state, "board"));
    race_field_begin(&field, json("{'rated':true,'state':{'ply':0,'board':{}},'racers':[{}]}"), 0);
    assert_true(message_has(field.racers[0].state, "ply"));
    assert_false(message_has(field.racers[0].state, "board"));
    race_field_begin(&field, json("{'resumed':true,'state':{'score':90,'board':{}},'racers':[{}]}"), 0);
    assert_null(field.racers[0].state);
    race_field_clear(&field);
}

static void only_the_next_move_is_animated(void **state) {
    (void)state;
    race_field field = {0};
    race_field_begin(&field, json("{'delayMs':10000,'racers':[{'state':{'ply':0,'board':{}}}]}"), 0);
    race_racer *racer = &field.racers[0];
    assert_int_equal(race_racer_clock_ms(racer, 700), 0);
    assert_true(race_racer_report(racer, json("{'steps':[],'state':{'ply':1,'board':{}}}"), 100, 1000));
    assert_int_equal(race_racer_clock_ms(racer, 1500), 600);
    assert_false(race_racer_report(racer, json("{'steps':[],'state':{'ply':3,'board':{}}}"), 0, 0));
    assert_false(race_racer_report(racer, json("{'steps':[],'state':{'ply':4,'score':80}}"), 0, 0));
    assert_false(race_racer_report(racer, json("{'state':7}"), 0, 0));
    assert_int_equal(racer->score, 80);
    race_field_begin(&field, json("{'racers':[1,null,'x',[],{},{},{},{},{},{}]}"), 0);
    assert_int_equal(field.count, RACERS_MAX);
    race_field_clear(&field);
}

static void the_headline_is_from_the_readers_side(void **state) {
    (void)state;
    const cJSON *three = json("{'places':[{'playerId':'a','name':'Ada','place':1},"
                              "{'playerId':'b','place':2},{'playerId':'c','place':3}]}");
    assert_string_equal(race_headline(three, "a").text, "You win!");
    assert_string_equal(race_headline(three, "c").text, "You came 3rd");
    assert_string_equal(race_headline(three, "watcher").text, "Ada wins");
    assert_string_equal(race_headline(json("{'places':[{'place':1},{'place':1}]}"), "a").text,
                        "A dead heat!");
    assert_string_equal(race_headline(json("{'places':[{'reason':'aborted'}]}"), "a").text,
                        "Race interrupted");
}

static void figures_read_as_on_the_page(void **state) {
    (void)state;
    const cJSON *playing = json("{'movesLeft':1,'deadlineMs':120000}");
    assert_string_equal(race_progress(playing, 19001).text, "1 move · 1:41");
    assert_string_equal(race_progress(playing, 130000).text, "1 move · 0 s");
    assert_string_equal(race_progress(json("{'over':'lost'}"), 0).text, "Out");
    const cJSON *place = json("{'ratingBefore':1500,'ratingAfter':1337.7,'provisional':true}");
    assert_string_equal(race_rating_change(place).text, "Rating 1338? (−162)");
    const cJSON *ghost = json("{'name':'Ada','score':50}");
    assert_string_equal(race_ghost_outcome(1002100, ghost).text, "You beat Ada’s ghost by 1,002,050 points!");
    assert_string_equal(race_ghost_outcome(49, ghost).text, "Ada’s ghost wins by 1 point.");
    const cJSON *room = json("{'phase':'lobby','players':[{'id':'a','ready':true},{'id':'b','name':'Bo'}]}");
    assert_string_equal(race_waiting_for(room, "a").text, "Waiting for Bo.");
    assert_string_equal(race_waiting_for(room, "b").text, "Everyone is waiting for you.");
}

static void assert_tiled(ui_rect bounds, const race_tile *tiles, int count, int own) {
    for (int index = 0; index < count; index++) {
        race_tile tile = tiles[index];
        ui_rect inside = ui_intersect(bounds, tile.card);
        assert_float_equal(inside.w + inside.h, tile.card.w + tile.card.h, 0.1F);
        assert_float_equal(tile.board.w, tile.board.h, 0.1F);
        assert_int_equal(tile.board.w > 24, index != own);
        for (int other = 0; other < index; other++) {
            ui_rect shared = ui_intersect(tile.card, tiles[other].card);
            assert_float_equal(shared.w * shared.h, 0, 0.1F);
        }
    }
}

static void tiles_fit_without_overlapping(void **state) {
    (void)state;
    const ui_rect shapes[] = {
        {500, 20, 180, 460}, {10, 500, 360, 110}, {14, 80, 692, 400}, {14, 80, 352, 520}};
    race_tile tiles[RACERS_MAX];
    for (int count = 2; count <= RACERS_MAX; count++) {
        for (int shape = 0; shape < 2; shape++) {
            race_lay_out_beside(shapes[shape], count, 1, tiles);
            assert_tiled(shapes[shape], tiles, count, 1);
            race_lay_out_gallery(shapes[shape + 2], count, tiles);
            assert_tiled(shapes[shape + 2], tiles, count, -1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_scores_share_a_place_and_who_resigned_comes_last),
        cmocka_unit_test(a_target_is_won_by_time_and_the_first_to_resign_is_last),
        cmocka_unit_test(the_host_may_start_now_and_after_a_wait_whoever_is_ready),
        cmocka_unit_test(rivals_start_from_my_board_unless_rated_or_resumed),
        cmocka_unit_test(only_the_next_move_is_animated),
        cmocka_unit_test(the_headline_is_from_the_readers_side),
        cmocka_unit_test(figures_read_as_on_the_page),
        cmocka_unit_test(tiles_fit_without_overlapping),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    json(NULL);
    return failures;
}
