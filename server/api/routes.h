// The routes under /api/v1, /metrics and /identity/cookie.
#pragma once

#include "server/api/call.h"

// Reads the parameters of those names.
void routes_read_paging(api_call *call, int64_t *limit, int64_t *offset, char around[ID_SIZE]);

void route_metrics(api_call *call);
void route_cookie(api_call *call);
void route_games(api_call *call);
void route_leaderboard(api_call *call);
void route_run(api_call *call);
void route_playback(api_call *call);
void route_review(api_call *call);
void route_ladder(api_call *call);
void route_profile(api_call *call);
void route_runs(api_call *call);
void route_races(api_call *call);
void route_race(api_call *call);
