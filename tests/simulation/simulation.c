// The clock, the steps, and the server's starts and stops.
#include <sodium.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

#include "tests/simulation/parts.h"

enum {
    STEP_MAX_MS = 40,
    LULL_MAX_MS = 40 * 60 * 1000, // Longer than anything is kept for an absent player.
    LOOK_INTERVAL_MS = 1000,
    DOWNTIME_MAX_MS = 20000,
    BEFORE_MIDNIGHT_MAX_MS = 40000,
    OUTAGE_STEPS = 200,
    HOURLY_ARENA_MINUTES = 2,
    // How many steps pass between these, on average.
    STEPS_A_RESTART = 1800,
    STEPS_A_LULL = 8000,
    STEPS_A_WEATHER = 120,
    STEPS_A_COMPETITOR = 2,
    // Half the steps go to a few people, who change slowly, so that their requests collide.
    BUSY_PEOPLE = 8,
    STEPS_A_BUSY_PERSON = 25,
    TIMER_ROUNDS_MAX = 1000000,
};

// 23:59:20 on Sunday 2026-05-31, so that a day, a week and a month soon end.
#define EPOCH_MS INT64_C(1780271960000)

typedef enum restart_kind {
    RESTART_UPGRADE, // All that is in progress is suspended, and resumed, whatever storage does.
    RESTART_STOP,    // It is aborted, and storage takes what it will.
    RESTART_CRASH,   // Nothing more reaches the players or the disk.
} restart_kind;

int64_t simulation_unix_ms(const simulation *sim) {
    return EPOCH_MS + sim->now_ms;
}

static int64_t host_now_ms(void *context) {
    return ((simulation *)context)->now_ms;
}

static int64_t host_unix_ms(void *context) {
    return simulation_unix_ms(context);
}

static void host_random(void *context, void *bytes, size_t size) {
    simulation *sim = context;
    for (uint8_t *byte = bytes; byte < (uint8_t *)bytes + size; byte++) {
        *byte = (uint8_t)random_hash(&sim->seed, 1, sim->server_draws++);
    }
}

static void fill_with_zeros(void *const bytes, const size_t size) {
    memset(bytes, 0, size);
}

// Hash tables take their keys from libsodium, and the order of their walks must repeat too.
static void fix_table_keys(void) {
    static randombytes_implementation zeros = {.buf = fill_with_zeros};
    randombytes_set_implementation(&zeros);
    REQUIRE(sodium_init() >= 0, "libsodium cannot start");
}

static int64_t no_work_ns(void *context) {
    (void)context;
    return 0;
}

static void start_server(simulation *sim) {
    lobby_host host = {.context = sim,
                       .now_ms = host_now_ms,
                       .unix_ms = host_unix_ms,
                       .random = host_random,
                       .rescue = rescues_keep};
    wire_fill_host(&host);
    sim->stopping = false;
    sim->budget = budget_create(&(budget_clock){sim, host_now_ms, no_work_ns});
    sim->lobby = lobby_create(&host, &sim->store,
                              &(lobby_options){.levels = sim->levels,
                                               .budget = sim->budget,
                                               .hourly_arena_minutes = HOURLY_ARENA_MINUTES});
    store_job taken = {0};
    file_fault fault;
    REQUIRE(database_begin_taking(sim->db, &taken, &fault), "%s", fault.text);
    lobby_resume(sim->lobby, &taken.suspended);
    REQUIRE(database_finish_taking(sim->db, &fault), "%s", fault.text);
    lobby_expel_resumed(sim->lobby, &taken.suspended);
    store_job_release(&taken);
    lobby_check_orders(sim->lobby);
    storage_drain(sim);
}

static void cut_off_everything(simulation *sim) {
    sim->weather = STORAGE_FAILS;
    for (size_t i = 0; i < (size_t)PEOPLE_COUNT * CONNECTIONS_EACH; i++) {
        sim->people[i / CONNECTIONS_EACH].connections[i % CONNECTIONS_EACH].closed = true;
    }
}

// In the order of server/cli/serve.c.
static void stop_server(simulation *sim, restart_kind kind) {
    static const weather weathers[] = {STORAGE_WORKS, STORAGE_FALTERS, STORAGE_FAILS};
    size_t reserved = lobby_bytes_at_stake(sim->lobby);
    sim->stopping = true;
    sim->crashing = kind == RESTART_CRASH;
    if (kind == RESTART_CRASH) {
        cut_off_everything(sim);
    } else if (kind == RESTART_UPGRADE) {
        sim->weather = sim->weather == STORAGE_FAILS ? STORAGE_FAILS : PICK(sim, weathers);
        lobby_suspend(sim->lobby);
    }
    lobby_stop(sim->lobby);
    storage_drain(sim);
    wire_drop_all(sim);
    lobby_free(sim->lobby);
    budget_free(sim->budget);
    if (kind == RESTART_CRASH) {
        ledger_note_crash(sim);
    }
    REQUIRE(sim->rescued.length <= reserved, "A stop rescued %zu bytes, with %zu reserved",
            sim->rescued.length, reserved);
    board_cache_clear(&sim->db->cache);
    rescues_take_in(sim);
    audit_everything(sim);
}

static void restart(simulation *sim) {
    static const restart_kind kinds[] = {RESTART_UPGRADE, RESTART_UPGRADE, RESTART_CRASH, RESTART_STOP,
                                         RESTART_UPGRADE};
    static const char *const names[] = {"upgrade", "stop", "crash"};
    // In turn, so that a few seeds meet every kind.
    restart_kind kind = kinds[(sim->seed.bytes[0] + sim->restarts++) % COUNT_OF(kinds)];
    tally("server", names[kind]);
    if (sim->trace) {
        printf("server: %s\n", names[kind]);
    }
    stop_server(sim, kind);
    sim->restart_step = 0;
    int64_t to_midnight_ms = CALENDAR_DAY_MS - simulation_unix_ms(sim) % CALENDAR_DAY_MS;
    sim->now_ms += one_in(sim, 2) ? draw(sim, DOWNTIME_MAX_MS)
                                  : max_i64(0, to_midnight_ms - draw(sim, BEFORE_MIDNIGHT_MAX_MS));
    sim->weather = STORAGE_WORKS;
    start_server(sim);
}

// Every other one comes after storage has failed for a while, so that it finds much unsaved.
static void plan_restart(simulation *sim) {
    bool after_outage = (sim->seed.bytes[0] + sim->restarts) % 2;
    sim->weather = after_outage ? STORAGE_FAILS : sim->weather;
    sim->restart_step = sim->step + (after_outage ? OUTAGE_STEPS : 1);
}

static void pass_time(simulation *sim, int64_t span_ms, bool storage_keeps_up) {
    int64_t until_ms = sim->now_ms + span_ms;
    int64_t day = calendar_day(simulation_unix_ms(sim));
    for (int round = 0; lobby_next_due_ms(sim->lobby) <= until_ms; round++) {
        REQUIRE(round < TIMER_ROUNDS_MAX, "The lobby's timers never come to rest");
        sim->now_ms = max_i64(sim->now_ms, lobby_next_due_ms(sim->lobby));
        lobby_run_timers(sim->lobby);
        if (storage_keeps_up) {
            storage_drain(sim);
            wire_pump(sim);
        }
    }
    sim->now_ms = until_ms;
    if (calendar_day(simulation_unix_ms(sim)) != day) {
        tally("server", "midnight");
    }
}

static void take_step(simulation *sim) {
    static const weather weathers[] = {STORAGE_WORKS,   STORAGE_WORKS,  STORAGE_WORKS,
                                       STORAGE_WORKS,   STORAGE_WORKS,  STORAGE_FALTERS,
                                       STORAGE_FALTERS, STORAGE_STALLS, STORAGE_FAILS};
    if (one_in(sim, STEPS_A_WEATHER) && !sim->restart_step) {
        sim->weather = PICK(sim, weathers);
    }
    if (sim->now_ms >= sim->next_look_ms) {
        sim->next_look_ms = sim->now_ms + LOOK_INTERVAL_MS;
        lobby_check_orders(sim->lobby);
    }
    size_t first_busy = (size_t)sim->step / STEPS_A_BUSY_PERSON;
    size_t among = one_in(sim, 2) ? BUSY_PEOPLE : CASUAL_COUNT;
    people_act(sim, &sim->people[(first_busy + draw(sim, among)) % CASUAL_COUNT]);
    if (one_in(sim, STEPS_A_COMPETITOR)) {
        people_act(sim, &sim->people[CASUAL_COUNT + draw(sim, COMPETITOR_COUNT)]);
    }
    if (one_in(sim, 2)) {
        storage_deliver(sim);
    }
    wire_pump(sim);
    if (one_in(sim, 3)) {
        storage_work(sim);
    }
    pass_time(sim, draw(sim, STEP_MAX_MS), false);
    if (sim->step == sim->restart_step) {
        restart(sim);
    } else if (!sim->restart_step && one_in(sim, STEPS_A_RESTART)) {
        plan_restart(sim);
    } else if (!sim->restart_step && one_in(sim, STEPS_A_LULL)) {
        tally("server", "lull");
        sim->weather = STORAGE_WORKS;
        pass_time(sim, draw(sim, LULL_MAX_MS), true);
    }
    wire_pump(sim);
}

uint64_t simulation_run(uint32_t seed, int64_t steps, bool trace) {
    simulation *sim = system_allocate(sizeof *sim);
    for (size_t i = 0; i < sizeof seed; i++) {
        sim->seed.bytes[i] = (uint8_t)(seed >> (8 * i));
    }
    sim->trace = trace;
    failure_watch(sim, seed);
    fix_table_keys();
    sim->levels = levels_load(NULL, &(json_fault){0});
    storage_open(sim);
    start_server(sim);
    while (sim->step < steps) {
        sim->step++;
        take_step(sim);
    }
    sim->weather = STORAGE_WORKS;
    stop_server(sim, RESTART_STOP);
    // The connection is the database's to close.
    for (size_t i = 0; i < sim->reader.statement_count; i++) {
        sqlite3_finalize(sim->reader.statements[i].statement);
    }
    database_close(sim->db);
    levels_free(sim->levels);
    ledger_free(sim);
    uint64_t digest = sim->digest;
    failure_watch(NULL, 0);
    free(sim);
    return digest;
}
