// A tournament's points are stored before they are told, and are never lost or counted twice.
#include <inttypes.h>
#include <stdlib.h>

#include "common/protocol/commitment.h"
#include "tests/simulation/parts.h"

#define ENTRANT_GAMES "entrant_games JOIN tournaments ON tournaments.id = tournament"
#define OF_PLAYER "player = (SELECT id FROM players WHERE public_id = ?2)"

static bool has_points(const store_job *job) {
    return job->kind == STORE_SAVE_ROUND || job->kind == STORE_SAVE_ARENA_GAME;
}

// Between the lobby's handing it over and its hearing of success, the store may know more than the lobby.
static bool awaits_points(simulation *sim, const char *code) {
    size_t cursor = 0;
    for (const known_run *run; (run = table_next(&sim->scoring, &cursor));) {
        if (text_equal(run->tournament_code, code)) {
            return true;
        }
    }
    return false;
}

static void check_round(simulation *sim, const tournament_table *round) {
    char commitment[COMMITMENT_SIZE];
    commitment_of(&round->record.round_seed, commitment);
    for (size_t i = 0; i < round->count; i++) {
        const entrant_game *game = &round->entrants[i].last;
        const known_run *run = table_get(&sim->runs, game->run_id);
        int32_t behind = 0;
        for (size_t other = 0; other < round->count; other++) {
            behind += round->entrants[other].last.place > game->place;
        }
        REQUIRE(!run->commitment[0] || text_equal(run->commitment, commitment),
                "Run %s counts in a round with another seed", run->id);
        int32_t due = run->moves && !game->forfeit ? 1 + behind : 0;
        REQUIRE(game->points == due, "Run %s got %d points, with %d due", run->id, game->points, due);
    }
}

void points_note_job(simulation *sim, const store_job *job) {
    if (!has_points(job)) {
        return;
    }
    const tournament_table *scored = &job->tournament.table;
    for (size_t i = 0; i < scored->count; i++) {
        const entrant_record *entrant = &scored->entrants[i];
        known_run *run = table_get(&sim->runs, entrant->last.run_id);
        REQUIRE(run && run->ended && text_equal(run->player_id, entrant->player.id) &&
                    run->score == entrant->last.score,
                "Player %s has points for run %s, which did not end so", entrant->player.id,
                entrant->last.run_id);
        REQUIRE(!run->warm_up, "Run %s was a warm-up, and has points", run->id);
        REQUIRE(!run->scored || run->scoring_job == job, "Run %s is given points twice", run->id);
        text_copy(run->tournament_code, sizeof run->tournament_code, scored->record.code);
        if (!run->scored) {
            table_put(&sim->scoring, run->id, run);
        }
        run->scored = true;
        run->scoring_job = job;
        run->points = entrant->last.points;
    }
    if (job->kind == STORE_SAVE_ROUND) {
        check_round(sim, scored);
    }
}

void points_note_done(simulation *sim, const store_job *job) {
    if (!has_points(job) || (job->status == STORE_UNAVAILABLE && !sim->stopping)) {
        return;
    }
    for (size_t i = 0; i < job->tournament.table.count; i++) {
        known_run *run = table_get(&sim->runs, job->tournament.table.entrants[i].last.run_id);
        table_remove(&sim->scoring, run->id);
        run->scoring_job = NULL;
        run->points_given_up = job->status == STORE_UNAVAILABLE && sim->crashing;
    }
}

static void check_row(simulation *sim, const char *code, const cJSON *row) {
    const char *player_id = text_of(row, "playerId");
    sql_rows *stored = sql_row(
        &sim->reader, "SELECT count(*), total(points) FROM " ENTRANT_GAMES " WHERE code = ?1 AND " OF_PLAYER,
        SQL_VALUES(sql_text(code), sql_text(player_id)));
    int64_t games = sql_column_int(stored, 0);
    int64_t points = sql_column_int(stored, 1);
    int64_t told_games = number_of(row, "games", -1);
    int64_t told_points = number_of(row, "points", -1);
    bool is_true = games == told_games
                       ? points == told_points
                       : games > told_games && points >= told_points && awaits_points(sim, code);
    REQUIRE(is_true || !audit_has_player(sim, player_id),
            "In %s, player %s was told with %" PRId64 " points of %" PRId64 " games; %" PRId64 " of %" PRId64
            " are stored",
            code, player_id, told_points, told_games, points, games);
    if (games > 0) {
        tally("checked", "points told");
    }
}

void points_check_table(simulation *sim, const cJSON *message) {
    const char *code = text_of(message, "code");
    const cJSON *mine = json_field(message, "mine");
    const cJSON *above = NULL;
    int64_t position = 0;
    if (mine) {
        check_row(sim, code, mine);
    }
    EACH_ITEM(row, message, "entries") {
        bool is_same_class =
            above && (!flag_of(message, "public") || flag_of(above, "bot") == flag_of(row, "bot"));
        int64_t gap = is_same_class ? number_of(above, "points", 0) - number_of(row, "points", 0) : 1;
        position++;
        REQUIRE(gap >= 0 && number_of(row, "rank", 0) == (gap ? position : number_of(above, "rank", 0)),
                "Row %" PRId64 " of %s is out of order", position, code);
        // Everyone checks their own row, and those with none check the rest.
        if (!mine) {
            check_row(sim, code, row);
        }
        above = row;
    }
    if (text_equal(text_of(message, "phase"), "finished") &&
        json_field(cJSON_GetArrayItem(json_field(message, "entries"), 0), "last")) {
        tally("finished", text_of(message, "format"));
    }
}

static void check_stored(simulation *sim, const known_run *run) {
    int64_t rows = sql_scalar(&sim->reader,
                              "SELECT count(*) FROM " ENTRANT_GAMES " WHERE code = ?1 AND " OF_PLAYER
                              " AND run = ?3 AND points = ?4",
                              SQL_VALUES(sql_text(run->tournament_code), sql_text(run->player_id),
                                         sql_text(run->id), sql_int(run->points)));
    REQUIRE(rows == 1 || !audit_has_player(sim, run->player_id),
            "The points of run %s are stored %" PRId64 " times", run->id, rows);
    tally("checked", run->round ? "round's points" : "arena's points");
}

void points_check_place(simulation *sim, const cJSON *place, const known_run *run) {
    int64_t points = number_of(place, "points", 0);
    REQUIRE(points == run->points, "Run %s was told with other points than were saved", run->id);
    if (run->scored) {
        check_stored(sim, run);
    }
}

// Only a host's removing them, or their erasure, takes a player out of a round that is stored.
static void check_left_out(simulation *sim, const known_run *run) {
    sql_rows *row = sql_row(&sim->reader,
                            "SELECT seed FROM tournament_rounds JOIN tournaments ON id = tournament"
                            " WHERE code = ? AND round = ?",
                            SQL_VALUES(sql_text(run->tournament_code), sql_int(run->round)));
    game_seed seed;
    if (!row || !seed_parse(sql_column_text(row, 0), &seed)) {
        return;
    }
    char commitment[COMMITMENT_SIZE];
    commitment_of(&seed, commitment);
    const known_player *player = table_get(&sim->players, run->player_id);
    if (!text_equal(commitment, run->commitment)) {
        tally("checked", "round played again");
    } else {
        REQUIRE(player->may_be_removed || player->asked_to_erase || !run->moves,
                "Run %s is left out of its round", run->id);
    }
}

void points_audit(simulation *sim) {
    static const char *const faults[][2] = {
        {"SELECT 1 FROM entrant_games GROUP BY run HAVING count(*) > 1", "A run counts twice in tournaments"},
        {"SELECT 1 FROM entrants AS entry WHERE (points, games, wins) IS NOT (SELECT ifnull(sum(points), 0),"
         " count(*), ifnull(sum(is_win), 0) FROM entrant_games"
         " WHERE tournament = entry.tournament AND player = entry.player)",
         "An entrant's figures are not the sums of their games"},
        {"SELECT 1 FROM tournament_rounds JOIN tournaments ON id = tournament GROUP BY id"
         " HAVING count(*) != max(round) OR max(round) > rounds",
         "A tournament has missed a round, or played too many"},
        {"SELECT 1 FROM tournament_rounds GROUP BY seed HAVING count(*) > 1", "Two rounds have one seed"},
        {"SELECT 1 FROM " ENTRANT_GAMES " WHERE format = 'arena' AND run NOT IN (SELECT run FROM places)"
         " AND player IN (SELECT id FROM players)",
         "An arena game's points are stored without its race"},
        {"SELECT 1 FROM entrants JOIN tournaments ON id = tournament WHERE state = 3 AND games > 0",
         "An entry with points was deleted"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        REQUIRE(!sql_scalar(&sim->reader, faults[i][0], NULL), "%s", faults[i][1]);
    }
    REQUIRE(sim->scoring.count == 0, "The lobby stopped with points that it never handed over");
    size_t cursor = 0;
    for (const known_run *run; (run = table_next(&sim->runs, &cursor));) {
        if (run->scored && !run->points_given_up) {
            check_stored(sim, run);
        } else if (run->round && !run->scored) {
            check_left_out(sim, run);
        }
    }
}
