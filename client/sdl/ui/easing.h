// Curves of progress, from 0 to 1.
#pragma once

#include <math.h>
#include <stdbool.h>

#define FULL_TURN 6.2831853F

static inline float ease_clamp(float value, float low, float high) {
    const float raised = value > low ? value : low;
    return raised < high ? raised : high;
}

// How far `value` has come from `start` to `end`, held between 0 and 1.
static inline float ease_progress(float value, float start, float end) {
    return ease_clamp((value - start) / (end - start), 0, 1);
}

static inline float ease_mix(float from, float to, float t) {
    return from + (to - from) * t;
}

static inline float ease_in(float t) {
    return t * t;
}

static inline float ease_out(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

static inline float ease_in_out(float t) {
    return t * t * (3 - 2 * t);
}

// Passes 1 and comes back to it.
static inline float ease_overshoot(float t) {
    return 1 + (t - 1) * (t - 1) * (3.2F * (t - 1) + 2.2F);
}

// A figure that glides to each new target. Zeroed, it starts at the first.
typedef struct ease_glide {
    bool begun;
    float from, to;
    double since_ms;
} ease_glide;

// Where it has got to. It has arrived when that equals `target`.
static inline float ease_glide_to(ease_glide *glide, float target, double now_ms, float length_ms) {
    const float t = ease_progress((float)(now_ms - glide->since_ms), 0, length_ms);
    const float reached = !glide->begun ? target : ease_mix(glide->to, glide->from, 1 - ease_out(t));
    if (!glide->begun || target != glide->to) {
        *glide = (ease_glide){true, reached, target, now_ms};
    }
    return reached;
}

// Rises from 0 to 1 and returns to exactly 0.
static inline float ease_arch(float t) {
    return 4 * t * (1 - t);
}
