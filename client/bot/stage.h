// One playing of a scenario file: what its steps share. Whatever returns false or null here has put the cause
// in `result`.
#pragma once

#include <signal.h>

#include "client/bot/actor.h"
#include "client/bot/outcome.h"
#include "client/bot/scratch_server.h"
#include "client/bot/script.h"

// Set to a signal's number to make every wait fail.
extern volatile sig_atomic_t stage_interruption;

// It owns all but `script` and `result`.
typedef struct stage {
    const script *script;
    outcome *result;
    long timeout_s;
    link_address address;
    scratch_server server; // Not started if the user gave an address.
    link_hub *hub;
    actor clients[SCRIPT_CLIENTS_MAX];
    actor director; // The runner's own player, who moves the clock.
    actor errand;   // A connection that lasts one step.
    cJSON *values;
    cJSON *matched; // The message or body that `keep` takes from.
} stage;

#define STAGE_FAIL(self, ...) json_fail(&(self)->result->cause, __VA_ARGS__)

// Adds to a failure what was expected and what came; either may be null. Returns false.
bool stage_show(stage *self, const cJSON *expected, const cJSON *actual);
// Takes `value`.
void stage_keep(stage *self, const char *name, cJSON *value);
// Takes `message`.
void stage_set_matched(stage *self, cJSON *message);

int64_t stage_deadline_ms(const stage *self);
// Waits for something to happen. False, which is no failure by itself, once nothing more can come to `who` or
// the deadline has passed.
bool stage_wait(stage *self, const actor *who, int64_t deadline_ms);
// Fails with the reason why stage_wait gave up.
bool stage_missed(stage *self, const actor *who, const char *awaited);

bool stage_connect(stage *self, actor *who);
bool stage_send_text(stage *self, actor *who, const char *text);
// Takes `message`.
bool stage_send(stage *self, actor *who, cJSON *message);
// A request of the runner's own, for the caller to add fields to.
cJSON *stage_request(const char *type);
// Takes `request`. The reply lasts until the next one, and must be of `reply_type` unless that is null.
const cJSON *stage_ask(stage *self, actor *who, cJSON *request, const char *reply_type);
// Returns once the server has dealt with all that `who` sent, and `who` has all that the server sent before.
bool stage_catch_up(stage *self, actor *who);
