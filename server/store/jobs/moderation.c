// Finding players for the operator, and changing how they stand.
#include <stdlib.h>

#include "common/protocol/name_looks.h"
#include "common/protocol/name_words.h"
#include "server/store/jobs/blocklist.h"
#include "server/store/jobs/staff.h"
#include "server/store/jobs/tournaments.h"

// A house bot's key ends in a tab, so a player may share its name; then the player is meant. So is the one
// who spells a name just so, whose key may be out of date because another has the new one.
static int64_t identify(database *db, const char *id_or_name, player_record *player) {
    char *key = name_key(id_or_name);
    sql_rows *row = sql_row(
        &db->sql,
        "SELECT public_id, name, bot, house, id FROM players"
        " WHERE public_id = ?1 OR name_key IN (trim(?2), trim(?2) || '\t')"
        " OR (id IN (SELECT player FROM name_looks WHERE look = ?3) AND name = ?1)"
        " ORDER BY public_id != ?1, house, name != ?1",
        SQL_VALUES(sql_text(id_or_name), sql_text(key), sql_int(name_looks_of(id_or_name).hashes[0])));
    int64_t found = row ? sql_column_int(row, 4) : 0;
    if (row) {
        *player = players_read(row, 0);
    }
    sql_rest(&db->sql);
    free(key);
    return found;
}

static store_status move_player(database *db, int64_t player, store_command *command, bool to_bots) {
    if (command->player.bot && !to_bots) {
        return STORE_INELIGIBLE;
    }
    command->repeated = !removals_move_player(db, player, to_bots);
    if (!command->repeated) {
        orders_append(db, command->player.id, player);
    }
    return STORE_OK;
}

store_status moderation_change_player(database *db, store_job *job) {
    store_command *command = &job->command;
    int64_t player = identify(db, command->subject, &command->player);
    if (!player || command->player.house) {
        return player ? STORE_INELIGIBLE : STORE_NOT_FOUND;
    }
    if (job->kind == STORE_IMPOSE_ERASURE) {
        erasing_remove(db, player, command->player.id);
        return STORE_OK;
    }
    if (job->kind == STORE_MOVE_TO_BOTS || job->kind == STORE_MOVE_TO_PEOPLE) {
        return move_player(db, player, command, job->kind == STORE_MOVE_TO_BOTS);
    }
    store_status status = STORE_OK;
    if (job->kind == STORE_IMPOSE_NAME) {
        status = players_set_name(db, command->player.id, command->name, true);
        if (status == STORE_OK) {
            tournaments_forget_aliases(db, player);
        }
    } else {
        const char *change = job->kind == STORE_BAN
                                 ? "INSERT INTO bans (player) VALUES (?) ON CONFLICT DO NOTHING"
                                 : "DELETE FROM bans WHERE player = ?";
        command->repeated = !sql_run(&db->sql, change, SQL_VALUES(sql_int(player)));
        tournaments_follow_ban(db, player);
        clubs_follow_ban(db, player);
    }
    if (status == STORE_OK && !command->repeated) {
        orders_append(db, command->player.id, 0);
    }
    return status;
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
