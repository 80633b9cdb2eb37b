// The stored settings, the keys' bindings, and keys as any layout sends them.
#include <math.h>

#include "client/sdl/core/assets.h"
#include "client/sdl/sound/synth.h"
#include "client/sdl/ui/context.h"
#include "tests/unit/support/test.h"

static user_preferences read_from(const char *text) {
    cJSON *stored = cJSON_Parse(text);
    assert_non_null(stored);
    user_preferences read = preferences_read(stored);
    cJSON_Delete(stored);
    return read;
}

static void assert_spelt(const key_bindings *keys, const char *text, const char *expected) {
    phrase_text words = bindings_spell(keys, text);
    assert_string_equal(words.text, expected);
}

static void a_damaged_value_falls_back_alone(void **state) {
    (void)state;
    user_preferences read = read_from("{\"volume\": 35, \"repeatMs\": 0, \"repeatDelayMs\": \"soon\", "
                                      "\"hints\": 0, \"reducedMotion\": true,"
                                      " \"keys\": {\"left\": [\"KeyD\"], \"right\": [\"KeyD\"], \"down\": "
                                      "[\"KeyP\"], \"ccw\": 7, \"cw\": []}}");
    assert_int_equal(read.numbers[PREFERENCE_VOLUME].value, 35);
    assert_int_equal(read.numbers[PREFERENCE_REPEAT_MS].value, 40);
    assert_int_equal(read.numbers[PREFERENCE_REPEAT_DELAY_MS].value, 160);
    assert_true(read.hints && read.reduced_motion);
    assert_spelt(&read.keys, "[left], [right], [down], [ccw], [cw]; [KeyN].",
                 "D, →, ↓ or S, Z or Q, ↑ or X or W; N.");
    assert_spelt(&read.keys, "[ShiftLeft], [Numpad4], [Arrows]", "Left Shift, Num 4, Arrows");
}

static void a_key_in_use_trades_places_and_no_move_loses_its_last(void **state) {
    (void)state;
    key_bindings keys = read_from("{\"keys\": {\"left\": [\"KeyA\", \"KeyB\"], \"right\": [\"KeyD\"]}}").keys;
    assert_false(bindings_put(&keys, 0, 2, SDL_SCANCODE_D));
    assert_false(bindings_put(&keys, 1, 0, SDL_SCANCODE_UNKNOWN));
    assert_true(bindings_put(&keys, 0, 0, SDL_SCANCODE_D));
    assert_spelt(&keys, "[left], [right]", "D or B, A");
    assert_true(bindings_put(&keys, 1, 2, SDL_SCANCODE_D));
    assert_spelt(&keys, "[left], [right]", "B, A or D");
}

static SDL_Keycode meant(SDL_Scancode place, SDL_Keycode sign, uint16_t modifiers) {
    return ui_meant_key((SDL_Keysym){.scancode = place, .sym = sign, .mod = modifiers}).sym;
}

static void the_keypad_follows_num_lock_and_shortcuts_have_latin_letters(void **state) {
    (void)state;
    assert_int_equal(meant(SDL_SCANCODE_KP_4, SDLK_KP_4, KMOD_NONE), SDLK_LEFT);
    assert_int_equal(meant(SDL_SCANCODE_KP_PERIOD, SDLK_KP_PERIOD, KMOD_NONE), SDLK_DELETE);
    assert_int_equal(meant(SDL_SCANCODE_KP_4, SDLK_KP_4, KMOD_NUM), SDLK_KP_4);
    assert_int_equal(meant(SDL_SCANCODE_V, L'м', KMOD_LCTRL), SDLK_v);
    assert_int_equal(meant(SDL_SCANCODE_Q, SDLK_a, KMOD_LCTRL), SDLK_a);
}

static float peak_at(int percent) {
    enum {
        FRAMES = 2048
    };
    float samples[FRAMES * SYNTH_CHANNELS];
    synthesiser *synth = synth_create(asset_find("sounds.json", NULL));
    synth_set_volume(synth, percent);
    assert_true(synth_play(synth, "select", 0));
    synth_render(synth, samples, FRAMES);
    synth_destroy(synth);
    float peak = 0;
    for (int i = 0; i < FRAMES * SYNTH_CHANNELS; i++) {
        peak = fmaxf(peak, fabsf(samples[i]));
    }
    return peak;
}

static void the_volume_scales_the_sound(void **state) {
    (void)state;
    assert_true(fabsf(peak_at(50) / peak_at(100) - 0.25F) < 0.001F);
    assert_true(peak_at(0) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_value_falls_back_alone),
        cmocka_unit_test(a_key_in_use_trades_places_and_no_move_loses_its_last),
        cmocka_unit_test(the_keypad_follows_num_lock_and_shortcuts_have_latin_letters),
        cmocka_unit_test(the_volume_scales_the_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
