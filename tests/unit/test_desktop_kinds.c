// What every game in the desktop client's list must bring, and must stand.
#include <string.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/core/assets.h"
#include "client/sdl/core/text.h"
#include "client/sdl/games/view.h"
#include "client/sdl/sound/synth.h"
#include "common/games/games.h"
#include "tests/unit/support/test.h"

static void every_game_has_a_view_a_picture_and_help(void **state) {
    (void)state;
    for (size_t i = 0; i < game_count; i++) {
        const view_kind *kind = view_kind_of(games[i]->id);
        assert_non_null(kind);
        assert_non_null(strstr(asset_find(phrase_of("%s/card.svg", kind->game).text, NULL), "<svg"));
        assert_true(tr(kind->how_to_play)[0] && kind->help_count > 0 && kind->accent);
    }
    assert_null(view_kind_at(game_count));
}

static void an_unknown_game_has_no_view_and_goes_by_its_id(void **state) {
    (void)state;
    assert_null(view_create(&(view_options){.game = "chess"}));
    assert_null(view_create(&(view_options){0}));
    assert_string_equal(catalog_mode_title("chess", "bullet").text, "chess · bullet");
    assert_string_equal(catalog_mode_title("match3", "goals").text, "Goals");
    assert_string_equal(catalog_mode_title("gears", "campaign").text, "Gear Works");
    assert_string_equal(catalog_mode_title("sudoku", "daily").text, "Sudoku · Daily");
    assert_string_equal(catalog_mode_title("sudoku", "tutorial").text, "Sudoku · Tutorial");
}

static void a_games_cues_join_the_common_ones(void **state) {
    (void)state;
    synthesiser *synth = synth_create("{\"a\": [{\"pitch\": 60, \"lengthMs\": 9, \"gain\": 0.1}]}");
    assert_false(synth_play(synth, "game.b", 0));
    assert_false(synth_learn(synth, "nonsense"));
    assert_true(synth_learn(synth, "{\"game.b\": [{\"pitch\": 70, \"lengthMs\": 9, \"gain\": 0.1}]}"));
    assert_true(synth_play(synth, "a", 0) && synth_play(synth, "game.b", 0));
    synth_destroy(synth);
}

static void draw_nonsense(ui_context *ui, const view_options *options, const cJSON *moved) {
    const ui_rect stages[] = {{0, 0, 200, 140}, {0, 0, 0, 0}};
    const cJSON *state = cJSON_GetObjectItem(moved, "state");
    game_view *view = view_create(options);
    timed_move move;
    view_show(view, state, true);
    view_play(view, moved, 1);
    view_update(view, state);
    view_refuse(view);
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        ui_animate(ui);
        assert_true(ui_begin_frame(ui));
        view_frame(view, ui, stages[i], INT32_MAX);
        ui_end_frame(ui);
    }
    assert_false(view_take_move(view, &move));
    view_destroy(view);
}

static void every_view_stands_nonsense_from_a_server(void **state) {
    (void)state;
    char error[128];
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    ui_context *ui =
        ui_open(&(ui_options){.title = "Views", .width = 720, .height = 520}, error, sizeof error);
    cJSON *messages = cJSON_Parse("[{}, {\"move\":7, \"steps\":[1,{}], \"state\":{\"ply\":-1, \"score\":1e99,"
                                  "\"board\":{\"rows\":[\"??\",3,\"\"]}}}]");
    assert_true(ui && messages);
    for (size_t i = 0; view_kind_at(i); i++) {
        const view_kind *kind = view_kind_at(i);
        for (const cJSON *moved = messages->child; moved; moved = moved->next) {
            view_stat stats[VIEW_STATS_MAX];
            draw_nonsense(ui, &(view_options){.game = kind->game, .rules = moved}, moved);
            draw_nonsense(ui, &(view_options){.game = kind->game, .compact = true}, moved);
            assert_true(!kind->stats || kind->stats(moved, NULL, stats) <= VIEW_STATS_MAX);
            assert_true(!kind->facts || kind->facts(moved, stats) < VIEW_STATS_MAX);
        }
    }
    cJSON_Delete(messages);
    ui_close(ui);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_has_a_view_a_picture_and_help),
        cmocka_unit_test(an_unknown_game_has_no_view_and_goes_by_its_id),
        cmocka_unit_test(a_games_cues_join_the_common_ones),
        cmocka_unit_test(every_view_stands_nonsense_from_a_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
