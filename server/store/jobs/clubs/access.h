// How a club's job begins and ends: finding the club, and whether the player may do that to it.
#pragma once

#include "server/store/jobs/jobs.h"

typedef struct club_visit {
    database *db;
    store_club *job;
    const club_request *asked;
    int64_t player; // Rows; 0 for none.
    int64_t club;
} club_visit;

// Clears what an undone try left in the job.
club_visit visit_begin(database *db, store_job *job);
store_status visit_refuse(const club_visit *visit, error_code error);
// Finds the club by the id that was asked for. False, with the job's refusal, for a player of a lesser role.
bool visit_enter(club_visit *visit, club_role needed);
// Whether the name that was asked for has blocked words, for which the job is then refused.
bool visit_has_blocked_name(const club_visit *visit);
club_record visit_read_club(const club_visit *visit, int64_t club);
// Each gives the club back as it stands. The second notes that it is in use.
store_status visit_answer(const club_visit *visit);
store_status visit_answer_changed(const club_visit *visit);
