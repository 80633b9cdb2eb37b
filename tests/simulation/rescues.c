// What a stop hands over for rescue must be stored, once, however many starts it takes.
#include <stdlib.h>

#include "tests/simulation/parts.h"

enum {
    FAILING_STEP_MAX = 20000
};

// An event, or with no `event_name` a place in a race.
typedef struct rescued_row {
    list_link link;
    char player_id[ID_SIZE];
    char run_id[ID_SIZE];
    const char *event_name;
    int32_t level;
    const game_def *rated_game;
} rescued_row;

static rescued_row *expect(simulation *sim, const char *player_id, const char *run_id) {
    rescued_row *row = system_allocate(sizeof *row);
    text_copy(row->player_id, ID_SIZE, player_id);
    text_copy(row->run_id, ID_SIZE, run_id);
    list_append(&sim->rescued_rows, &row->link);
    return row;
}

void rescues_keep(void *context, const store_job *job) {
    static const char *const kinds[STORE_KIND_COUNT] = {[STORE_SAVE_RESULT] = "result",
                                                        [STORE_SAVE_RACE] = "race",
                                                        [STORE_SAVE_EVENTS] = "events",
                                                        [STORE_SAVE_PAUSED] = "paused run",
                                                        [STORE_SAVE_TOURNAMENT] = "tournament",
                                                        [STORE_DELETE_TOURNAMENT] = "tournament",
                                                        [STORE_SAVE_ROUND] = "points",
                                                        [STORE_SAVE_ARENA_GAME] = "points",
                                                        [STORE_SUSPEND] = "games"};
    simulation *sim = context;
    if (sim->crashing) {
        return;
    }
    tally("rescued", kinds[job->kind]);
    rescue_add(&sim->rescued, job);
    for (size_t i = 0; job->kind == STORE_SAVE_RACE && i < job->race.count; i++) {
        const race_place *place = &job->race.places[i];
        expect(sim, player_account_id(&place->player), place->run_id)->rated_game =
            job->race.rated ? job->race.game : NULL;
    }
    for (size_t i = 0; job->kind == STORE_SAVE_EVENTS && i < job->events.count; i++) {
        const telemetry_event *event = &job->events.items[i].event;
        rescued_row *row = expect(sim, job->events.items[i].player_id, event->run_id);
        row->event_name = event->name;
        row->level = event->level;
    }
}

static void check_row(simulation *sim, const rescued_row *row) {
    int64_t count =
        row->event_name
            ? sql_scalar(&sim->reader, "SELECT count(*) FROM events WHERE (run, name, level) = (?, ?, ?)",
                         SQL_VALUES(sql_text(row->run_id), sql_text(row->event_name), sql_int(row->level)))
            : sql_scalar(&sim->reader, "SELECT count(*) FROM places WHERE run = ?",
                         SQL_VALUES(sql_text(row->run_id)));
    REQUIRE(count == 1 || !audit_has_player(sim, row->player_id),
            "The rescued %s of run %s is stored %d times", row->event_name ? row->event_name : "place",
            row->run_id, (int)count);
    if (row->rated_game) {
        audit_rating(sim, row->player_id, row->rated_game);
    }
}

// With no steps left, nothing fails.
static bool take_in_failing_at(simulation *sim, int64_t steps_left) {
    rescue_intake intake;
    file_fault fault;
    sql_rest(&sim->reader);
    storage_fail_after(sim, &steps_left);
    bool taken = rescue_take_in(sim->db, sim->rescued.bytes, sim->rescued.length, &intake, &fault);
    storage_fail_after(sim, NULL);
    board_cache_clear(&sim->db->cache);
    REQUIRE(!taken || (!intake.damaged && !intake.foreign), "A sound rescue was not taken for one");
    return taken;
}

void rescues_take_in(simulation *sim) {
    rescue_end(&sim->rescued);
    while (!one_in(sim, 3)) {
        take_in_failing_at(sim, draw(sim, FAILING_STEP_MAX));
    }
    REQUIRE(take_in_failing_at(sim, 0), "A rescue cannot be taken in: %s", database_message(sim->db));
    free(sim->rescued.bytes);
    sim->rescued = (rescue_text){0};
    for (list_link *link = sim->rescued_rows.first, *next; link; link = next) {
        next = link->next;
        check_row(sim, CONTAINER_OF(link, rescued_row, link));
        free(CONTAINER_OF(link, rescued_row, link));
    }
    sim->rescued_rows = (list){0};
}
