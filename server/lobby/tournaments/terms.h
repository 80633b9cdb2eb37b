// What an organiser chooses: the game, how long, and when.
#pragma once

#include "server/lobby/tournaments/tournament.h"

// Changes the record as the request asks, but for its name; or refuses the request. What the request leaves
// out stays as it is, as far as it still applies. A record with no game gets the defaults.
bool terms_accept(lobby_request *request, const tournament_policy *policy, tournament_record *record);
