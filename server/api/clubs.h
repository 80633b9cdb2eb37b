// The routes of a club and of its seasons.
#pragma once

#include "server/api/call.h"

void route_club(api_call *call);
void route_season(api_call *call);
