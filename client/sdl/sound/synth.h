// Turns the notes of client/assets/sounds.json into samples. It knows no device and takes no lock.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    SYNTH_RATE_HZ = 48000,
    SYNTH_CHANNELS = 2,
};

typedef struct synthesiser synthesiser;

// The caller destroys it. Null if the text is not JSON.
synthesiser *synth_create(const char *cues_json);
// Adds more cues. False if the text is not JSON.
bool synth_learn(synthesiser *synth, const char *cues_json);
void synth_destroy(synthesiser *synth);

// False for an unknown cue, and for one started so lately that it would only sound louder.
bool synth_play(synthesiser *synth, const char *cue, int semitones);
// From 0 to 100, which it is at first.
void synth_set_volume(synthesiser *synth, int percent);
void synth_silence(synthesiser *synth);
// Whether every note, and the room's echo, has died away.
bool synth_is_silent(const synthesiser *synth);
// Writes interleaved samples, which never reach full scale.
void synth_render(synthesiser *synth, float *samples, size_t frames);
