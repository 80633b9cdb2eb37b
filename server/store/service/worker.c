#include "server/store/service/worker.h"

#include <stdlib.h>

#include "common/base/system.h"
#include "server/base/doorbell.h"
#include "server/base/log.h"
#include "server/base/metrics.h"
#include "server/base/priority.h"

enum {
    BATCH_MAX = 1024,
    // How long a job waits for another process's lock, within the 5 s in which its request is answered.
    LOCK_PATIENCE_MS = 2000,
    LOCK_TRY_MAX_MS = 100, // One try takes less, unless the process is frozen meanwhile.
    PROBE_INTERVAL_MS = 500,
    // After a commit of at least GATHER_JOBS_MIN jobs, results gather for a millisecond a job. The wait so
    // grows while more than a thousand come a second, and otherwise dies away.
    GATHER_JOBS_MIN = 4,
    GATHER_MAX_MS = 50,
};

typedef struct job_list {
    store_job *first;
    store_job *last;
} job_list;

typedef struct worker {
    store store;
    database *db;
    budget *budget;
    uv_thread_t thread;
    doorbell finished_signal;
    atomic_bool failing;
    _Atomic int64_t lock_waited_ms; // In all: the clock that patience runs on.
    uint64_t gather_until_ns;
    int64_t worked_ns; // By the end of the last batch, so that the next pays for its waking too.
    uv_mutex_t lock;   // Guards the rest.
    uv_cond_t submitted_signal;
    job_list reads;
    job_list writes;
    job_list finished;
    bool gathering;
    bool hurried; // A job has come that does not wait for others.
    bool stopping;
} worker;

static void append(job_list *list, store_job *job) {
    job->next = NULL;
    *(list->first ? &list->last->next : &list->first) = job;
    list->last = job;
}

static void prepend(job_list *list, store_job *job) {
    job->next = list->first;
    list->last = list->first ? list->last : job;
    list->first = job;
}

static size_t take(worker *self, job_list *list, store_job **jobs) {
    size_t count = 0;
    uv_mutex_lock(&self->lock);
    while (list->first && count < BATCH_MAX) {
        jobs[count++] = list->first;
        list->first = list->first->next;
    }
    uv_mutex_unlock(&self->lock);
    return count;
}

static void finish(worker *self, store_job **jobs, size_t count) {
    uv_mutex_lock(&self->lock);
    for (size_t i = 0; i < count; i++) {
        append(&self->finished, jobs[i]);
    }
    uv_mutex_unlock(&self->lock);
    doorbell_ring(&self->finished_signal);
}

static void note_health(worker *self, bool failing) {
    if (atomic_exchange(&self->failing, failing) == failing) {
        return;
    }
    if (failing) {
        log_error("storage is failing (%s); games go on, and results are kept until it works again",
                  database_message(self->db));
    } else {
        log_info("storage works again");
    }
}

// What the jobs cost together is shared out: the commit's work evenly, and the file's growth by their sizes.
// Time spent waiting for the disk is not counted, since every job that comes meanwhile shares that too.
static void share_costs(store_job **jobs, size_t count, int64_t work_ns, int64_t stored_bytes) {
    int64_t total_size = 0;
    for (size_t i = 0; i < count; i++) {
        work_ns -= jobs[i]->work_ns;
        total_size += store_job_size(jobs[i]);
    }
    for (size_t i = 0; i < count; i++) {
        jobs[i]->work_ns += max_i64(0, work_ns) / (int64_t)count;
        jobs[i]->stored_bytes = stored_bytes * store_job_size(jobs[i]) / max_i64(1, total_size);
    }
}

// A failed batch is tried job by job, so that one which can never succeed doesn't take the others with it.
static database_verdict run_batch(worker *self, store_job **jobs, size_t count) {
    database_verdict verdict = database_run(self->db, jobs, count);
    int64_t worked_ns = system_work_ns();
    if (verdict == DATABASE_DONE) {
        share_costs(jobs, count, worked_ns - self->worked_ns, database_growth(self->db));
    }
    self->worked_ns = worked_ns;
    for (size_t i = 0; verdict == DATABASE_FAILED && count > 1 && i < count; i++) {
        if (database_run(self->db, &jobs[i], 1) == DATABASE_BUSY) {
            break;
        }
    }
    return verdict;
}

// Puts back the jobs that can wait longer for a lock, and returns how many are left.
static size_t requeue_patient(worker *self, store_job **jobs, size_t count, uint64_t tried_from_ns) {
    self->lock_waited_ms +=
        min_i64(1 + (int64_t)((uv_hrtime() - tried_from_ns) / NS_PER_MS), LOCK_TRY_MAX_MS);
    uv_mutex_lock(&self->lock);
    while (count > 0 && self->lock_waited_ms - jobs[count - 1]->lock_wait_mark_ms < LOCK_PATIENCE_MS) {
        prepend(&self->writes, jobs[--count]);
    }
    uv_mutex_unlock(&self->lock);
    return count;
}

static void serve_writes(worker *self) {
    store_job *jobs[BATCH_MAX];
    size_t count = take(self, &self->writes, jobs);
    if (count == 0 && !self->failing) {
        return;
    }
    uint64_t began_ns = uv_hrtime();
    database_verdict verdict = run_batch(self, jobs, count);
    if (verdict == DATABASE_DONE && count > 0) {
        uint64_t ended_ns = uv_hrtime();
        int64_t gather_ms =
            count < GATHER_JOBS_MIN || count == BATCH_MAX ? 0 : min_i64((int64_t)count, GATHER_MAX_MS);
        self->gather_until_ns = ended_ns + (uint64_t)gather_ms * NS_PER_MS;
        metrics_observe(METRICS_COMMIT, ended_ns - began_ns);
    }
    if (verdict == DATABASE_BUSY && (count = requeue_patient(self, jobs, count, began_ns)) == 0) {
        return;
    }
    note_health(self, verdict != DATABASE_DONE);
    finish(self, jobs, count);
}

// The reads are taken first and done last, so that each sees every write submitted before it.
static void serve_round(worker *self) {
    store_job *reads[BATCH_MAX];
    database_make_way(self->db);
    size_t count = take(self, &self->reads, reads);
    serve_writes(self);
    if (count > 0) {
        run_batch(self, reads, count);
        finish(self, reads, count);
    }
}

// A commit's sync, and each page it writes, cost the same however many results share them. Any other job ends
// the wait. The lock is held.
static void gather(worker *self) {
    uint64_t now_ns = uv_hrtime();
    if (now_ns < self->gather_until_ns && !self->hurried && !self->reads.first && !self->stopping) {
        self->gathering = true;
        (void)uv_cond_timedwait(&self->submitted_signal, &self->lock, self->gather_until_ns - now_ns);
        self->gathering = false;
    }
    self->hurried = false;
}

// Returns false when there is no more to do, ever. While storage fails it also wakes to try a write.
static bool await_work(worker *self) {
    uv_mutex_lock(&self->lock);
    gather(self);
    if (!self->reads.first && !self->writes.first && !self->stopping) {
        if (self->failing) {
            (void)uv_cond_timedwait(&self->submitted_signal, &self->lock, PROBE_INTERVAL_MS * NS_PER_MS);
        } else {
            uv_cond_wait(&self->submitted_signal, &self->lock);
        }
    }
    bool going_on = self->reads.first || self->writes.first || !self->stopping;
    uv_mutex_unlock(&self->lock);
    return going_on;
}

static void work(void *argument) {
    worker *self = argument;
    priority_take(PRIORITY_STORAGE);
    while (await_work(self)) {
        serve_round(self);
    }
}

static void deliver(doorbell *signal) {
    worker *self = CONTAINER_OF(signal, worker, finished_signal);
    uv_mutex_lock(&self->lock);
    store_job *job = self->finished.first;
    self->finished.first = NULL;
    uv_mutex_unlock(&self->lock);
    while (job) {
        store_job *next = job->next;
        payer_charge(job->payer, LIMIT_STORE, job->work_ns);
        payer_charge(job->payer, LIMIT_DISK, job->stored_bytes);
        payer *outer = budget_begin(self->budget, job->payer);
        payer_release(job->payer);
        job->done(job);
        budget_end(self->budget, outer);
        job = next;
    }
}

static bool may_gather(const store_job *job) {
    return job->kind == STORE_SAVE_RESULT || job->kind == STORE_SAVE_EVENTS || job->kind == STORE_SAVE_RACE ||
           job->kind == STORE_SAVE_REVIEWS;
}

static void submit(store *base, store_job *job) {
    worker *self = CONTAINER_OF(base, worker, store);
    job->lock_wait_mark_ms = self->lock_waited_ms;
    job->payer = payer_hold(budget_payer(self->budget));
    job->work_ns = job->stored_bytes = 0;
    uv_mutex_lock(&self->lock);
    append(database_job_writes(job) ? &self->writes : &self->reads, job);
    self->hurried |= !may_gather(job);
    bool wakes = self->hurried || !self->gathering;
    uv_mutex_unlock(&self->lock);
    if (wakes) {
        uv_cond_signal(&self->submitted_signal);
    }
}

static bool is_ready(store *base) {
    return !CONTAINER_OF(base, worker, store)->failing;
}

store *worker_start(uv_loop_t *loop, database *db, budget *shares) {
    worker *self = system_allocate(sizeof *self);
    self->store = (store){.submit = submit, .is_ready = is_ready};
    self->db = db;
    self->budget = shares;
    database_make_way(db);
    if (uv_mutex_init(&self->lock) || uv_cond_init(&self->submitted_signal) ||
        !doorbell_open(&self->finished_signal, loop, deliver) ||
        uv_thread_create(&self->thread, work, self)) {
        log_error("cannot start the storage thread");
        exit(EXIT_FAILURE);
    }
    return &self->store;
}

static void free_worker(doorbell *signal) {
    worker *self = CONTAINER_OF(signal, worker, finished_signal);
    uv_cond_destroy(&self->submitted_signal);
    uv_mutex_destroy(&self->lock);
    free(self);
}

void worker_stop(store *base) {
    worker *self = CONTAINER_OF(base, worker, store);
    uv_mutex_lock(&self->lock);
    self->stopping = true;
    uv_mutex_unlock(&self->lock);
    uv_cond_signal(&self->submitted_signal);
    uv_thread_join(&self->thread);
    while (self->finished.first) {
        deliver(&self->finished_signal);
        work(self);
    }
    database_close(self->db);
    doorbell_close(&self->finished_signal, free_worker);
}
