// A replay's transport: a place in a recorded run, which time or the viewer moves.
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    TAPE_SPEEDS = 4,
    TAPE_FRAME_MAX_MS = 250, // A hidden window gets no frames, and must not skip ahead on its return.
};

typedef struct replay_tape {
    const cJSON *start;
    const cJSON *end; // Optional: time may have changed the game since its last turn.
    const cJSON **turns;
    int count;
    int made;
    int64_t end_ms;
    double clock_ms;
    bool playing;
    int speed; // From 0, which is half the run's own pace; each is twice the one before.
} replay_tape;

// The tape borrows from `playback`, and starts paused. False, with nothing to close, if that has no `start`.
bool tape_open(replay_tape *tape, const cJSON *playback);
void tape_close(replay_tape *tape);

const cJSON *tape_state(const replay_tape *tape);
bool tape_has_ended(const replay_tape *tape);
float tape_rate(const replay_tape *tape);

void tape_seek(replay_tape *tape, double clock_ms);
// Pauses after that many turns. One more than there are is the run's end.
void tape_step_to(replay_tape *tape, int made);
// Playing from the end starts again.
void tape_set_playing(replay_tape *tape, bool playing);
void tape_change_speed(replay_tape *tape, int by);
// Lets real time pass, if the tape is playing. It pauses at the end.
void tape_advance(replay_tape *tape, double passed_ms);
