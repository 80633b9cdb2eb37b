// The route /api/v1/tournaments/{code}.
#pragma once

#include "server/api/call.h"

void route_tournament(api_call *call);
