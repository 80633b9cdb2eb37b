// What the files of the local engine share.
#pragma once

#include "common/engine/solo.h"

typedef struct local_engine local_engine;
typedef struct local_call local_call;

// The name under which the last run that ended is kept, of those that can be reviewed.
#define LOCAL_FINISHED "finished"

json_writer local_writer(local_engine *self);
// Closes the message's object, and sends it.
void local_send(local_engine *self, json_writer *out);
// Copies the run that is kept under that name into `snapshot`. False if there is none, or it has expired.
bool local_recall(local_engine *self, const local_call *call, const char *name);
// Saves what the outcome earns, and fills in its high score.
void local_record_outcome(local_engine *self, run_outcome *outcome);
