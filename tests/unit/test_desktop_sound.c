// The desktop client's synthesiser, by its samples, and its player on SDL's stand-in device.
#include <SDL.h>
#include <cJSON.h>
#include <math.h>

#include "client/sdl/core/assets.h"
#include "client/sdl/sound/sound.h"
#include "client/sdl/sound/synth.h"
#include "tests/unit/support/test.h"

enum {
    BLOCK_FRAMES = SYNTH_RATE_HZ / 10,
    CUE_BLOCKS_MAX = 40,
    PATIENCE_MS = 20000,
    POLL_MS = 20,
};

static float samples[BLOCK_FRAMES * SYNTH_CHANNELS];

// Renders a tenth of a second.
static float next_peak(synthesiser *synth) {
    float peak = 0;
    synth_render(synth, samples, BLOCK_FRAMES);
    for (int i = 0; i < BLOCK_FRAMES * SYNTH_CHANNELS; i++) {
        assert_true(fabsf(samples[i]) < 1);
        peak = fmaxf(peak, fabsf(samples[i]));
    }
    return peak;
}

static void every_cue_is_heard_and_dies_away(void **state) {
    (void)state;
    cJSON *cues = cJSON_Parse(asset_find("sounds.json", NULL));
    synthesiser *synth = synth_create(asset_find("sounds.json", NULL));
    assert_non_null(cues->child);
    for (const cJSON *cue = cues->child; cue; cue = cue->next) {
        float loudest = 0;
        float last = 0;
        assert_true(synth_play(synth, cue->string, 0));
        for (int block = 0; block < CUE_BLOCKS_MAX && !synth_is_silent(synth); block++) {
            last = next_peak(synth);
            loudest = fmaxf(loudest, last);
        }
        assert_true(loudest > 0.03F && last < 0.001F && synth_is_silent(synth));
    }
    synth_destroy(synth);
    cJSON_Delete(cues);
}

static void all_cues_at_once_do_not_clip(void **state) {
    (void)state;
    cJSON *cues = cJSON_Parse(asset_find("sounds.json", NULL));
    synthesiser *synth = synth_create(asset_find("sounds.json", NULL));
    for (int semitones = 0; semitones <= 60; semitones += 20) {
        for (const cJSON *cue = cues->child; cue; cue = cue->next) {
            synth_play(synth, cue->string, semitones);
        }
        assert_true(next_peak(synth) > 0.5F);
    }
    synth_silence(synth);
    assert_true(next_peak(synth) == 0);
    synth_destroy(synth);
    cJSON_Delete(cues);
}

static void a_note_has_its_pitch_and_level(void **state) {
    (void)state;
    synthesiser *synth =
        synth_create("{\"a\": [{\"wave\": \"sine\", \"pitch\": 69, \"lengthMs\": 2000, \"gain\": 0.2}]}");
    assert_false(synth_play(synth, "unknown", 0));
    for (int octave = 0; octave < 2; octave++) {
        int cycles = 0;
        synth_silence(synth);
        assert_true(synth_play(synth, "a", 12 * octave));
        assert_false(synth_play(synth, "a", 0));
        assert_float_equal(next_peak(synth), 0.2F, 0.05F);
        for (int i = SYNTH_CHANNELS; i < BLOCK_FRAMES * SYNTH_CHANNELS; i += SYNTH_CHANNELS) {
            cycles += samples[i - SYNTH_CHANNELS] > 0 && samples[i] <= 0;
        }
        assert_int_equal(cycles, 44 << octave);
    }
    synth_destroy(synth);
}

static void the_device_runs_only_while_there_is_sound(void **state) {
    (void)state;
    // SDL numbers the first device that is opened 2.
    const SDL_AudioDeviceID device = 2;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    sound_player *sound = sound_open();
    sound_set_muted(sound, true);
    sound_play(sound, "win", 0);
    assert_int_equal(SDL_GetAudioDeviceStatus(device), SDL_AUDIO_PAUSED);
    sound_set_muted(sound, false);
    sound_play(sound, "click", 0);
    assert_int_equal(SDL_GetAudioDeviceStatus(device), SDL_AUDIO_PLAYING);
    for (int ms = 0; ms < PATIENCE_MS && SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_PLAYING;
         ms += POLL_MS) {
        SDL_Delay(POLL_MS);
    }
    assert_int_equal(SDL_GetAudioDeviceStatus(device), SDL_AUDIO_PAUSED);
    sound_close(sound);
    SDL_Quit();
}

static void with_no_device_there_is_no_player(void **state) {
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    sound_player *sound = sound_open();
    assert_null(sound);
    sound_play(sound, "win", 0);
    sound_set_muted(sound, true);
    sound_close(sound);
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cue_is_heard_and_dies_away),
        cmocka_unit_test(all_cues_at_once_do_not_clip),
        cmocka_unit_test(a_note_has_its_pitch_and_level),
        cmocka_unit_test(the_device_runs_only_while_there_is_sound),
        cmocka_unit_test(with_no_device_there_is_no_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
