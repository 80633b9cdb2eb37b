#include "client/sdl/records/tape.h"

#include <math.h>
#include <stdlib.h>

#include "client/sdl/net/message.h"
#include "common/base/system.h"

static int clamped(int value, int most) {
    return value < 0 ? 0 : value > most ? most : value;
}

static double clock_after(const replay_tape *tape, int made) {
    return made > 0 ? fmax(0, (double)message_long(tape->turns[made - 1].turn, FIELD(atMs))) : 0;
}

static bool is_arrival(const cJSON *turn) {
    return message_text(turn, FIELD(move))[0] == '+';
}

// Whether the left's turn comes first: a move goes before the arrival that it caused.
static bool precedes(const cJSON *left, const cJSON *right) {
    if (!left || !right) {
        return left != NULL;
    }
    int64_t left_ms = message_long(left, FIELD(atMs));
    int64_t right_ms = message_long(right, FIELD(atMs));
    return left_ms == right_ms ? !is_arrival(left) : left_ms < right_ms;
}

bool tape_open(replay_tape *tape, const cJSON *playback, const cJSON *rival) {
    rival = cJSON_IsObject(message_item(rival, FIELD(start))) ? rival : NULL;
    *tape = (replay_tape){.playbacks = {playback, rival}, .sides = rival ? 2 : 1, .speed = 1};
    if (!cJSON_IsObject(message_item(playback, FIELD(start)))) {
        return false;
    }
    size_t count = (size_t)message_count(playback, FIELD(turns)) + (size_t)message_count(rival, FIELD(turns));
    tape->turns = system_allocate(count * sizeof *tape->turns);
    const cJSON *next[] = {message_first(playback, FIELD(turns)), message_first(rival, FIELD(turns))};
    int own[TAPE_SIDES_MAX] = {0};
    while (next[0] || next[1]) {
        int side = precedes(next[0], next[1]) ? 0 : 1;
        own[side] += !is_arrival(next[side]);
        tape->turns[tape->count++] = (tape_turn){next[side], side, own[0] + own[1], own[side]};
        next[side] = next[side]->next;
    }
    double end_ms =
        fmax((double)message_long(playback, FIELD(endMs)), (double)message_long(rival, FIELD(endMs)));
    tape->end_ms = (int64_t)fmax(end_ms, clock_after(tape, tape->count));
    return true;
}

void tape_close(replay_tape *tape) {
    free(tape->turns);
    *tape = (replay_tape){0};
}

const cJSON *tape_state(const replay_tape *tape, int side) {
    const cJSON *end = message_item(tape->playbacks[side], FIELD(end));
    return cJSON_IsObject(end) && tape_has_ended(tape) ? end : tape_state_after(tape, side, tape->made);
}

const cJSON *tape_state_after(const replay_tape *tape, int side, int turns) {
    for (int at = turns - 1; at >= 0; at--) {
        if (tape->turns[at].side == side) {
            return message_item(tape->turns[at].turn, FIELD(state));
        }
    }
    return message_item(tape->playbacks[side], FIELD(start));
}

int tape_latest_move(const replay_tape *tape, int side) {
    int at = tape->made - 1;
    while (at >= 0 && (tape->turns[at].side != side || is_arrival(tape->turns[at].turn))) {
        at--;
    }
    return at;
}

const cJSON *tape_judgement(const replay_tape *tape, int at, const cJSON *review) {
    if (at < 0) {
        return NULL;
    }
    const cJSON *judged = cJSON_GetArrayItem(message_item(review, FIELD(turns)), tape->turns[at].own - 1);
    return message_is(judged, FIELD(move), message_text(tape->turns[at].turn, FIELD(move))) ? judged : NULL;
}

int tape_moves_among(const replay_tape *tape, int turns) {
    return turns > 0 ? tape->turns[turns - 1].moves : 0;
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

void tape_step_to(replay_tape *tape, int moves) {
    tape->playing = false;
    tape->made = 0;
    while (tape->made < tape->count && tape_moves_among(tape, tape->made) < moves) {
        tape->made++;
    }
    bool is_past = moves > tape_moves_among(tape, tape->count);
    tape->clock_ms = is_past ? (double)tape->end_ms : clock_after(tape, tape->made);
    while (tape->made < tape->count && is_arrival(tape->turns[tape->made].turn) &&
           clock_after(tape, tape->made + 1) <= tape->clock_ms) {
        tape->made++;
    }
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
