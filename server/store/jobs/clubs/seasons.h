// A club's seasons: their dates and rules.
#pragma once

#include "server/store/jobs/clubs/access.h"

// Reads the season that was asked for into the job, and returns its row; or 0, with the job's refusal.
int64_t seasons_find(const club_visit *visit);
// The same for the one under way; else the last that was played; else the next.
int64_t seasons_find_current(const club_visit *visit);
// Lists all the club's seasons in the job.
void seasons_list(const club_visit *visit);
