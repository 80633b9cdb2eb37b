// Everyone in one race, with the latest that is known of each. It owns copies of what it is given.
#pragma once

#include "client/sdl/net/message.h"

enum {
    RACERS_MAX = 8
};

typedef struct race_racer {
    cJSON *who;   // `playerId`, `name`, and `bot`, `house` or `ghost`.
    cJSON *state; // Null until one has come. A veiled one has no board.
    int64_t score;
    int64_t clock_ms; // As of `heard_at_ms`.
    int64_t heard_at_ms;
    bool clock_held;
    bool clock_runs;
    bool away;
} race_racer;

typedef struct race_field {
    race_racer racers[RACERS_MAX];
    int count;
    bool by_time; // Those who reach the target are placed by time.
} race_field;

// Enters the `racers` of a `started` or a `watching`, in a field that is zeroed or in use.
void race_field_begin(race_field *field, const cJSON *race, int64_t now_ms);
void race_field_clear(race_field *field);
// Marks those whose seats in the `room` have no connection.
void race_field_note_absences(race_field *field, const cJSON *room);
// The racer's index, or -1.
int race_field_find(const race_field *field, const char *key, const char *text);
// The place in the running order. The rules are those of the standings.
int race_field_place(const race_field *field, int index);
// The row in the running order, which nobody shares; from 0.
int race_field_row(const race_field *field, int index);

// Takes in the `state` of `news`. Returns whether its steps can be animated from the state before.
bool race_racer_report(race_racer *racer, const cJSON *news, int64_t clock_ms, int64_t now_ms);
void race_racer_finish(race_racer *racer, const char *reason);
int64_t race_racer_clock_ms(const race_racer *racer, int64_t now_ms);
// Stops every clock, as around a server's restart, or lets each go on from where it stood.
void race_field_hold(race_field *field, bool held, int64_t now_ms);
// Whether a `started`'s racers don't see each other's gems: in a rated duel, or one of an arena.
bool race_is_veiled(const cJSON *race);
