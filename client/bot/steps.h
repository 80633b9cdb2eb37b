// What each kind of step does. False means failure, whose cause is in the stage's `result`.
#pragma once

#include "client/bot/stage.h"

// A step that begins with a client's name.
bool steps_play_client(stage *self, const script_step *step);
// Any other step.
bool steps_play_server(stage *self, const script_step *step);

// A request for the caller to add a name or a token to.
cJSON *steps_hello(void);
bool steps_advance(stage *self, int64_t ms);
// Fails if the client has an error that no step has read.
bool steps_check_unread(stage *self, int client);
