// The storage thread's part, keeping the order that server/store/service/worker.c keeps, in any weather.
#include <sqlite3.h>

#include "tests/simulation/parts.h"

enum {
    BATCH_MAX = 1024,
    FAILING_STEP_MAX_A_JOB = 600,
};

static void append(job_queue *queue, store_job *job) {
    job->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = job;
    queue->last = job;
}

static void submit(store *base, store_job *job) {
    simulation *sim = CONTAINER_OF(base, simulation, store);
    if (job->kind == STORE_SAVE_RESULT) {
        ledger_note_result(sim, job);
    }
    points_note_job(sim, job);
    append(database_job_writes(job) ? &sim->writes : &sim->reads, job);
}

static bool is_ready(store *base) {
    return CONTAINER_OF(base, simulation, store)->weather != STORAGE_FAILS;
}

void storage_open(simulation *sim) {
    char fault[256];
    sim->db = database_open(":memory:", fault, sizeof fault);
    REQUIRE(sim->db, "%s", fault);
    sim->reader.driver = sim->db->sql.driver;
    sim->reader.handle = sim->db->sql.handle;
    sim->store = (store){.submit = submit, .is_ready = is_ready};
}

static int count_down(void *steps_left) {
    return --*(int64_t *)steps_left == 0;
}

void storage_fail_after(simulation *sim, int64_t *steps_left) {
    sqlite3_progress_handler(sim->reader.handle, 1, steps_left ? count_down : NULL, steps_left);
}

// A failure at the very last step is a commit that reports an error and has been made all the same.
static bool transact(simulation *sim, store_job **jobs, size_t count) {
    int64_t last_run = ranks_last_run(sim);
    sql_rest(&sim->reader);
    int64_t steps_left = 0;
    if (sim->weather == STORAGE_FALTERS) {
        steps_left = 1 + draw(sim, FAILING_STEP_MAX_A_JOB * count);
        storage_fail_after(sim, &steps_left);
    }
    bool done = database_run(sim->db, jobs, count) == DATABASE_DONE;
    storage_fail_after(sim, NULL);
    if (done) {
        ranks_check(sim, jobs, count, last_run);
    } else {
        REQUIRE(sim->weather == STORAGE_FALTERS && steps_left <= 0, "Storage failed by itself: %s",
                database_message(sim->db));
        tally("storage", "failed at a step");
    }
    for (size_t i = 0; i < count; i++) {
        audit_job(sim, jobs[i]);
    }
    return done;
}

static void run_batch(simulation *sim, store_job **jobs, size_t count) {
    if (sim->weather == STORAGE_FAILS) {
        tally("storage", "failed whole");
        for (size_t i = 0; i < count; i++) {
            jobs[i]->status = STORE_UNAVAILABLE;
        }
        return;
    }
    tally("storage", count > 1 ? "batch" : "single job");
    if (!transact(sim, jobs, count) && count > 1) {
        for (size_t i = 0; i < count; i++) {
            transact(sim, &jobs[i], 1);
        }
    }
}

static void serve(simulation *sim, job_queue *queue) {
    while (queue->first) {
        store_job *jobs[BATCH_MAX];
        size_t count = 0;
        for (; queue->first && count < BATCH_MAX; queue->first = queue->first->next) {
            jobs[count++] = queue->first;
        }
        run_batch(sim, jobs, count);
        for (size_t i = 0; i < count; i++) {
            if (sim->trace) {
                printf("store: job of kind %d has status %d\n", jobs[i]->kind, jobs[i]->status);
            }
            append(&sim->finished, jobs[i]);
        }
    }
}

void storage_work(simulation *sim) {
    if (sim->weather != STORAGE_STALLS || sim->stopping) {
        serve(sim, &sim->writes);
        serve(sim, &sim->reads);
    }
}

void storage_deliver(simulation *sim) {
    store_job *job = sim->finished.first;
    sim->finished.first = NULL;
    while (job) {
        store_job *next = job->next;
        if (job->kind == STORE_SAVE_RESULT) {
            known_run *run = table_get(&sim->runs, job->result.outcome.run_id);
            run->given_up = job->status == STORE_UNAVAILABLE && sim->crashing;
            run->job = job->status == STORE_UNAVAILABLE && !sim->stopping ? job : NULL;
        }
        points_note_done(sim, job);
        sim->looks += job->kind == STORE_READ_ORDERS && job->status == STORE_OK;
        job->done(job);
        job = next;
    }
}

void storage_drain(simulation *sim) {
    while (sim->writes.first || sim->reads.first || sim->finished.first) {
        storage_work(sim);
        storage_deliver(sim);
    }
}
