// Taking a run off the leaderboards, or a player off those of people or of bots, and filling the gaps.
#include "server/store/jobs/complaints.h"
#include "server/store/jobs/staff.h"

// A player's best on each board where they have none, among the candidates that meet a condition.
#define REFILL(condition)                                                                                    \
    "INSERT INTO bests (board, player, score, at_ms, run, last_day)"                                         \
    " SELECT id, player, score, at_ms, run, last_day"                                                        \
    " FROM candidates CROSS JOIN boards USING (game, mode, level, rules, bots, period, number)"              \
    " WHERE player = ?1" condition " ORDER BY score DESC, run ON CONFLICT DO NOTHING"

bool removals_move_player(database *db, int64_t player, bool to_bots) {
    const sql_value *values = SQL_VALUES(sql_int(player));
    if (!sql_run(&db->sql, "UPDATE players SET moved = ?2 WHERE id = ?1 AND moved != ?2 AND NOT bot",
                 SQL_VALUES(sql_int(player), sql_int(to_bots)))) {
        return false;
    }
    sql_run(&db->sql, "UPDATE ratings SET bots = ? WHERE player = ?",
            SQL_VALUES(sql_int(to_bots), sql_int(player)));
    sql_run(&db->sql, "DELETE FROM bests WHERE player = ?", values);
    sql_run(&db->sql,
            "INSERT INTO boards (game, mode, level, rules, bots, period, number)"
            " SELECT DISTINCT game, mode, level, rules, bots, period, number FROM candidates WHERE player = ?"
            " ON CONFLICT DO NOTHING",
            values);
    sql_run(&db->sql, REFILL(""), values);
    return true;
}

store_status removals_remove_score(database *db, store_job *job) {
    store_command *command = &job->command;
    sql_rows *row =
        sql_row(&db->sql,
                "SELECT runs.id, player, score, ranked, removed, players.public_id, name, bot, house"
                " FROM runs JOIN players ON players.id = player WHERE runs.public_id = ?",
                SQL_VALUES(sql_text(command->subject)));
    if (!row) {
        return STORE_NOT_FOUND;
    }
    int64_t run = sql_column_int(row, 0);
    int64_t player = sql_column_int(row, 1);
    command->score = sql_column_int(row, 2);
    command->repeated = sql_column_int(row, 4) == REMOVED_BY_OPERATOR;
    command->player = players_read(row, 5);
    command->board_count = 0;
    if (staff_is_outranked(db, job, player)) {
        return staff_refuse(job, ERROR_OUTRANKED);
    }
    if (sql_column_int(row, 4) || !sql_column_int(row, 3)) {
        return command->repeated ? STORE_OK : STORE_INELIGIBLE;
    }
    sql_run(&db->sql, "UPDATE runs SET removed = ? WHERE id = ?",
            SQL_VALUES(sql_int(REMOVED_BY_OPERATOR), sql_int(run)));
    const sql_value *values = SQL_VALUES(sql_int(player), sql_int(run));
    command->board_count = (int)sql_run(&db->sql, "DELETE FROM bests WHERE player = ? AND run = ?", values);
    if (command->board_count > 0) {
        sql_run(&db->sql,
                REFILL(" AND (game, mode, level) = (SELECT game, mode, level FROM runs WHERE id = ?2)"),
                values);
    }
    audit_write(db, job, (audit_line){"remove_score", command->player.id, .subject = command->subject});
    complaints_close(db, job, player);
    orders_append(db, "", player);
    return STORE_OK;
}
