// The game in the protocol's JSON.
#pragma once

#include "common/games/match3/step.h"

// A step's object is written in two parts: the first from the board on which the step was planned, and the
// second from the board once the cells `spawned` have been filled.
void match3_report_step(const match3_state *game, const match3_step *step, json_writer *out);
void match3_report_spawned(const match3_board *board, unsigned size, cell_set spawned, json_writer *out);
// The field `frost` of a move.
void match3_report_frost(cell_set cancelled, unsigned sent, json_writer *out);
// The fields of a state, but for `finale`.
void match3_report_state(const match3_state *game, bool veiled, json_writer *out);
