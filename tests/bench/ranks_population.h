// A made-up community: each player has one classic run, which is their best of all time, the week and the
// day.
#pragma once

#include "server/store/database.h"

enum {
    POPULATION_SCORE_STEP = 10
};

// The boards on which they all stand.
board_key population_board(board_period period);
// Of the player with this number, from 1.
void population_player_id(int64_t number, char id[ID_SIZE]);
// As long as a real game's.
char *population_replay(void);
// Makes the database, which must not exist. False, with one line in `fault`, if it can't.
bool population_make(const char *path, int64_t players, char *fault, size_t fault_size);
