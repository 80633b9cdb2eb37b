// Putting a run down: pausing it with its notes, which is not a race's wait, or giving it up. The request
// `resume` takes a run up again.
#pragma once

#include "client/sdl/net/queries.h"

bool model_can_pause(const client_model *model);
// If it can. It counts at once, and is said again after a reconnection until the server has heard.
void model_pause(client_model *model);
bool model_is_put_aside(const client_model *model);
// The game's paused run, with `runId` and `level`; or null.
const cJSON *model_paused_run(const client_model *model, const char *game);
void model_give_up_paused_run(client_model *model, const char *game);
// The player's own marks on the run. They are saved as they change, and sent with `pause`.
const char *model_run_notes(const client_model *model);
void model_set_run_notes(client_model *model, const char *notes);
// Whether the player has made a move or a note in a run that is not over.
bool model_has_work(const client_model *model);
// Forgets the run: nothing more of it is given, but for replies to requests. One that can be paused, and has
// work in it, is. Any other that is not over is resigned.
void model_leave_run(client_model *model);
// Has the run resigned when it is left, whatever is in it.
void model_condemn_run(client_model *model);
// A solo game's result that has not been shown is given again at the next start, as an `over` with no run.
bool model_is_result_unseen(const client_model *model);
void model_mark_result_seen(client_model *model);

// For the model: does what the message, and state_take's flags for it, call for.
void pausing_follow(client_model *model, const cJSON *message, unsigned calls_for);
