// Who is in a club, and what must hold as they come and go.
#pragma once

#include "server/store/jobs/jobs.h"

// The members of the club ?1 who can be seen.
#define SEEN_MEMBERS " club_members WHERE club = ?1 AND player NOT" IN_BANS

club_role membership_role(database *db, int64_t club, int64_t player);
int64_t membership_total(database *db, int64_t club);
// Whether the club would have an admin without this player.
bool membership_has_other_admin(database *db, int64_t club, int64_t player);
void membership_add(database *db, int64_t club, int64_t player, int64_t at_ms);
// The club goes with its last member.
void membership_remove(database *db, int64_t club, int64_t player, int64_t at_ms);
