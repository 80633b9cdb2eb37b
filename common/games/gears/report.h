// The game as the protocol's JSON. It spells out meshes and speeds, so that a view needs no rules.
#pragma once

#include "common/games/gears/state.h"
#include "common/games/gears/train.h"

// The protocol's words, by piece_kind, mesh_kind and train_verdict.
extern const char *const gears_kind_names[PIECE_BELT + 1];
extern const char *const gears_mesh_names[MESH_IDLE + 1];
extern const char *const gears_verdict_names[VERDICT_WRONG_BOTH + 1];

// The fields `steps` and `reset` of a move.
void gears_report_step(const char *action, uint8_t peg, json_writer *out);
void gears_report_state(const gears_state *game, bool veiled, json_writer *out);
