// Players and their runs. It is handed the time, chance, a way to send and a store, and touches nothing else,
// so tests drive it with no socket and no sleep.
#pragma once

#include "server/bodies/leaderboards.h"
#include "server/lobby/session/connection.h"
#include "server/lobby/session/notices.h"
#include "server/lobby/session/orders.h"
#include "server/lobby/tournaments/viewing.h"

lobby *lobby_create(const lobby_host *host, store *storage, const lobby_options *options);
// Before any client connects: brings back what an earlier server suspended, with the clocks stopped. It
// hands the store nothing.
void lobby_resume(lobby *self, const store_suspended *suspended);
// Before lobby_stop: hands the store every run and room, for the next server to resume.
void lobby_suspend(lobby *self);
// Aborts every run that is left, and hands the store all that is unsaved. Later messages are ignored.
void lobby_stop(lobby *self);
// The most that a stop would now hand over for rescue.
size_t lobby_bytes_at_stake(const lobby *self);
// After lobby_stop, once every client has disconnected and the store has finished its jobs.
void lobby_free(lobby *self);

// Returns whether the message was a move, and was played.
bool lobby_receive(lobby_client *client, const char *text, size_t length);

// Whether anyone can still play for a result the seed of that race (or ""), or that game's of a day (or 0).
bool lobby_is_secret(const lobby *self, const char *race_id, const game_def *game, int64_t day);

// Finds the board that is current for that choice, by the lobby's levels and date.
bool leaderboard_select(const lobby *self, const leaderboard_choice *choice, board_key *key,
                        json_fault *fault);

// Milliseconds since 1970, as a test may have moved them.
int64_t lobby_date_ms(const lobby *self);

// Puts every client's clocks right, if the server has woken from a stall. Call it often.
void lobby_check_stall(lobby *self);

lobby_counts lobby_census(const lobby *self);

// When lobby_run_timers is next needed; INT64_MAX if never. Any other call may change it.
int64_t lobby_next_due_ms(const lobby *self);
void lobby_run_timers(lobby *self);
