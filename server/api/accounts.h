// The routes that take a token, in the header `Authorization`.
#pragma once

#include "server/api/call.h"

void route_own_data(api_call *call);
void route_console_data(api_call *call);
void route_console_playback(api_call *call);
void route_console_review(api_call *call);
