#include "client/sdl/records/tape.h"

#include <math.h>
#include <stdlib.h>

#include "client/sdl/net/message.h"
#include "common/base/system.h"

static int clamped(int value, int most) {
    return value < 0 ? 0 : value > most ? most : value;
}

static double clock_after(const replay_tape *tape, int made) {
    return made > 0 ? fmax(0, (double)message_long(tape->turns[made - 1], FIELD(atMs))) : 0;
}

bool tape_open(replay_tape *tape, const cJSON *playback) {
    *tape = (replay_tape){
        .start = message_item(playback, FIELD(start)), .end = message_item(playback, FIELD(end)), .speed = 1};
    if (!cJSON_IsObject(tape->start)) {
        return false;
    }
    tape->turns = system_allocate((size_t)message_count(playback, FIELD(turns)) * sizeof(const cJSON *));
    MESSAGE_EACH (turn, playback, FIELD(turns)) {
        tape->turns[tape->count++] = turn;
    }
    tape->end_ms =
        (int64_t)fmax((double)message_long(playback, FIELD(endMs)), clock_after(tape, tape->count));
    return true;
}

void tape_close(replay_tape *tape) {
    free(tape->turns);
    *tape = (replay_tape){0};
}

const cJSON *tape_state(const replay_tape *tape) {
    if (cJSON_IsObject(tape->end) && tape_has_ended(tape)) {
        return tape->end;
    }
    return tape->made > 0 ? message_item(tape->turns[tape->made - 1], FIELD(state)) : tape->start;
}

bool tape_has_ended(const replay_tape *tape) {
    return tape->clock_ms >= (double)tape->end_ms && tape->made == tape->count;
}

float tape_rate(const replay_tape *tape) {
    return ldexpf(0.5F, tape->speed);
}

void tape_seek(replay_tape *tape, double clock_ms) {
    double to_ms = fmin(fmax(clock_ms, 0), (double)tape->end_ms);
    if (to_ms < tape->clock_ms) {
        tape->made = 0;
    }
    tape->clock_ms = to_ms;
    while (tape->made < tape->count &&
           fmin(clock_after(tape, tape->made + 1), (double)tape->end_ms) <= to_ms) {
        tape->made++;
    }
}

void tape_step_to(replay_tape *tape, int made) {
    tape->playing = false;
    tape->made = clamped(made, tape->count);
    tape->clock_ms = made > tape->count ? (double)tape->end_ms : clock_after(tape, tape->made);
}

void tape_set_playing(replay_tape *tape, bool playing) {
    if (playing && tape_has_ended(tape)) {
        tape_step_to(tape, 0);
    }
    tape->playing = playing;
}

void tape_change_speed(replay_tape *tape, int by) {
    tape->speed = clamped(tape->speed + by, TAPE_SPEEDS - 1);
}

void tape_advance(replay_tape *tape, double passed_ms) {
    if (tape->playing) {
        tape_seek(tape, tape->clock_ms + fmin(passed_ms, TAPE_FRAME_MAX_MS) * tape_rate(tape));
        tape->playing = !tape_has_ended(tape);
    }
}
