#include "client/sdl/sound/sound.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/sdl/core/assets.h"
#include "client/sdl/sound/synth.h"
#include "common/base/system.h"

enum {
    BUFFER_FRAMES = 512,
    SILENCE_CHECK_MS = 500,
};

// The device's lock guards `synth`.
struct sound_player {
    synthesiser *synth;
    SDL_AudioDeviceID device;
    SDL_Thread *watcher;
    SDL_sem *started;
    SDL_sem *closing;
    bool muted;
};

static void fill_buffer(void *data, Uint8 *stream, int bytes) {
    synth_render(data, (float *)(void *)stream, (size_t)bytes / (SYNTH_CHANNELS * sizeof(float)));
}

static bool pause_if_silent(sound_player *sound) {
    SDL_LockAudioDevice(sound->device);
    const bool silent = synth_is_silent(sound->synth);
    SDL_PauseAudioDevice(sound->device, silent);
    SDL_UnlockAudioDevice(sound->device);
    return silent;
}

// A device must not be paused from its own callback, and the window's thread may be asleep.
static int watch_for_silence(void *data) {
    sound_player *sound = data;
    while (SDL_SemWait(sound->started) == 0) {
        do {
            if (SDL_SemWaitTimeout(sound->closing, SILENCE_CHECK_MS) == 0) {
                return 0;
            }
        } while (!pause_if_silent(sound));
    }
    return 0;
}

static synthesiser *learn_every_cue(void) {
    synthesiser *synth = synth_create(asset_find("sounds.json", NULL));
    for (size_t i = 0; synth && asset_name(i); i++) {
        if (strstr(asset_name(i), "/sounds.json")) {
            synth_learn(synth, asset_find(asset_name(i), NULL));
        }
    }
    return synth;
}

static bool start(sound_player *sound) {
    sound->synth = learn_every_cue();
    const SDL_AudioSpec wanted = {.freq = SYNTH_RATE_HZ,
                                  .format = AUDIO_F32SYS,
                                  .channels = SYNTH_CHANNELS,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill_buffer,
                                  .userdata = sound->synth};
    if (!sound->synth || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    sound->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    sound->started = SDL_CreateSemaphore(0);
    sound->closing = SDL_CreateSemaphore(0);
    if (sound->device && sound->started && sound->closing) {
        sound->watcher = SDL_CreateThread(watch_for_silence, "silence", sound);
    }
    return sound->watcher != NULL;
}

sound_player *sound_open(void) {
    sound_player *sound = system_allocate(sizeof *sound);
    if (start(sound)) {
        return sound;
    }
    fprintf(stderr, "gemrace: no sound device, so playing silently (%s)\n", SDL_GetError());
    sound_close(sound);
    return NULL;
}

void sound_close(sound_player *sound) {
    if (!sound) {
        return;
    }
    if (sound->watcher) {
        SDL_SemPost(sound->closing);
        SDL_SemPost(sound->started);
        SDL_WaitThread(sound->watcher, NULL);
    }
    if (sound->device) {
        SDL_CloseAudioDevice(sound->device);
    }
    SDL_DestroySemaphore(sound->started);
    SDL_DestroySemaphore(sound->closing);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    synth_destroy(sound->synth);
    free(sound);
}

void sound_play(sound_player *sound, const char *cue, int semitones) {
    if (!sound || sound->muted) {
        return;
    }
    SDL_LockAudioDevice(sound->device);
    if (synth_play(sound->synth, cue, semitones) &&
        SDL_GetAudioDeviceStatus(sound->device) == SDL_AUDIO_PAUSED) {
        SDL_PauseAudioDevice(sound->device, 0);
        SDL_SemPost(sound->started);
    }
    SDL_UnlockAudioDevice(sound->device);
}

void sound_set_volume(sound_player *sound, int percent) {
    if (sound) {
        SDL_LockAudioDevice(sound->device);
        synth_set_volume(sound->synth, percent);
        SDL_UnlockAudioDevice(sound->device);
    }
}

void sound_set_muted(sound_player *sound, bool muted) {
    if (!sound) {
        return;
    }
    sound->muted = muted;
    if (muted) {
        SDL_LockAudioDevice(sound->device);
        synth_silence(sound->synth);
        SDL_UnlockAudioDevice(sound->device);
    }
}
