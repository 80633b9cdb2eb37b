// A live run as text, to be taken up later: its replay so far, never a game's memory, so that a newer build
// can read it.
#pragma once

#include "common/engine/replay.h"

enum {
    NOTES_SIZE = 1025, // What a client keeps with a paused run, and its terminator.
    PAUSED_KEPT_DAYS = 30,
};

// Says why a client's notes cannot be kept; null if they can, or are null.
const char *snapshot_notes_fault(const char *notes);

size_t snapshot_size_max(const game_run *run);
// A replay must have an end, so one that has none yet is written as aborted.
void snapshot_write_replay(json_writer *out, replay recorded);
void snapshot_write_fields(json_writer *out, const game_run *run, int64_t now_ms);
// A whole snapshot, dated, for the caller to add to and close. `notes` is optional.
void snapshot_open(json_writer *out, const game_run *run, int64_t now_ms, int64_t unix_ms, const char *notes);

// Reads what a run is played by and for, with any board into `board`. False if this build cannot play it.
bool snapshot_read_plan(const char *snapshot, const game_def *game, game_run *run, given_board *board);
uint32_t snapshot_move_count(const char *snapshot);
// Into a run that has that setup, its state dealt, and room in its log. It is left with its clock stopped.
// False if the moves cannot have been made.
bool snapshot_read_progress(const char *snapshot, game_run *run);
// The same for a run that had ended, which need not be dealt yet. The replay points into it.
bool snapshot_read_replay(const char *snapshot, game_run *run, replay *recorded);

bool snapshot_is_of(const char *snapshot, const char *run_id);
// How long ago it was written.
int64_t snapshot_age_ms(const char *snapshot, int64_t unix_ms);
bool snapshot_has_expired(const char *snapshot, int64_t unix_ms);
// The fields of `paused`.
void snapshot_write_summary(json_writer *out, const char *snapshot);
// Returns `notes`, or null if it has none.
const char *snapshot_notes(const char *snapshot, char notes[NOTES_SIZE]);
// From a `board` as a replay or a `play` has it.
bool snapshot_read_board(const char *json, given_board *board);
