// Finding the tournament that a request means, with whatever the store must say first: a finished one's
// table, whether a name is blocked, and how the player stands in its club.
#pragma once

#include "server/lobby/tournaments/tournament.h"

typedef struct tournament_access {
    tournament *tournament;
    const char *name; // Null for none.
    bool is_member;   // Of its club; true if it has none.
    bool is_admin;
} tournament_access;

typedef void access_handler(lobby_request *request, const tournament_access *found);

// Reads the request's `code`, by default that of the one followed. Calls `handle`, at once or later, or
// refuses the request. `name` is optional.
void access_tournament(lobby_request *request, const char *name, access_handler *handle);
// Reads the request's `name` into `name`, which is left empty if there is none; or refuses the request.
bool access_read_name(lobby_request *request, error_code (*take)(const char *typed, char name[NAME_SIZE]),
                      char name[NAME_SIZE]);
// Refuses the request if its sender may store nothing more for now.
bool access_may_store(const lobby_request *request);
