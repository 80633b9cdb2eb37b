// A game's points, from its pairing to the disk. Nobody is shown them in the table, or paired again, before
// they are there.
#pragma once

#include "server/lobby/contests/arena/state.h"

// Its two are playing until it is counted, or cancelled.
void result_await(arena_game *game);
void result_cancel(arena_game *game);
// Makes the race and its points one job.
void result_prepare_job(const game_room *room, store_job *job);
// Once that is saved.
void result_count(lobby *self, const store_job *job);
void result_write_place(json_writer *out, const game_room *room, const store_race *stored,
                        const race_place *place);
// Finishes an arena that is ending, once all its games are stored.
void result_review_end(arena_state *arena);
