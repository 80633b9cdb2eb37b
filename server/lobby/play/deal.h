// Dealing a game. One whose deal is slow is dealt off the event loop, at the cost of whom the loop works for.
#pragma once

#include "server/lobby/session/context.h"

typedef struct pending_deal pending_deal;

// `state` lasts for the call. It is null if the setup cannot be played, which run_deal will then explain.
typedef void deal_done(void *context, const run_setup *setup, void *state);

// Calls `done`, at once or later. Until then `*pending` is set, for deal_cancel.
void deal_start(lobby *self, const run_setup *setup, pending_deal **pending, deal_done *done, void *context);
void deal_cancel(pending_deal **pending);
