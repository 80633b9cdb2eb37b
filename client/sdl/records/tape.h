// A replay's transport: a place in a recorded run, or in a battle's two, which time or the viewer moves.
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    TAPE_SIDES_MAX = 2,
    TAPE_SPEEDS = 4,
    TAPE_FRAME_MAX_MS = 250, // A hidden window gets no frames, and must not skip ahead on its return.
};

typedef struct tape_turn {
    const cJSON *turn;
    int side;
    int moves; // How many there have been, this one included. What arrives from a battle's rival is none.
    int own;   // The same, of its side alone.
} tape_turn;

typedef struct replay_tape {
    const cJSON *playbacks[TAPE_SIDES_MAX];
    int sides;
    tape_turn *turns; // Of both sides, in order of time.
    int count;
    int made;
    int64_t end_ms;
    double clock_ms;
    bool playing;
    int speed; // From 0, which is half the run's own pace; each is twice the one before.
} replay_tape;

// The tape borrows from `playback` and the optional `rival`, and starts paused. False, with nothing to close,
// if the first has no `start`.
bool tape_open(replay_tape *tape, const cJSON *playback, const cJSON *rival);
void tape_close(replay_tape *tape);

const cJSON *tape_state(const replay_tape *tape, int side);
// The state that the side had reached after the first `turns`.
const cJSON *tape_state_after(const replay_tape *tape, int side, int turns);
// The place in `turns` of the side's latest move; -1 before its first.
int tape_latest_move(const replay_tape *tape, int side);
// What the review of its side says of the turn at that place. Null unless it has that very move.
const cJSON *tape_judgement(const replay_tape *tape, int at, const cJSON *review);
// How many moves there are among the first `turns`.
int tape_moves_among(const replay_tape *tape, int turns);
bool tape_has_ended(const replay_tape *tape);
float tape_rate(const replay_tape *tape);

void tape_seek(replay_tape *tape, double clock_ms);
// Pauses after that many moves. One more than there are is the run's end.
void tape_step_to(replay_tape *tape, int moves);
// Playing from the end starts again.
void tape_set_playing(replay_tape *tape, bool playing);
void tape_change_speed(replay_tape *tape, int by);
// Lets real time pass, if the tape is playing. It pauses at the end.
void tape_advance(replay_tape *tape, double passed_ms);
