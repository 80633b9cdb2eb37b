// Players' tokens, which the store knows only by their hashes. docs/accounts.md has the rules.
#include "server/store/jobs/staff.h"

enum {
    ENDED_TOKENS_KEPT = 32
};

_Static_assert(TOKEN_RETRIED == 1 && TOKEN_OLD_SPARE == 2 && TOKEN_NEW_SPARE == 3,
               "As `spare_kind` has them");

static sql_value hash_value(const unsigned char *hash) {
    return sql_blob(hash, TOKEN_HASH_BYTES);
}

// Fills in what comes back, and returns the player's row, or 0.
static int64_t recognise(database *db, store_token *token) {
    sql_rows *row = sql_row(&db->sql,
                            "SELECT id, public_id, salt, spare_kind FROM players"
                            " LEFT JOIN renewals ON player = id WHERE token_hash = ?",
                            SQL_VALUES(hash_value(token->hash)));
    if (row) {
        token->standing = sql_column_int(row, 3) == TOKEN_OLD_SPARE ? TOKEN_UNPROVEN : TOKEN_CURRENT;
    } else {
        row =
            sql_row(&db->sql,
                    "SELECT id, public_id, salt, spare_kind FROM renewals JOIN players ON id = player"
                    " WHERE spare_hash = ? AND (spare_kind != ? OR key_hash = ?)",
                    SQL_VALUES(hash_value(token->hash), sql_int(TOKEN_RETRIED), hash_value(token->key_hash)));
        if (!row) {
            token->has_ended = sql_scalar(&db->sql, "SELECT 1 FROM ended_tokens WHERE hash = ?",
                                          SQL_VALUES(hash_value(token->hash)));
            return 0;
        }
        token->standing = (token_standing)sql_column_int(row, 3);
    }
    sql_column_copy(row, 1, token->player_id, sizeof token->player_id);
    sql_column_copy(row, 2, token->found_salt, sizeof token->found_salt);
    int64_t player = sql_column_int(row, 0);
    sql_rest(&db->sql);
    return player;
}

static void set_current(database *db, int64_t player, const unsigned char *hash) {
    sql_run(&db->sql,
            "INSERT INTO ended_tokens (player, hash) SELECT id, token_hash FROM players WHERE id = ?"
            " ON CONFLICT DO NOTHING",
            SQL_VALUES(sql_int(player)));
    sql_run(&db->sql,
            "DELETE FROM ended_tokens WHERE player = ?1 AND id <="
            " (SELECT id FROM ended_tokens WHERE player = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)",
            SQL_VALUES(sql_int(player), sql_int(ENDED_TOKENS_KEPT)));
    sql_run(&db->sql, "UPDATE players SET token_hash = ? WHERE id = ?",
            SQL_VALUES(hash_value(hash), sql_int(player)));
}

static void forget_renewal(database *db, int64_t player) {
    sql_run(&db->sql, "DELETE FROM renewals WHERE player = ?", SQL_VALUES(sql_int(player)));
}

store_status tokens_recognise(database *db, store_job *job) {
    return recognise(db, &job->account.token) ? STORE_OK : STORE_NOT_FOUND;
}

// The new token stays as the spare: its reply may have come after all, and whoever has the old one may be a
// thief.
store_status tokens_admit(database *db, store_job *job) {
    store_token *token = &job->account.token;
    int64_t player = recognise(db, token);
    bool is_spare = token->standing == TOKEN_OLD_SPARE || token->standing == TOKEN_NEW_SPARE;
    if (player && is_spare && text_equal(token->salt, token->found_salt)) {
        if (token->standing == TOKEN_NEW_SPARE) {
            forget_renewal(db, player);
        } else {
            sql_run(&db->sql,
                    "UPDATE renewals SET spare_kind = ?2,"
                    " spare_hash = (SELECT token_hash FROM players WHERE id = ?1) WHERE player = ?1",
                    SQL_VALUES(sql_int(player), sql_int(TOKEN_NEW_SPARE)));
        }
        set_current(db, player, token->hash);
        token->standing = TOKEN_CURRENT;
    }
    return player ? STORE_OK : STORE_NOT_FOUND;
}

static bool key_has_renewed(database *db, int64_t player, const store_token *token) {
    return token->has_key && sql_scalar(&db->sql, "SELECT 1 FROM renewals WHERE player = ? AND key_hash = ?",
                                        SQL_VALUES(sql_int(player), hash_value(token->key_hash)));
}

// The asker's token can be the spare one, since a commit that reported a failure may have reached the disk.
store_status tokens_renew(database *db, store_job *job) {
    store_token *token = &job->account.token;
    int64_t player = recognise(db, token);
    token->renewed = player && !key_has_renewed(db, player, token);
    if (token->renewed) {
        forget_renewal(db, player);
        sql_run(&db->sql, "INSERT INTO renewals VALUES (?, ?, ?, ?, ?)",
                SQL_VALUES(sql_int(player), sql_text(token->salt), hash_value(token->hash),
                           sql_int(token->has_key ? TOKEN_RETRIED : TOKEN_OLD_SPARE),
                           hash_value(token->key_hash)));
        set_current(db, player, token->new_hash);
        // The order closes their consoles. If every player could add orders, they could keep a ban waiting.
        if (sql_scalar(&db->sql, "SELECT role FROM players WHERE id = ?", SQL_VALUES(sql_int(player)))) {
            orders_append(db, token->player_id, 0);
        }
    }
    return player ? STORE_OK : STORE_NOT_FOUND;
}

store_status tokens_end_old(database *db, store_job *job) {
    const store_token *token = &job->account.token;
    sql_run(&db->sql, "DELETE FROM renewals WHERE player = ? AND salt = ? AND spare_kind = ?",
            SQL_VALUES(sql_int(players_row(db, token->player_id)), sql_text(token->salt),
                       sql_int(TOKEN_OLD_SPARE)));
    return STORE_OK;
}

store_status tokens_reissue(database *db, store_job *job) {
    store_reissue *reissue = &job->account.reissue;
    int64_t player = players_identify(db, reissue->subject);
    player_file file = {0};
    staff_read_file(db, player, &file);
    reissue->player = file.player;
    // A name must not pass for the id that the console means.
    if (!player || (job->actor.needs && !text_equal(reissue->subject, reissue->player.id))) {
        return STORE_NOT_FOUND;
    }
    if (reissue->player.house) {
        return staff_refuse(job, ERROR_HOUSE_BOT);
    }
    // A lost reply would lock them out, which `new_recovery_code` guards against.
    if (job->actor.needs && text_equal(job->actor.id, reissue->player.id)) {
        return staff_refuse(job, ERROR_OWN_ACCOUNT);
    }
    forget_renewal(db, player);
    set_current(db, player, reissue->new_hash);
    orders_append(db, reissue->player.id, 0);
    audit_write(db, job, (audit_line){.action = "reissue", .player_id = reissue->player.id});
    return STORE_OK;
}
