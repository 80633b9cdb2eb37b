// /api/v1/qr, for the links that the pages show.
#pragma once

#include "server/api/call.h"

void route_qr(api_call *call);
