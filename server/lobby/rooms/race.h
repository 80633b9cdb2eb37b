// One round in a room: a run for each seat, on one seed.
#pragma once

#include "server/lobby/play/saved_runs.h"
#include "server/lobby/rooms/racers.h"

// `dealt` is the first state of that setup.
void race_start(game_room *room, const run_setup *setup, const void *dealt, standings_sent *on_standings);
// Null for one who is not in it.
const race_entrant *race_find(const room_race *race, const char *player_id);
void race_relabel(room_race *race);
// Stops the house bots if nobody is left to care how they do.
void race_review(room_race *race);
// Ends every run as it stands.
void race_cut_short(room_race *race);
// Ends every run that is left, so that the race counts for nothing.
void race_abort(room_race *race);
// Tells a member who has just come how the race stands.
void race_catch_up(const room_race *race, const room_member *member);
// Frees the race, and with no result any runs that it still has.
void race_free(room_race *race);

typedef struct saved_race {
    const cJSON *fields;
    size_t count; // 0 if the room had no race.
    saved_run racers[SEATS_MAX];
} saved_race;

// Its field of a room's snapshot.
void race_write_saved(json_writer *out, room_race *race);
saved_race race_read_saved(resumption *from);
// Gives the room that race, paused, unless the room is null. Either way it frees what was read.
void race_restore(const resumption *from, game_room *room, const saved_race *saved,
                  standings_sent *on_standings);
