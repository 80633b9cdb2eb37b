// One round in a room: a run for each seat, on one seed.
#pragma once

#include "server/lobby/rooms/room.h"

// A racer's game, as some of the room sees it.
typedef struct racer_view {
    void *state;
    int64_t clock_ms; // The run's clock,
    int64_t at_ms;    // and when it was seen to read that.
} racer_view;

typedef struct race_entrant {
    struct room_race *race;
    player_record record;
    shown_rating rating; // When a duel began.
    char run_id[ID_SIZE];
    struct live_run *run;  // Null once it is over.
    size_t finished_after; // How many others had finished before.
    move_log log;          // Once it is over, in case the race is suspended.
    racer_view live;
    racer_view shown;  // To watchers, who are behind in a rated race.
    rate_account pace; // Of telling the room.
    timer merging;     // Set while the live view has changes that are yet to be told.
} race_entrant;

typedef struct room_race {
    char id[ID_SIZE];
    game_room *room;
    run_setup setup;
    void *dealt; // The state that every racer starts from.
    char commitment[COMMITMENT_SIZE];
    bool rated;
    int64_t started_ms;
    int64_t day;
    bool paused;
    int64_t paused_at_ms;
    list delayed; // What watchers have yet to see.
    timer delay;
    size_t finished_count;
    size_t count;
    race_entrant racers[];
} room_race;

// The time as the race sees it, which stands still while it is paused.
static inline int64_t race_now_ms(const room_race *race) {
    return race->paused ? race->paused_at_ms : lobby_now_ms(race->room->lobby);
}

// The room's race, with space for that many racers and none entered.
room_race *race_create(game_room *room, const char *id, const run_setup *setup, size_t count);
// A racer at the first board, with no run yet.
race_entrant *race_enter(room_race *race, const player_record *record);
// Frees the race and its runs with no result, as one that has been suspended.
void race_discard(room_race *race);

void race_start(game_room *room, bool rated);
// The racer's run has made `move`, or with null has ended without one.
void race_note_change(race_entrant *racer, const timed_move *move);
// The racer's run is over, and its result is being saved. The last one brings the standings.
void race_note_finish(race_entrant *racer);
// Stops the house bots if nobody is left to care how they do.
void race_review(room_race *race);
// Ends every run as it stands.
void race_cut_short(room_race *race);
// Whether those who win are placed by their time.
bool race_is_by_time(const room_race *race);
// Frees a race whose standings have been sent, and returns its room to the lobby.
void race_end(room_race *race);

// The fields that a race adds to `started`.
void race_write_started_fields(json_writer *out, const room_race *race);
// Tells a member who has just come how the race stands.
void race_catch_up(const room_race *race, const room_member *member);
