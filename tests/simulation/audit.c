// Compares what is stored with the ledger, and with itself.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/protocol/replay_reader.h"
#include "tests/simulation/parts.h"

bool audit_has_player(simulation *sim, const char *id) {
    return sql_scalar(&sim->reader, "SELECT 1 FROM players WHERE public_id = ?", SQL_VALUES(sql_text(id)));
}

static bool has_erased_self(simulation *sim, const char *id) {
    const known_player *player = table_get(&sim->players, id);
    return player && player->asked_to_erase && !audit_has_player(sim, id);
}

void audit_saved_run(simulation *sim, const known_run *run) {
    int64_t rows = sql_scalar(&sim->reader,
                              "SELECT count(*) FROM runs JOIN players ON players.id = player"
                              " WHERE runs.public_id = ? AND players.public_id = ? AND score = ?",
                              SQL_VALUES(sql_text(run->id), sql_text(run->player_id), sql_int(run->score)));
    REQUIRE(rows == 1 || has_erased_self(sim, run->player_id), "Run %s is stored %" PRId64 " times", run->id,
            rows);
    tally("checked", "saved run");
}

void audit_saved_place(simulation *sim, const cJSON *place) {
    const known_run *run = table_get(&sim->runs, text_of(place, "runId"));
    int64_t rows = sql_scalar(
        &sim->reader,
        "SELECT count(*) FROM places WHERE player = (SELECT id FROM players WHERE public_id = ?) AND run = ?"
        " AND place = ? AND score = ? AND ifnull(rating_before, -1) = ? AND ifnull(rating_after, -1) = ?",
        SQL_VALUES(sql_text(run->player_id), sql_text(run->id), sql_int(number_of(place, "place", -1)),
                   sql_int(run->score), sql_int(number_of(place, "ratingBefore", -1)),
                   sql_int(number_of(place, "ratingAfter", -1))));
    REQUIRE(rows == 1 || has_erased_self(sim, run->player_id),
            "The place of run %s, as it was told, is stored %" PRId64 " times", run->id, rows);
    tally("checked", "saved place");
}

static void check_replay(simulation *sim, const store_result *result, const known_run *run) {
    sql_rows *row =
        sql_row(&sim->reader, "SELECT replay FROM runs WHERE public_id = ?", SQL_VALUES(sql_text(run->id)));
    if (!row) {
        return;
    }
    const char *text = sql_column_text(row, 0);
    json_fault fault = {0};
    cJSON *root = json_parse(text, strlen(text), &fault);
    replay_document *document = root ? replay_read(root, &fault) : NULL;
    REQUIRE(document && replay_verify(&document->replay, &fault), "The replay of run %s is false: %s",
            run->id, fault.message);
    REQUIRE(document->replay.score == run->score, "Run %s and its replay differ in score", run->id);
    size_t moves = 0;
    for (size_t i = 0; i < document->replay.move_count; i++) {
        moves += !is_arrival(&document->replay.moves[i]);
    }
    REQUIRE(moves == run->moves || !table_get(&sim->players, run->player_id),
            "Run %s had %zu moves, and its replay has %zu", run->id, run->moves, moves);
    if (strstr(text, PRACTICE_SEED) == NULL) {
        secrets_check_replay(sim, result, document->commitment);
    }
    tally("checked", "replay");
    free(document);
    cJSON_Delete(root);
}

static void check_result(simulation *sim, const store_job *job) {
    known_run *run = table_get(&sim->runs, job->result.outcome.run_id);
    if (job->status == STORE_OK) {
        run->stored = true;
        audit_saved_run(sim, run);
        check_replay(sim, &job->result, run);
    } else if (job->status != STORE_UNAVAILABLE) {
        REQUIRE(has_erased_self(sim, run->player_id), "Storage turned down run %s", run->id);
    }
}

// A rating has counted each of its player's rated races once, and is what the latest of them left.
void audit_rating(simulation *sim, const char *player_id, const game_def *game) {
    int64_t sound = sql_scalar(
        &sim->reader,
        "WITH me AS (SELECT id FROM players WHERE public_id = ?1),"
        " duels AS (SELECT race, rating_after FROM places JOIN races ON races.id = race"
        "  WHERE player IN me AND rated AND game = ?2),"
        " mine AS (SELECT * FROM ratings WHERE player IN me AND game = ?2)"
        " SELECT (SELECT count(*) FROM duels) = ifnull((SELECT races FROM mine), 0)"
        " AND (SELECT rating_after FROM duels ORDER BY race DESC LIMIT 1) IS (SELECT shown FROM mine)",
        SQL_VALUES(sql_text(player_id), sql_text(game->id)));
    REQUIRE(sound, "The rating of player %s does not follow from their stored races", player_id);
    tally("checked", "rating");
}

// The player may never be told, but the lobby must not go on as if they were there.
static void note_erasure(simulation *sim, const char *id) {
    known_player *player = table_get(&sim->players, id);
    if (!player->gone_by_look && !audit_has_player(sim, id)) {
        // One look may have been taken already, and be on its way back.
        player->gone_by_look = sim->looks + 2;
    }
}

void audit_job(simulation *sim, const store_job *job) {
    if (job->kind == STORE_ERASE_PLAYER) {
        note_erasure(sim, job->identity.player.id);
    }
    if (job->kind == STORE_SAVE_RESULT) {
        check_result(sim, job);
    }
    for (size_t i = 0; job->kind == STORE_SAVE_RACE && job->race.rated && i < job->race.count; i++) {
        audit_rating(sim, job->race.places[i].player.id, job->race.game);
    }
    REQUIRE(!sim->reader.error, "A check's query failed: %s", sim->reader.message);
}

static void check_tables(simulation *sim) {
    static const char *const faults[][2] = {
        {"SELECT 1 FROM runs WHERE day AND ranked GROUP BY player, day HAVING count(*) > 1",
         "A player has two ranked runs on one daily board"},
        {"SELECT 1 FROM places GROUP BY run HAVING count(*) > 1", "A run has two places"},
        {"SELECT 1 FROM events GROUP BY run, name, level HAVING count(*) > 1", "An event is stored twice"},
        {"SELECT 1 FROM bests LEFT JOIN runs ON runs.id = run"
         " WHERE (runs.player, runs.score, ranked) IS NOT (bests.player, bests.score, 1)",
         "A best is not its player's ranked run"},
        {"SELECT 1 FROM places AS a JOIN places AS b ON b.race = a.race AND b.player > a.player"
         " JOIN races ON races.id = a.race WHERE rated GROUP BY a.player, b.player, day HAVING count(*) > 3",
         "Two players were rated more than three times in a day"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        REQUIRE(!sql_scalar(&sim->reader, faults[i][0], NULL), "%s", faults[i][1]);
    }
    sql_rows *rows = sql_query(&sim->reader, "SELECT public_id FROM runs", NULL);
    while (sql_next(&sim->reader, rows)) {
        const char *id = sql_column_text(rows, 0);
        REQUIRE(table_get(&sim->runs, id), "Run %s is stored, but was never played", id);
    }
}

void audit_everything(simulation *sim) {
    size_t cursor = 0;
    for (const known_run *run; (run = table_next(&sim->runs, &cursor));) {
        if (run->stored || (run->ended && !run->given_up)) {
            audit_saved_run(sim, run);
        }
    }
    check_tables(sim);
    points_audit(sim);
    REQUIRE(!sim->reader.error, "A check's query failed: %s", sim->reader.message);
    sql_rest(&sim->reader);
}
