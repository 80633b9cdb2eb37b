// The links that players share. Each unfurls in a chat app, and sends a browser on to the game.
#pragma once

#include "server/api/call.h"

void route_room_link(api_call *call);
void route_tournament_link(api_call *call);
void route_replay_link(api_call *call);
void route_player_link(api_call *call);
