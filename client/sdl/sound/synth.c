#include "client/sdl/sound/synth.h"

#include <cJSON.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"

enum {
    VOICES_MAX = 160,
    FRAMES_A_MS = SYNTH_RATE_HZ / 1000,
    REPEAT_GAP_FRAMES = 30 * FRAMES_A_MS,
    ROOM_TAIL_FRAMES = 900 * FRAMES_A_MS,
    ECHOES = 4,
    ECHO_FRAMES_MAX = 2048,
};

static const float PI = 3.14159265F;
static const float DECAY_FLOOR = 1.0F / 200;
static const float CEILING = 0.95F;
// As a share of the sample rate; the noise filter is stable below a half.
static const float FREQUENCY_MAX = 0.45F;
static const float ROOM_LEVEL = 0.07F;
static const float ROOM_FEEDBACK = 0.72F;
// Primes, so that no two echoes ring together.
static const int ECHO_FRAMES[ECHOES] = {1117, 1361, 1693, 1999};

typedef enum wave_shape {
    WAVE_SINE,
    WAVE_TRIANGLE,
    WAVE_SAWTOOTH,
    WAVE_NOISE,
} wave_shape;

typedef struct voice {
    const cJSON *cue;
    wave_shape wave;
    int delay_frames, age_frames, attack_frames, length_frames;
    double frequency, glide; // Cycles a frame, and their factor from one frame to the next.
    float phase, gain, decay;
    float band, low; // The noise filter's memory.
} voice;

struct synthesiser {
    cJSON *cues;
    uint32_t random;
    float damping; // The share of the signal that the volume takes away.
    int tail_frames;
    int echo_at[ECHOES];
    float echoes[ECHOES][ECHO_FRAMES_MAX];
    int voice_count;
    voice voices[VOICES_MAX];
};

synthesiser *synth_create(const char *cues_json) {
    synthesiser *synth = system_allocate(sizeof *synth);
    synth->cues = cJSON_Parse(cues_json);
    if (!synth->cues) {
        free(synth);
        return NULL;
    }
    return synth;
}

bool synth_learn(synthesiser *synth, const char *cues_json) {
    cJSON *more = cJSON_Parse(cues_json);
    const bool readable = cJSON_IsObject(more);
    while (readable && more->child) {
        cJSON_AddItemToArray(synth->cues, cJSON_DetachItemViaPointer(more, more->child));
    }
    cJSON_Delete(more);
    return readable;
}

void synth_destroy(synthesiser *synth) {
    if (synth) {
        cJSON_Delete(synth->cues);
        free(synth);
    }
}

static double number_of(const cJSON *note, const char *key) {
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(note, key);
    return cJSON_IsNumber(item) ? item->valuedouble : 0;
}

static wave_shape wave_of(const cJSON *note) {
    static const char *const NAMES[] = {"sine", "triangle", "sawtooth", "noise"};
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(note, "wave"));
    wave_shape wave = WAVE_NOISE;
    while (wave > WAVE_SINE && !(name && strcmp(name, NAMES[wave]) == 0)) {
        wave--;
    }
    return wave;
}

static voice voice_of(const cJSON *cue, const cJSON *note, int semitones) {
    const int attack_frames = (int)fmax(1, number_of(note, "attackMs") * FRAMES_A_MS);
    const int length_frames = (int)fmax(attack_frames + 1, number_of(note, "lengthMs") * FRAMES_A_MS);
    return (voice){
        .cue = cue,
        .wave = wave_of(note),
        .delay_frames = (int)(number_of(note, "startMs") * FRAMES_A_MS),
        .attack_frames = attack_frames,
        .length_frames = length_frames,
        .frequency = 440 * exp2((number_of(note, "pitch") + semitones - 69) / 12) / SYNTH_RATE_HZ,
        .glide = exp2(number_of(note, "glide") / 12 / length_frames),
        .gain = (float)number_of(note, "gain"),
        .decay = powf(DECAY_FLOOR, 1 / (float)(length_frames - attack_frames)),
    };
}

bool synth_play(synthesiser *synth, const char *cue, int semitones) {
    const cJSON *notes = cJSON_GetObjectItemCaseSensitive(synth->cues, cue);
    for (int i = 0; i < synth->voice_count; i++) {
        if (synth->voices[i].cue == notes && synth->voices[i].age_frames < REPEAT_GAP_FRAMES) {
            return false;
        }
    }
    const cJSON *note = NULL;
    cJSON_ArrayForEach(note, notes) {
        if (synth->voice_count < VOICES_MAX) {
            synth->voices[synth->voice_count++] = voice_of(notes, note, semitones);
        }
    }
    return notes != NULL;
}

// Squared, so that equal steps sound about equal.
void synth_set_volume(synthesiser *synth, int percent) {
    synth->damping = 1 - powf((float)percent / 100, 2);
}

void synth_silence(synthesiser *synth) {
    synth->voice_count = 0;
    synth->tail_frames = 0;
    memset(synth->echoes, 0, sizeof synth->echoes);
}

bool synth_is_silent(const synthesiser *synth) {
    return synth->voice_count == 0 && synth->tail_frames == 0;
}

// White noise through a state-variable band-pass filter of Q = 1.
static float next_noise(synthesiser *synth, voice *note, float frequency) {
    synth->random = synth->random * 1664525U + 1013904223U;
    const float white = (float)(synth->random >> 8) / (float)(1 << 23) - 1;
    const float slope = tanf(PI * frequency);
    const float band = (note->band + slope * (white - note->low)) / (1 + slope * (slope + 1));
    note->band = 2 * band - note->band;
    note->low += 2 * slope * band;
    return band;
}

// Its edge is rounded over two frames, or high notes would alias.
static float sawtooth(float phase, float frequency) {
    const float after = fmaxf(0, 1 - phase / frequency);
    const float before = fmaxf(0, 1 - (1 - phase) / frequency);
    return 2 * phase - 1 + after * after - before * before;
}

// Within 4e-6 of sinf, which would take half of the mixer's time.
static float sine(float phase) {
    const float x = 2 * PI * (fabsf(fabsf(phase - 0.25F) - 0.5F) - 0.25F);
    const float square = x * x;
    return x * (1 + square * (-1.0F / 6 +
                              square * (1.0F / 120 + square * (square * (1.0F / 362880) - 1.0F / 5040))));
}

static float next_wave(synthesiser *synth, voice *note) {
    const float frequency = note->frequency < FREQUENCY_MAX ? (float)note->frequency : FREQUENCY_MAX;
    note->frequency *= note->glide;
    note->phase += note->phase + frequency < 1 ? frequency : frequency - 1;
    switch (note->wave) {
    case WAVE_SINE:
        return sine(note->phase);
    case WAVE_TRIANGLE:
        return 4 * fabsf(note->phase - 0.5F) - 1;
    case WAVE_SAWTOOTH:
        return sawtooth(note->phase, frequency);
    default:
        return next_noise(synth, note, frequency);
    }
}

static float next_sample(synthesiser *synth, voice *note) {
    const int frame = note->age_frames++ - note->delay_frames;
    if (frame < 0) {
        return 0;
    }
    if (frame < note->attack_frames) {
        return next_wave(synth, note) * note->gain * (float)frame / (float)note->attack_frames;
    }
    note->gain *= note->decay;
    return next_wave(synth, note) * note->gain;
}

static float sum_voices(synthesiser *synth) {
    float sum = 0;
    for (int i = synth->voice_count - 1; i >= 0; i--) {
        voice *note = &synth->voices[i];
        sum += next_sample(synth, note);
        synth->tail_frames = ROOM_TAIL_FRAMES;
        if (note->age_frames >= note->delay_frames + note->length_frames) {
            *note = synth->voices[--synth->voice_count];
        }
    }
    return sum;
}

// Each echo feeds all the others, which thickens them into a small room.
static void echo(synthesiser *synth, float dry, float wet[SYNTH_CHANNELS]) {
    float shared = 0;
    for (int i = 0; i < ECHOES; i++) {
        shared += synth->echoes[i][synth->echo_at[i]] * 2 / ECHOES;
    }
    for (int i = 0; i < ECHOES; i++) {
        float *delayed = &synth->echoes[i][synth->echo_at[i]];
        wet[i % SYNTH_CHANNELS] += *delayed;
        *delayed = dry + ROOM_FEEDBACK * (*delayed - shared);
        synth->echo_at[i] = (synth->echo_at[i] + 1) % ECHO_FRAMES[i];
    }
}

void synth_render(synthesiser *synth, float *samples, size_t frames) {
    memset(samples, 0, frames * SYNTH_CHANNELS * sizeof *samples);
    for (size_t frame = 0; frame < frames && !synth_is_silent(synth); frame++) {
        const float dry = sum_voices(synth);
        float wet[SYNTH_CHANNELS] = {0};
        echo(synth, dry, wet);
        synth->tail_frames--;
        // A tanh curve leaves quiet sound alone, and never reaches full scale however many cues overlap.
        for (int channel = 0; channel < SYNTH_CHANNELS; channel++) {
            *samples++ = (1 - synth->damping) * CEILING * tanhf(dry + ROOM_LEVEL * wet[channel]);
        }
    }
}
