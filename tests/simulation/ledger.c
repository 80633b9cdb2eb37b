// Who is in which run and how each ended, worked out from what the lobby sends and hands to the store.
#include <inttypes.h>
#include <stdlib.h>

#include "tests/simulation/parts.h"

static known_run *find_run(simulation *sim, const char *id, const char *player_id) {
    known_run *run = table_get(&sim->runs, id);
    if (!run) {
        run = system_allocate(sizeof *run);
        text_copy(run->id, sizeof run->id, id);
        text_copy(run->player_id, sizeof run->player_id, player_id);
        table_put(&sim->runs, run->id, run);
    }
    REQUIRE(text_equal(run->player_id, player_id), "Run %s has two players", id);
    return run;
}

static known_run *enter_run(simulation *sim, known_player *player, const char *id) {
    known_run *run = find_run(sim, id, player->id);
    REQUIRE(!player->run || player->run == run, "Player %s is in two runs, %s and %s", player->id,
            player->run->id, id);
    REQUIRE(!run->ended, "Run %s goes on after its end", id);
    player->run = run;
    return run;
}

static void note_paused(known_player *player, const cJSON *summary) {
    if (player->run && text_equal(player->run->id, text_of(summary, "runId"))) {
        player->run = NULL;
    }
}

static void on_paused(connection *link, const cJSON *message) {
    const known_run *run = enter_run(link->sim, link->player, text_of(message, "runId"));
    REQUIRE(!run->in_race && !run->round, "Run %s was paused in a race", run->id);
    note_paused(link->player, message);
}

static void on_welcome(connection *link, const cJSON *message) {
    const char *id = text_of(json_field(message, "player"), "id");
    known_player *player = table_get(&link->sim->players, id);
    if (!player) {
        player = system_allocate(sizeof *player);
        text_copy(player->id, sizeof player->id, id);
        text_copy(player->token, sizeof player->token, text_of(message, "token"));
        text_copy(player->recovery_code, sizeof player->recovery_code, text_of(message, "recoveryCode"));
        table_put(&link->sim->players, player->id, player);
    }
    link->player = player;
    REQUIRE(!player->erased, "Player %s was welcomed after being erased", id);
    EACH_ITEM(summary, message, "paused") {
        note_paused(player, summary);
    }
    REQUIRE(!player->run || text_equal(player->run->id, text_of(message, "runId")),
            "Player %s came back to find run %s gone", id, player->run->id);
}

static void note_terms(known_run *run, const cJSON *started) {
    text_copy(run->commitment, sizeof run->commitment, text_of(started, "commitment"));
    run->in_race = json_field(started, "racers");
    run->for_a_result = flag_of(started, "ranked") || run->in_race || json_field(started, "tournamentCode");
    text_copy(run->tournament_code, sizeof run->tournament_code, text_of(started, "tournamentCode"));
    run->round = run->tournament_code[0] && !run->in_race ? number_of(started, "round", 0) : 0;
    run->warm_up = flag_of(started, "warmUp");
    run->rated = flag_of(started, "rated");
}

static void enter_racers(simulation *sim, const cJSON *started) {
    tally("started", flag_of(started, "rated") ? "rated duel" : "race");
    EACH_ITEM(racer, started, "racers") {
        known_player *player = table_get(&sim->players, text_of(racer, "playerId"));
        if (json_field(racer, "house")) {
            tally("started", "with a house bot");
        } else if (player) {
            note_terms(enter_run(sim, player, text_of(racer, "runId")), started);
        }
    }
}

static void check_ply(const known_run *run, const cJSON *message) {
    int64_t ply = number_of(json_field(message, "state"), "ply", -1);
    REQUIRE(ply == (int64_t)run->moves, "Run %s is at ply %" PRId64 " after %zu moves", run->id, ply,
            run->moves);
}

static void on_started(connection *link, const cJSON *message) {
    known_run *run = enter_run(link->sim, link->player, text_of(message, "runId"));
    REQUIRE(!link->player->gone_by_look || link->sim->looks < link->player->gone_by_look,
            "Player %s is erased but plays on, and nothing of it can be saved", link->player->id);
    note_terms(run, message);
    check_ply(run, message);
    bool resumed = flag_of(message, "resumed");
    tally("started", resumed ? "resumed" : text_of(message, "mode"));
    if (run->tournament_code[0]) {
        const char *kind = run->warm_up ? "warm-up" : "arena game";
        tally(resumed ? "resumed" : "started", run->round ? "round" : kind);
    }
    if (flag_of(message, "wasPaused")) {
        tally("started", "after a pause");
    }
    if (!resumed && json_field(message, "racers")) {
        enter_racers(link->sim, message);
    }
}

static void on_moved(connection *link, const cJSON *message) {
    known_run *run = enter_run(link->sim, link->player, text_of(message, "runId"));
    run->moves++;
    check_ply(run, message);
}

static const known_run *ended_run(simulation *sim, const cJSON *fields) {
    const known_run *run = table_get(&sim->runs, text_of(fields, "runId"));
    REQUIRE(run && run->ended, "Run %s was called over, but has no result", text_of(fields, "runId"));
    REQUIRE(run->score == number_of(fields, "score", -1), "Run %s was told with another score", run->id);
    return run;
}

static void on_over(connection *link, const cJSON *message) {
    const known_run *run = ended_run(link->sim, message);
    if (!flag_of(message, "saved")) {
        tally("storage", "said unsaved");
        return;
    }
    REQUIRE(run->stored, "Run %s was called saved before it was", run->id);
    audit_saved_run(link->sim, run);
    if (run->rank) {
        int64_t best = number_of(message, "best", -1);
        int64_t rank = number_of(message, "rank", -1);
        REQUIRE(rank == run->rank && best == run->best,
                "Run %s was told best %" PRId64 " and rank %" PRId64 "; SQL gives %" PRId64 " and %" PRId64,
                run->id, best, rank, run->best, run->rank);
        tally("checked", "rank");
    }
}

static void on_standings(connection *link, const cJSON *message) {
    EACH_ITEM(place, message, "places") {
        const known_run *run = ended_run(link->sim, place);
        if (flag_of(message, "saved")) {
            audit_saved_place(link->sim, place);
            points_check_place(link->sim, place, run);
        }
    }
}

static void on_erased(connection *link, const cJSON *message) {
    (void)message;
    link->player->erased = true;
    REQUIRE(!audit_has_player(link->sim, link->player->id), "Player %s was not erased", link->player->id);
}

static void on_room(connection *link, const cJSON *message) {
    EACH_ITEM(seated, message, "players") {
        const known_player *player = table_get(&link->sim->players, text_of(seated, "id"));
        // While they are being shown out, they still count as connected.
        REQUIRE(!player || !player->erased || flag_of(seated, "connected"),
                "Player %s has a seat after being erased", player->id);
    }
}

// A connection may watch a tournament with no `hello`.
static bool is_for_anyone(const char *type) {
    static const char *const types[] = {"error", "pong", "tournament", "watching", "rival"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        found |= text_equal(type, types[i]);
    }
    return found;
}

void ledger_hear(connection *link, const char *type, const cJSON *message) {
    static const struct {
        const char *type;
        void (*hear)(connection *link, const cJSON *message);
    } listeners[] = {{"started", on_started}, {"moved", on_moved},   {"standings", on_standings},
                     {"over", on_over},       {"erased", on_erased}, {"room", on_room},
                     {"paused", on_paused}};
    if (text_equal(type, "welcome")) {
        on_welcome(link, message);
    }
    if (text_equal(type, "tournament")) {
        points_check_table(link->sim, message);
    }
    if (!link->player) {
        REQUIRE(is_for_anyone(type), "%s came before welcome", type);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(listeners); i++) {
        if (text_equal(type, listeners[i].type)) {
            listeners[i].hear(link, message);
        }
    }
}

void ledger_note_result(simulation *sim, const store_job *job) {
    const run_outcome *outcome = &job->result.outcome;
    known_run *run = find_run(sim, outcome->run_id, job->result.player_id);
    if (run->ended) {
        REQUIRE(run->job == job, "Run %s has two results", run->id);
        return;
    }
    known_player *player = table_get(&sim->players, run->player_id);
    if (player) {
        enter_run(sim, player, run->id);
        player->run = NULL;
    }
    run->ended = true;
    run->job = job;
    run->score = outcome->score;
    tally("ended", end_reason_name(outcome->reason));
}

// A run that the server put aside in its player's absence is lost too, if that was not yet stored.
void ledger_note_crash(simulation *sim) {
    size_t cursor = 0;
    for (known_player *player; (player = table_next(&sim->players, &cursor));) {
        player->run = NULL;
    }
}

static void free_values(table *map) {
    size_t cursor = 0;
    for (void *value; (value = table_next(map, &cursor));) {
        free(value);
    }
    table_free(map);
}

void ledger_free(simulation *sim) {
    free_values(&sim->players);
    free_values(&sim->runs);
    table_free(&sim->scoring);
}
