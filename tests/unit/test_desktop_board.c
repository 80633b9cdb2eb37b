// The desktop board's scenes and their order, under a clock that the tests turn.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/sdl/games/match3/director.h"
#include "client/sdl/games/match3/effects.h"
#include "client/sdl/net/message.h"
#include "common/protocol/json_reader.h"
#include "tests/unit/support/test.h"

enum {
    GAMES_MAX = 64,
    FRAME_MS = 25,
    LONG_AFTER_MS = 1000000,
};

static cJSON *games[GAMES_MAX], *playbacks[GAMES_MAX];
static int game_count, playback_count;
static gem_director director;
static gem_effects effects;
static gem_scene last_scene;
static bool kinds_seen[SCENE_FADE + 1];
static bool effects_seen[EFFECT_KIND_COUNT];

static void on_scene(void *listener, const gem_scene *scene, double start_ms) {
    effects_add_scene(listener, scene, start_ms);
    last_scene = *scene;
    kinds_seen[scene->kind] = true;
    for (int i = 0; i < effects.count; i++) {
        effects_seen[effects.list[i].kind] = true;
    }
}

static int read_lines(const char *path, cJSON *trees[GAMES_MAX]) {
    FILE *file = fopen(path, "r");
    char *line = NULL;
    size_t capacity = 0;
    int count = 0;
    while (file && count < GAMES_MAX && getline(&line, &capacity, file) > 0) {
        trees[count++] = cJSON_Parse(line);
    }
    free(line);
    return file && fclose(file) == 0 ? count : 0;
}

static int read_games(void **state) {
    (void)state;
    game_count = read_lines(TESTS_DIR "/vectors/match3.jsonl", games);
    playback_count = read_lines(TESTS_DIR "/vectors/match3-v2.jsonl", playbacks);
    director.on_scene = on_scene;
    director.listener = &effects;
    return game_count > 0 && playback_count > 0 ? 0 : -1;
}

static void take_rules(const cJSON *rules) {
    director.swap_ms = message_int(rules, "swapMs");
    director.step_ms = message_int(rules, "stepMs");
    director.lead = message_long(rules, "lead");
}

static int free_games(void **state) {
    (void)state;
    director_clear(&director);
    while (game_count > 0) {
        cJSON_Delete(games[--game_count]);
    }
    while (playback_count > 0) {
        cJSON_Delete(playbacks[--playback_count]);
    }
    return 0;
}

static int show_first_game(void **state) {
    (void)state;
    take_rules(NULL);
    director_show(&director, json_field(games[0], "start"));
    effects_clear(&effects);
    return 0;
}

static const cJSON *nth_moved(int index) {
    return json_field(cJSON_GetArrayItem(json_field(games[0], "turns"), index), "moved");
}

static gems_move move_of(const cJSON *moved) {
    gems_move move;
    assert_true(gems_read_move(cJSON_GetStringValue(json_field(moved, "move")), GEMS_SIDE_MAX, &move));
    return move;
}

static void assert_board_of(const gems_board *board, const cJSON *state) {
    gems_board reported;
    assert_true(gems_read_board(state, &reported));
    assert_memory_equal(board, &reported, sizeof reported);
}

static void assert_ends_at_rest(const gem_scene *scene) {
    gem_pose pose;
    int on_board = 0;
    scene_pose(scene, (float)scene_length_ms(scene), false, &pose);
    for (const gem_piece *piece = pose.pieces; piece < pose.pieces + pose.count; piece++) {
        const int cell = gems_cell_within((int)lroundf(piece->x), (int)lroundf(piece->y), scene->after.size);
        if (cell != GEMS_NO_CELL) {
            on_board++;
            assert_memory_equal(&piece->gem, &scene->after.at[cell], sizeof piece->gem);
            assert_true(fabsf(piece->x - roundf(piece->x)) + fabsf(piece->y - roundf(piece->y)) < 1e-3F);
            assert_true(fabsf(piece->scale - 1) + piece->squash + piece->flash < 1e-3F);
        }
    }
    assert_int_equal(on_board, scene->after.size * scene->after.size);
}

static void play_out(const cJSON *moved) {
    const cJSON *state = json_field(moved, "state");
    const int64_t ready_ms = message_whole(state, "readyMs", 0);
    int64_t now_ms = message_whole(moved, "atMs", 0);
    director_play(&director, moved, 1, (double)now_ms);
    for (; now_ms < ready_ms; now_ms += FRAME_MS) {
        const int64_t score = director.score;
        director_advance(&director, (double)now_ms);
        effects_expire(&effects, (double)now_ms);
        assert_true(director_is_moving(&director));
        assert_true(director.score >= score);
        assert_ends_at_rest(&last_scene);
    }
    assert_int_equal(director.score, message_whole(state, "score", 0));
    director_advance(&director, (double)ready_ms);
    assert_false(director_is_busy(&director));
    assert_board_of(&last_scene.after, state);
    assert_true(cJSON_Compare(director.state, state, true));
}

// Frost lands by the clock alone, as nothing in a playback tells of that.
static void play_back(const cJSON *playback) {
    take_rules(json_field(playback, "rules"));
    director_show(&director, json_field(playback, "start"));
    MESSAGE_EACH (turn, playback, "turns") {
        const int64_t at_ms = message_long(turn, "atMs");
        assert_false(director_send(&director, (double)at_ms, at_ms));
        const bool timed = message_has(turn, "state.deadlineMs"); // Or else frost lands after the steps.
        if (timed && message_count(turn, "steps") > 0 && !message_has(turn, "state.over")) {
            play_out(turn);
        } else {
            director_play(&director, turn, 1, (double)at_ms);
        }
    }
    director_update(&director, json_field(playback, "end"), (double)message_long(playback, "endMs"));
    director_advance(&director, LONG_AFTER_MS);
    assert_int_equal(director.score, message_long(playback, "score"));
    assert_memory_equal(&director.board, &director.latest, sizeof director.board);
}

static void every_worked_move_plays_out_to_its_board_in_the_rules_time(void **state) {
    (void)state;
    for (int i = 0; i < game_count; i++) {
        director_show(&director, json_field(games[i], "start"));
        for (const cJSON *turn = json_field(games[i], "turns")->child; turn; turn = turn->next) {
            if (json_field(turn, "moved")) {
                play_out(json_field(turn, "moved"));
            }
        }
        assert_false(effects_expire(&effects, (double)director.ready_ms + 1000));
    }
    for (int i = 0; i < playback_count; i++) {
        play_back(playbacks[i]);
    }
    assert_true(kinds_seen[SCENE_FINALE] && kinds_seen[SCENE_VERDICT]);
    assert_true(kinds_seen[SCENE_STEP] && kinds_seen[SCENE_SHUFFLE] && kinds_seen[SCENE_LEVEL]);
    assert_null(memchr(effects_seen, false, sizeof effects_seen));
}

static void a_refused_swap_slides_back(void **state) {
    (void)state;
    director_request(&director, move_of(nth_moved(0)));
    assert_true(director_send(&director, 0, 0));
    director_advance(&director, 1000);
    assert_true(director_is_busy(&director));
    assert_false(director_is_moving(&director));
    director_refuse(&director, 1000);
    director_advance(&director, 1000 + MATCH3_SWAP_MS);
    assert_int_equal(last_scene.kind, SCENE_REFUSAL);
    assert_false(director_is_busy(&director));
    assert_board_of(&director.board, json_field(games[0], "start"));
}

static void a_swap_made_in_a_cascade_is_held_until_the_run_is_ready(void **state) {
    (void)state;
    director_play(&director, nth_moved(0), 1, 0);
    director_request(&director, move_of(nth_moved(1)));
    assert_false(director_send(&director, 100, LONG_AFTER_MS));
    director_advance(&director, 600);
    assert_false(director_send(&director, 600, director.ready_ms - 1));
    assert_true(director_send(&director, 601, director.ready_ms));
    assert_true(gems_same_swap(director.sent, move_of(nth_moved(1))));
    assert_false(director_send(&director, 602, LONG_AFTER_MS));
}

static void a_late_reply_catches_up_with_the_run(void **state) {
    (void)state;
    const int64_t at_ms = message_long(nth_moved(0), "atMs");
    director_request(&director, move_of(nth_moved(0)));
    assert_true(director_send(&director, 0, at_ms));
    director_play(&director, nth_moved(0), 1, 250);
    director_advance(&director, (double)(director.ready_ms - at_ms - 1));
    assert_true(director_is_busy(&director));
    director_advance(&director, (double)(director.ready_ms - at_ms + 1));
    assert_false(director_is_busy(&director));
}

static void a_new_level_waits_while_it_is_held(void **state) {
    (void)state;
    cJSON *moved = cJSON_Duplicate(nth_moved(0), true);
    cJSON_ReplaceItemInObject(moved, "reset", cJSON_CreateString("level"));
    director.level_held = true;
    director_play(&director, moved, 1, 0);
    cJSON_Delete(moved);
    director_advance(&director, 5000);
    assert_true(director_is_busy(&director) && !director_is_moving(&director));
    director.level_held = false;
    director_advance(&director, 5000 + MATCH3_STEP_MS - 1);
    assert_int_equal(last_scene.kind, SCENE_LEVEL);
    assert_true(director_is_moving(&director));
}

static void a_flood_of_moves_skips_to_the_latest(void **state) {
    (void)state;
    for (int i = 0; i < DIRECTOR_SCENES_MAX; i++) {
        director_play(&director, nth_moved(i % 2), 1, 0);
    }
    director_advance(&director, LONG_AFTER_MS);
    assert_board_of(&director.board, json_field(nth_moved(1), "state"));
}

// Whatever it shows of a spoiled move, the next sound one puts right.
static void play_spoiled(const cJSON *moved) {
    gem_pose pose;
    show_first_game(NULL);
    director_play(&director, moved, 1, 0);
    for (int now_ms = 0; now_ms < 1000; now_ms += 4 * FRAME_MS) {
        director_advance(&director, now_ms);
        director_pose(&director, now_ms, &pose);
        assert_in_range(pose.count, 0, SCENE_PIECES_MAX);
    }
    director_play(&director, nth_moved(1), 1, 1000);
    director_advance(&director, LONG_AFTER_MS);
    assert_board_of(&director.board, json_field(nth_moved(1), "state"));
}

static void spoil_each_value(const cJSON *moved, cJSON *parent, const cJSON *nonsense) {
    for (cJSON *item = parent->child; item; item = item->next) {
        const cJSON sound = *item;
        for (const cJSON *wrong = nonsense->child; wrong; wrong = wrong->next) {
            *item = *wrong;
            item->next = sound.next;
            item->prev = sound.prev;
            item->string = sound.string;
            play_spoiled(moved);
        }
        *item = sound;
        spoil_each_value(moved, item, nonsense);
    }
}

static void nonsense_in_any_field_does_no_harm(void **state) {
    (void)state;
    cJSON *nonsense =
        cJSON_Parse("[null, true, -1, 1e300, 9007199254740991, \"\", \"z9\", \"h8h9\", \"RRRRRRRRR\","
                    "[], [\"RG\", \"BY\"], [[7]], {\"a8\": \"board\", \"h1\": \"cube\", \"\": 1}]");
    cJSON *moved = cJSON_Duplicate(nth_moved(0), true);
    cJSON *ending = cJSON_GetObjectItem(moved, "state");
    cJSON_AddItemToObject(moved, "frost", cJSON_Parse("{\"cancelled\": [\"a1\"], \"sent\": 2}"));
    cJSON_AddItemToObject(ending, "incoming", cJSON_Parse("[{\"cell\": \"b2\", \"atMs\": 0}]"));
    cJSON_AddItemToObject(ending, "finale", cJSON_Parse("[{\"points\": 5, \"cleared\": [\"a1\"]}]"));
    cJSON_AddNumberToObject(ending, "heat", 120);
    spoil_each_value(moved, moved, nonsense);
    play_spoiled(NULL);
    cJSON_Delete(moved);
    cJSON_Delete(nonsense);
}

static void every_fired_kind_adds_an_effect(void **state) {
    (void)state;
    gems_step step = {.points = 1234567, .cleared = {true}};
    int plain_count = 0;
    for (int power = POWER_NONE; power < POWER_COUNT; power++) {
        step.fired[0] = (uint8_t)power;
        const gem_scene scene = scene_step(&director.board, &step, (gems_move){0, 1}, 1);
        effects_clear(&effects);
        effects_add_scene(&effects, &scene, 0);
        assert_string_equal(effects.list[effects.count - 1].text, "+1,234,567");
        assert_true(effects.count > plain_count);
        assert_int_equal(effects.shake_cells > 0, power >= POWER_WRAPPED);
        plain_count = power == POWER_NONE ? effects.count : plain_count;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_worked_move_plays_out_to_its_board_in_the_rules_time),
        cmocka_unit_test_setup(a_refused_swap_slides_back, show_first_game),
        cmocka_unit_test_setup(a_swap_made_in_a_cascade_is_held_until_the_run_is_ready, show_first_game),
        cmocka_unit_test_setup(a_late_reply_catches_up_with_the_run, show_first_game),
        cmocka_unit_test_setup(a_new_level_waits_while_it_is_held, show_first_game),
        cmocka_unit_test_setup(a_flood_of_moves_skips_to_the_latest, show_first_game),
        cmocka_unit_test(nonsense_in_any_field_does_no_harm),
        cmocka_unit_test_setup(every_fired_kind_adds_an_effect, show_first_game),
    };
    return cmocka_run_group_tests(tests, read_games, free_games);
}
