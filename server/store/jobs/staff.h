// For jobs that a moderator or the shell asks for: who may do what, and the audit log.
#pragma once

#include "server/store/jobs/jobs.h"

// Before every job: whether its actor has the role that it needs. If not, it has its refusal.
bool staff_admit(database *db, store_job *job);
// Returns STORE_REFUSED, for a job that has changed nothing.
store_status staff_refuse(store_job *job, error_code error);
// Whether the player in that row is an admin, and the job's actor a moderator.
bool staff_is_outranked(database *db, const store_job *job, int64_t player);
// False if there is no such row.
bool staff_read_file(database *db, int64_t player, player_file *file);
// False if the player is not banned.
bool staff_read_ban(database *db, int64_t player, ban_terms *ban);

// Any but the action may be null.
typedef struct audit_line {
    const char *action; // As the console names it.
    const char *player_id;
    const char *subject; // A run's id, a code, or words.
    const char *detail;  // It goes when the player is erased, so their names belong here alone.
} audit_line;

// Once, in the job that changes something. A running server logs it.
void audit_write(database *db, const store_job *job, audit_line line);
// The latest deeds before that id, on that player or with an empty id on any. The caller frees them.
deed_record *audit_list(database *db, const char *player_id, int64_t before, size_t max, size_t *count);
// Fills in the deeds since the orders' last look.
void audit_follow(database *db, store_orders *orders);
