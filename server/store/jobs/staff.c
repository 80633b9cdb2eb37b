#include "server/store/jobs/staff.h"

bool staff_admit(database *db, store_job *job) {
    store_actor *actor = &job->actor;
    actor->refusal = ERROR_NONE;
    if (!actor->needs) {
        return true;
    }
    sql_rows *row =
        sql_row(&db->sql, "SELECT public_id, role FROM players WHERE token_hash = ? AND id NOT" IN_BANS,
                SQL_VALUES(sql_blob(actor->token_hash, TOKEN_HASH_BYTES)));
    actor->role = row ? (staff_role)sql_column_int(row, 1) : STAFF_NONE;
    if (actor->role < actor->needs) {
        actor->refusal = actor->role ? ERROR_ADMINS_ONLY : ERROR_FORBIDDEN;
        return false;
    }
    sql_column_copy(row, 0, actor->id, sizeof actor->id);
    return true;
}

store_status staff_refuse(store_job *job, error_code error) {
    job->actor.refusal = error;
    return STORE_REFUSED;
}

bool staff_is_outranked(database *db, const store_job *job, int64_t player) {
    return job->actor.needs && sql_scalar(&db->sql, "SELECT role FROM players WHERE id = ?",
                                          SQL_VALUES(sql_int(player))) > job->actor.role;
}

bool staff_read_ban(database *db, int64_t player, ban_terms *ban) {
    sql_rows *row =
        sql_row(&db->sql, "SELECT reason, until_ms FROM bans WHERE player = ?", SQL_VALUES(sql_int(player)));
    *ban = (ban_terms){0};
    if (row) {
        sql_column_copy(row, 0, ban->reason, sizeof ban->reason);
        ban->until_ms = sql_column_int(row, 1);
    }
    return row;
}

bool staff_read_file(database *db, int64_t player, player_file *file) {
    sql_rows *row = sql_row(&db->sql,
                            "SELECT public_id, name, bot, house, moved, role, name_locked, created_at_ms,"
                            " (SELECT kept_runs FROM played WHERE player = ?1) FROM players WHERE id = ?1",
                            SQL_VALUES(sql_int(player)));
    if (!row) {
        return false;
    }
    *file = (player_file){.player = players_read(row, 0),
                          .created_at_ms = sql_column_int(row, 7),
                          .runs = sql_column_int(row, 8)};
    file->player.moved = sql_column_int(row, 4);
    file->player.role = (uint8_t)sql_column_int(row, 5);
    file->player.name_locked = sql_column_int(row, 6);
    file->banned = staff_read_ban(db, player, &file->ban);
    return true;
}
