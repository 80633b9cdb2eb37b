// Finding players for the operator, and changing how they stand.
#include <stdio.h>
#include <stdlib.h>

#include "common/engine/calendar.h"
#include "common/protocol/name_words.h"
#include "server/store/jobs/blocklist.h"
#include "server/store/jobs/complaints.h"
#include "server/store/jobs/staff.h"
#include "server/store/jobs/tournaments.h"

// A command on one player, and its line in the audit log.
typedef struct change {
    database *db;
    store_job *job;
    int64_t player;
    player_file before;
    const char *action;
    char detail[TEXT_SIZE];
    bool withdraws; // It takes their bests or ratings from where they were.
} change;

static void follow_ban(database *db, int64_t player) {
    tournaments_follow_ban(db, player);
    clubs_follow_ban(db, player);
}

static bool lift_ban(database *db, int64_t player) {
    bool lifted = sql_run(&db->sql, "DELETE FROM bans WHERE player = ?", SQL_VALUES(sql_int(player)));
    follow_ban(db, player);
    return lifted;
}

// A second ban replaces the terms of the first.
static store_status ban(change *self) {
    store_command *command = &self->job->command;
    const ban_terms *terms = &command->ban;
    command->repeated = self->before.banned && self->before.ban.until_ms == terms->until_ms &&
                        text_equal(self->before.ban.reason, terms->reason);
    if (!command->repeated) {
        sql_run(&self->db->sql,
                "INSERT INTO bans (player, reason, at_ms, until_ms) VALUES (?1, ?2, ?3, ?4)"
                " ON CONFLICT (player) DO UPDATE SET reason = ?2, at_ms = ?3, until_ms = ?4",
                SQL_VALUES(sql_int(self->player), sql_text(terms->reason), sql_int(self->job->actor.at_ms),
                           sql_int(terms->until_ms)));
        follow_ban(self->db, self->player);
    }
    char until[CALENDAR_TIME_SIZE];
    calendar_format(terms->until_ms, until);
    if (terms->until_ms) {
        (void)snprintf(self->detail, sizeof self->detail, "%s%s(until %.10s %.5s UTC)", terms->reason,
                       terms->reason[0] ? " " : "", until, until + CALENDAR_DATE_LENGTH + 1);
    } else {
        text_copy(self->detail, sizeof self->detail, terms->reason);
    }
    return STORE_OK;
}

static store_status unban(change *self) {
    self->job->command.repeated = !lift_ban(self->db, self->player);
    return STORE_OK;
}

static bool lock_name(const change *self, bool locked) {
    return sql_run(&self->db->sql, "UPDATE players SET name_locked = ?2 WHERE id = ?1 AND name_locked != ?2",
                   SQL_VALUES(sql_int(self->player), sql_int(locked)));
}

static store_status impose_name(change *self) {
    store_command *command = &self->job->command;
    store_status status = players_set_name(self->db, self->job, command->player.id, command->name);
    if (status == STORE_OK) {
        command->repeated = !lock_name(self, true) && text_equal(command->player.name, command->name);
        tournaments_forget_aliases(self->db, self->player);
        (void)snprintf(self->detail, sizeof self->detail, "%s → %s", command->player.name, command->name);
    }
    return status;
}

static store_status unlock_name(change *self) {
    self->job->command.repeated = !lock_name(self, false);
    return STORE_OK;
}

static store_status set_role(change *self) {
    store_command *command = &self->job->command;
    command->repeated = !sql_run(&self->db->sql, "UPDATE players SET role = ?2 WHERE id = ?1 AND role != ?2",
                                 SQL_VALUES(sql_int(self->player), sql_int(command->role)));
    self->action = command->role ? "promote" : "demote";
    text_copy(self->detail, sizeof self->detail, command->role ? staff_role_name(command->role) : "");
    return STORE_OK;
}

static store_status erase(change *self) {
    erasing_remove(self->db, self->player, self->before.player.id);
    return STORE_OK;
}

static store_status move(change *self) {
    bool to_bots = self->job->kind == STORE_MOVE_TO_BOTS;
    if (self->before.player.bot && !to_bots) {
        return STORE_INELIGIBLE;
    }
    self->job->command.repeated = !removals_move_player(self->db, self->player, to_bots);
    self->withdraws = true;
    return STORE_OK;
}

static const struct {
    store_status (*make)(change *self);
    const char *action;
    bool spares_actor; // Nobody may do it to themselves.
    bool frees_actor;  // It could undo a sanction, so only an admin may do it to themselves.
    bool settles;      // It answers the reports and suspicions about the player.
} changes[] = {
    [STORE_BAN] = {ban, "ban", .spares_actor = true, .settles = true},
    [STORE_UNBAN] = {unban, .action = "unban"},
    [STORE_IMPOSE_NAME] = {impose_name, "rename", .frees_actor = true, .settles = true},
    [STORE_UNLOCK_NAME] = {unlock_name, "unlock_name", .frees_actor = true},
    [STORE_SET_ROLE] = {set_role, .spares_actor = true},
    [STORE_IMPOSE_ERASURE] = {erase, "erase", .spares_actor = true},
    [STORE_MOVE_TO_BOTS] = {move, "to_bots", .settles = true},
    [STORE_MOVE_TO_PEOPLE] = {move, "to_people", .frees_actor = true, .settles = true},
};

// The console names a player by id alone, since another may have taken that id as a name.
store_status moderation_change_player(database *db, store_job *job) {
    store_command *command = &job->command;
    int64_t player = (job->actor.needs ? players_row : players_identify)(db, command->subject);
    change self = {.db = db, .job = job, .player = player, .action = changes[job->kind].action};
    if (!staff_read_file(db, player, &self.before)) {
        return STORE_NOT_FOUND;
    }
    command->player = self.before.player;
    command->repeated = false;
    if (command->player.house) {
        return STORE_INELIGIBLE;
    }
    if (staff_is_outranked(db, job, player)) {
        return staff_refuse(job, ERROR_OUTRANKED);
    }
    bool spares_actor =
        changes[job->kind].spares_actor || (changes[job->kind].frees_actor && job->actor.role != STAFF_ADMIN);
    if (spares_actor && text_equal(job->actor.id, command->player.id)) {
        return staff_refuse(job, ERROR_OWN_ACCOUNT);
    }
    store_status status = changes[job->kind].make(&self);
    if (status == STORE_OK && !command->repeated) {
        audit_write(db, job, (audit_line){self.action, command->player.id, .detail = self.detail});
        if (changes[job->kind].settles) {
            complaints_close(db, job, player);
        }
        if (job->kind != STORE_IMPOSE_ERASURE) {
            orders_append(db, command->player.id, self.withdraws ? player : 0);
        }
    }
    return status;
}

store_status moderation_lift_ended_bans(database *db, store_job *job) {
    int64_t players[ORDERS_MAX];
    size_t count = sql_integers(&db->sql, "SELECT player FROM bans WHERE until_ms != 0 AND until_ms <= ?",
                                SQL_VALUES(sql_int(job->actor.at_ms)), players, ORDERS_MAX);
    sql_rest(&db->sql);
    for (size_t i = 0; i < count; i++) {
        player_file file = {0};
        staff_read_file(db, players[i], &file);
        lift_ban(db, players[i]);
        audit_write(db, job, (audit_line){.action = "ban_ended", .player_id = file.player.id});
        orders_append(db, file.player.id, 0);
    }
    return STORE_OK;
}

static void visit_player(database *db, int64_t player, store_listing *listing) {
    player_file file;
    if (staff_read_file(db, player, &file)) {
        listing->visit.player(&file, listing->player_count++ == 0);
    }
}

store_status moderation_list_players(database *db, store_job *job) {
    char *key = name_key(job->listing.text);
    sql_rows *rows = sql_query(&db->sql,
                               "SELECT id FROM players WHERE house = 0"
                               " AND (public_id = ? OR instr(name_key, ?) > 0) ORDER BY name_key",
                               SQL_VALUES(sql_text(job->listing.text), sql_text(key)));
    while (sql_next(&db->sql, rows)) {
        visit_player(db, sql_column_int(rows, 0), &job->listing);
    }
    free(key);
    return STORE_OK;
}

store_status moderation_list_matching(database *db, store_job *job) {
    char *pattern = name_words_pattern(job->listing.text);
    sql_rows *rows =
        sql_query(&db->sql, "SELECT id, name FROM players WHERE house = 0 ORDER BY name_key", NULL);
    while (sql_next(&db->sql, rows)) {
        if (blocklist_matches(pattern, sql_column_text(rows, 1))) {
            visit_player(db, sql_column_int(rows, 0), &job->listing);
        }
    }
    free(pattern);
    return STORE_OK;
}
